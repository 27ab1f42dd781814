"""A task as the three files that Aleph reads with `read_all(NAME)`: NAME.b, NAME.f and NAME.n."""

from collections.abc import Iterable, Iterator

from ilpalign.corpus import Ints
from ilpalign.induction.task import CONSTANT, OUTPUT, Task, places, recall_of, signatures_of
from ilpalign.rules.atoms import format_atom
from ilpalign.rules.printer import format_mode
from ilpalign.rules.syntax import Mode


def aleph_files(task: Task) -> dict[str, str]:
    """Return each file's text, by its suffix. Aleph has no weights for examples, so they are left out."""
    return {
        ".b": "".join(background_lines(task)),
        ".f": "".join(fact_lines(task, task.head.name, task.positives)),
        ".n": "".join(fact_lines(task, task.head.name, task.negatives)),
    }


def background_lines(task: Task) -> Iterator[str]:
    settings, head = task.settings, f"{task.head.name}/{len(task.head.args)}"
    body = [aleph_mode(mode) for mode in task.body]
    yield ":- encoding(utf8).\n"
    noise = len(task.negatives) if settings.noise is None else settings.noise  # Aleph's own default is 0
    yield f":- set(noise, {noise}).\n"
    for name in ("evalfn", "i", "clauselength", "nodes", "minpos", "minacc"):
        yield f":- set({name}, {getattr(settings, name)}).\n"
    yield "\n" + "".join(f":- {format_mode(mode)}\n" for mode in (task.head, *body))
    yield "\n" + "".join(f":- determination({head}, {name}/{arity}).\n" for name, arity in signatures_of(body))
    if task.required:
        yield from constraint_lines(task)
    for mode in {helper_name(mode): mode for mode in task.body if mode.negated}.values():
        yield helper_clause(task, mode)
    for name, arity in signatures_of(task.body):
        yield f"\n:- dynamic {name}/{arity}.\n"
        if (name, arity) in task.facts:
            yield from fact_lines(task, name, task.facts[name, arity])


def helper_name(mode: Mode) -> str:
    """Return a quoted name such as `'no det(+,-)'`, which no predicate of a mode can have."""
    return format_atom(f"no {mode.name}({','.join(arg[0] for arg in mode.args)})")


def helper_places(mode: Mode) -> list[int]:
    return [place for place in range(len(mode.args)) if place not in places(mode, OUTPUT)]


def aleph_mode(mode: Mode) -> Mode:
    """Return the mode, or that of its helper if it is negated: Aleph's `not/1` gives no value to a `-` or a `#`."""
    if not mode.negated:
        return mode
    args = tuple(mode.args[place] for place in helper_places(mode))
    return Mode(helper_name(mode), args, recall_of(mode) if places(mode, CONSTANT) else 1)


def helper_clause(task: Task, mode: Mode) -> str:
    """Return a clause that holds where the negation does, and tries the constants in the engine's order."""
    variables = ["_" if arg.startswith(OUTPUT) else f"X{place}" for place, arg in enumerate(mode.args, 1)]
    body = f"\\+ {mode.name}({', '.join(variables)})"
    if constants := ", ".join(variables[place] for place in places(mode, CONSTANT)):
        choices = ", ".join(f"[{format_row(task, row)}]" for row in task.negated_constants(mode))
        body = f"member([{constants}], [{choices}]), {body}"
    return f"\n{helper_name(mode)}({', '.join(variables[place] for place in helper_places(mode))}) :- {body}.\n"


def constraint_lines(task: Task) -> Iterator[str]:
    """Yield the constraint by which Aleph refuses a clause that has none of the required predicates."""
    yield "\nfalse :- hypothesis(_, Body, _), \\+ has_required(Body).\n"
    yield "has_required((First, Rest)) :- !, ( has_required(First) -> true ; has_required(Rest) ).\n"
    names = ", ".join(sorted(task.required))
    yield f"has_required(Literal) :- functor(Literal, Name, _), memberchk(Name, [{names}]).\n"


def fact_lines(task: Task, name: str, rows: Ints) -> Iterator[str]:
    for row in rows.tolist():
        yield f"{name}({format_row(task, row)}).\n"


def format_row(task: Task, row: Iterable[int]) -> str:
    return ", ".join(format_atom(task.constant(value)) if value < 0 else str(value) for value in row)
