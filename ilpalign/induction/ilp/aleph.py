"""A task as the three files that Aleph reads with `read_all(NAME)`: NAME.b, NAME.f and NAME.n."""

from collections.abc import Iterator

from ilpalign.corpus import Ints
from ilpalign.induction.task import Task, signatures_of
from ilpalign.rules.atoms import format_atom
from ilpalign.rules.printer import format_mode


def aleph_files(task: Task) -> dict[str, str]:
    """Return each file's text, by its suffix. Aleph has no weights for examples, so they are left out."""
    return {
        ".b": "".join(background_lines(task)),
        ".f": "".join(fact_lines(task, task.head.name, task.positives)),
        ".n": "".join(fact_lines(task, task.head.name, task.negatives)),
    }


def background_lines(task: Task) -> Iterator[str]:
    settings, head = task.settings, f"{task.head.name}/{len(task.head.args)}"
    signatures = signatures_of(task.body)
    yield ":- encoding(utf8).\n"
    noise = len(task.negatives) if settings.noise is None else settings.noise  # Aleph's own default is 0
    yield f":- set(noise, {noise}).\n"
    for name in ("evalfn", "i", "clauselength", "nodes", "minpos", "minacc"):
        yield f":- set({name}, {getattr(settings, name)}).\n"
    yield "\n" + "".join(f":- {format_mode(mode)}\n" for mode in (task.head, *task.body))
    yield "\n" + "".join(f":- determination({head}, {name}/{arity}).\n" for name, arity in signatures)
    if task.required:
        yield from constraint_lines(task)
    for name, arity in signatures:
        yield f"\n:- dynamic {name}/{arity}.\n"
        if (name, arity) in task.facts:
            yield from fact_lines(task, name, task.facts[name, arity])


def constraint_lines(task: Task) -> Iterator[str]:
    """Yield the constraint by which Aleph refuses a clause that has none of the required predicates."""
    yield "\nfalse :- hypothesis(_, Body, _), \\+ has_required(Body).\n"
    yield "has_required((First, Rest)) :- !, ( has_required(First) -> true ; has_required(Rest) ).\n"
    names = ", ".join(sorted(task.required))
    yield f"has_required(Literal) :- functor(Literal, Name, _), memberchk(Name, [{names}]).\n"


def fact_lines(task: Task, name: str, rows: Ints) -> Iterator[str]:
    for row in rows.tolist():
        arguments = (format_atom(task.constant(value)) if value < 0 else str(value) for value in row)
        yield f"{name}({', '.join(arguments)}).\n"
