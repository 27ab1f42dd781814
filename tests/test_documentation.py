"""What a reader of the code and of `help()` can rely on."""

import ast
import doctest
import inspect
import re
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest

import ilpalign
from tests.models import EXAMPLES, needs_parsers

ROOT, PACKAGE = EXAMPLES.parent, Path(ilpalign.__file__).parent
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
    for path in PACKAGE.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            names = [node.name] if isinstance(node, ast.ClassDef) else []
            names += [target.id for target in getattr(node, "targets", ()) if isinstance(target, ast.Name)]
            for name in filter(lambda name: name[0].isupper() and not name.isupper(), names):
                homes[name].append(f"{path.parent.name}/{path.name}")
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_the_page_on_the_code_names_real_files_and_what_is_in_them():
    page = (ROOT / "docs/code.md").read_text("utf-8")
    assert [name for name in re.findall(r"`(\w+/[\w/]+\.(?:py|lark))`", page) if not (PACKAGE / name).exists()] == []
    steps = re.findall(r"\| `(\w+)`[^|]* \| `([\w/]+\.py)` \|", page)
    assert len(steps) > 10
    assert [
        name for name, file in steps if not re.search(rf"(def|class) {name}\b", (PACKAGE / file).read_text("utf-8"))
    ] == []


def test_its_layers_are_those_that_are_checked():
    table = (ROOT / "docs/code.md").read_text("utf-8").partition("## Layers")[2].partition("\n## ")[0]
    shown = [" | ".join(re.findall(r"`(\w+)`", cell)) for cell in re.findall(r"^\| (`[^|]*)\|", table, re.MULTILINE)]
    (contract,) = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    assert shown == contract["layers"]
