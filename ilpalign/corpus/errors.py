"""The one kind of error that users are shown without a traceback."""


class InputError(Exception):
    """A mistake in the input that the user can mend. The message says where, what, and what to do."""


def count_noun(number: int, noun: str) -> str:
    """Return the number with its noun, as in "1 rule" and "2,000 rules"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
