"""Read a rule file and check it. The file is data: nothing in it is ever run."""

from itertools import islice

from ilpalign.formats.text import File
from ilpalign.rules.background import load_background
from ilpalign.rules.checks import check_rules
from ilpalign.rules.lint import lint
from ilpalign.rules.parser import parse_unchecked, read_unchecked
from ilpalign.rules.syntax import RuleSet
from ilpalign.rules.vocabulary import ALIGNMENT, Vocabulary
from ilpalign.runtime.progress import log

MAX_WARNINGS = 5  # on every run; `rules check` lists them all


def read_rules(path: File, background: RuleSet | None = None, vocabulary: Vocabulary = ALIGNMENT) -> RuleSet:
    """The rules in a file, or a RuleError. With no `background`, they may use the relations that ship."""
    background = load_background() if background is None else background
    rules = read_unchecked(path)
    check_rules(rules, background, vocabulary)
    for doubt in islice(lint(rules, background, vocabulary) if vocabulary.heads else (), MAX_WARNINGS):
        log.warning(str(doubt))
    return rules


def parse_rules(
    text: str, name: str = "rules.pl", background: RuleSet | None = None, vocabulary: Vocabulary = ALIGNMENT
) -> RuleSet:
    rules = parse_unchecked(text, name)
    check_rules(rules, load_background() if background is None else background, vocabulary)
    return rules
