"""The rule search by itself, on a task of any subject."""

from ilpalign.corpus import InputError
from ilpalign.formats.text import File
from ilpalign.induction.ilp.ground import ground_task
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import Found, Settings
from ilpalign.rules.parser import read_unchecked


def induce(background: File, positives: File, negatives: File | None = None, **settings: object) -> list[Found]:
    """Learn Prolog clauses on any subject.

    :param background: A file of modes and ground facts.
    :param positives: A file of facts that the clauses should cover.
    :param negatives: A file of facts that they should not. With none, clauses are scored by `posonly`.
    :param settings: Fields of `induction.task.Settings`. As in Aleph, `noise` is 0 unless it or `minacc` is given.
    :return: Each `clause` with its `score`, and how many `positives` and `negatives` it covers.
    >>> theory = ilpalign.induce("examples/induce/trains.pl", "examples/induce/east.pl", "examples/induce/west.pl")
    >>> [(found.clause.head.name, found.negatives) for found in theory]
    [('eastbound', 0)]
    """
    given = {name: value for name, value in settings.items() if value is not None}
    evalfn = given.setdefault("evalfn", "posonly" if negatives is None else "coverage")
    if (evalfn == "posonly") != (negatives is None):
        raise InputError("posonly is the one evalfn that takes no file of negatives, and every other needs one.")
    if evalfn not in ("posonly", "gain") and "minacc" not in given:
        given.setdefault("noise", 0)
    chosen = Settings(**given)  # type: ignore[arg-type]
    unwanted = None if negatives is None else read_unchecked(negatives)
    return search(ground_task(read_unchecked(background), read_unchecked(positives), unwanted, chosen))
