"""What a reader of the code and of `help()` can rely on."""

import ast
import doctest
import inspect
from collections import defaultdict
from pathlib import Path

import pytest

import ilpalign
from tests.models import EXAMPLES, needs_parsers

METHODS = {
    "Model": ("load", "save", "align", "align_pair", "observe", "with_rules"),
    "Links": ("of_lists", "of_pair", "lists"),
}
PUBLIC = {name: getattr(ilpalign, name) for name in ilpalign.__all__}
PUBLIC |= {f"{owner}.{name}": getattr(PUBLIC[owner], name) for owner, names in METHODS.items() for name in names}
FUNCTIONS = [name for name, value in PUBLIC.items() if not inspect.isclass(value)]
PARSING = {"parse", "parse_file", "Model.align_pair"}
EXAMPLED = [name for name, value in PUBLIC.items() if name in FUNCTIONS or ">>>" in value.__doc__]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_public_function_documents_its_parameters_and_its_result(name):
    text, signature = inspect.getdoc(PUBLIC[name]) or "", inspect.signature(PUBLIC[name])
    documented = [line.split()[1].rstrip(":") for line in text.splitlines() if line.startswith(":param ")]
    assert documented == [parameter for parameter in signature.parameters if parameter != "self"]
    assert (":return:" in text) == (signature.return_annotation is not None)


@pytest.mark.parametrize("name", [pytest.param(name, marks=[needs_parsers] * (name in PARSING)) for name in EXAMPLED])
def test_its_example_runs_in_a_clone(name, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(EXAMPLES)
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(PUBLIC[name].__doc__ or "", {"ilpalign": ilpalign}, name, None, 0)
    assert any(step.want for step in example.examples), "the example shows no result"
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed


def test_a_class_name_means_one_thing():
    homes = defaultdict(list)
    for path in Path(ilpalign.__file__).parent.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            names = [node.name] if isinstance(node, ast.ClassDef) else []
            names += [target.id for target in getattr(node, "targets", ()) if isinstance(target, ast.Name)]
            for name in filter(lambda name: name[0].isupper() and not name.isupper(), names):
                homes[name].append(f"{path.parent.name}/{path.name}")
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
