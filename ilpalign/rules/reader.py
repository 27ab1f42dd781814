"""Read a rule file and check it. The file is data: nothing in it is ever run."""

from collections.abc import Iterable
from itertools import islice

from ilpalign.formats.text import File
from ilpalign.rules.background import load_background
from ilpalign.rules.checks import check_rules
from ilpalign.rules.lint import Finding, lint
from ilpalign.rules.parser import parse_unchecked, read_unchecked
from ilpalign.rules.syntax import RuleSet
from ilpalign.rules.vocabulary import ALIGNMENT, Vocabulary
from ilpalign.runtime.progress import log

MAX_WARNINGS = 5  # on every run; `rules check` lists them all


def read_rules(path: File, background: RuleSet | None = None, vocabulary: Vocabulary = ALIGNMENT) -> RuleSet:
    """Read and check a rule file, and log warnings about it. A mistake raises an InputError that shows its place.

    :param path: The file.
    :param background: The relations that the rules may use; by default, those that ship.
    :param vocabulary: The predicates that need no definition; by default, those of word alignment.
    :return: The file's clauses, settings and modes.
    >>> with open("rules.pl", "w") as file:
    ...     print("setting(threshold, 0.5).", file=file)
    >>> ilpalign.read_rules("rules.pl").settings  # in thousandths
    (('threshold', 500),)
    """
    background = load_background() if background is None else background
    rules = read_unchecked(path)
    check_rules(rules, background, vocabulary)
    log_findings(lint(rules, background, vocabulary) if vocabulary.heads else ())
    return rules


def log_findings(findings: Iterable[Finding]) -> None:
    for finding in islice(findings, MAX_WARNINGS):
        log.warning(str(finding))


def parse_rules(
    text: str, name: str = "rules.pl", background: RuleSet | None = None, vocabulary: Vocabulary = ALIGNMENT
) -> RuleSet:
    """Parse and check the text of a rule file. A mistake raises an InputError that shows its place.

    :param text: The text.
    :param name: What messages call the file.
    :param background: The relations that the rules may use; by default, those that ship.
    :param vocabulary: The predicates that need no definition; by default, those of word alignment.
    :return: The file's clauses, settings and modes.
    >>> ilpalign.parse_rules("1.5 :: align(E, F) :- cognate(E, F).").rules[0].weight  # in thousandths
    1500
    """
    rules = parse_unchecked(text, name)
    check_rules(rules, load_background() if background is None else background, vocabulary)
    return rules
