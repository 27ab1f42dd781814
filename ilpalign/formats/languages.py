"""Language tags, as `--langs` and TMX files write them."""

import re

from ilpalign.corpus import InputError

TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*")


def language_pair(text: str) -> tuple[str, str]:
    """Return the two tags of `en-fr`, or with regions of `en-US:fr-CA`."""
    tags = text.split(":" if ":" in text else "-")
    one_region = ":" not in text and tags[0].islower() and tags[-1].isupper()
    if len(tags) != 2 or one_region or not all(TAG.fullmatch(tag) for tag in tags):
        raise InputError(f"--langs {text} does not name two languages. Write en-fr, or with regions en-US:fr-CA.")
    return normal_tag(tags[0]), normal_tag(tags[1])


def normal_tag(tag: str) -> str:
    """Return the tag in its standard spelling: EN_us becomes en-US."""
    language, *rest = tag.strip().replace("_", "-").split("-")
    return "-".join([language.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def language_of(tag: str) -> str:
    """Return the tag without its region."""
    return normal_tag(tag).split("-")[0]
