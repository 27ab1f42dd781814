"""The values of xpos/2 and feat/3, from a word's XPOS and FEATS columns."""

from functools import lru_cache


@lru_cache(1 << 14)
def xpos_values(tag: str) -> tuple[tuple[str], ...]:
    """Return the tag in lower case and, if it is made of parts as `NN|SIN|DEF` is, each part too."""
    return tuple((value,) for value in dict.fromkeys((tag.lower(), *tag.lower().split("|"))) if value)


@lru_cache(1 << 14)
def feat_values(feats: str) -> tuple[tuple[str, str], ...]:
    """Return each (feature, value) of `Number=Sing|PronType=Int,Rel`, in lower case."""
    features = (feature.partition("=") for feature in feats.lower().split("|"))
    return tuple(dict.fromkeys((name, value) for name, _, values in features for value in values.split(",") if value))
