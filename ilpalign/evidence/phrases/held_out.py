"""What the gold pairs get from each other's phrases.

A gold pair's own phrases would give it its gold links back, and rule weights fitted on that would trust phrases
blindly. So its evidence is worked out without them, once, and kept under the pair's fingerprint.
"""

from collections.abc import Mapping

import numpy as np

from ilpalign.corpus import Bitext, Floats, Links, link_keys
from ilpalign.evidence.fingerprints import fingerprints

HeldOut = Mapping[str, list[tuple[int, int, float]]]  # a pair's links with their precision


def held_out_of(bitext: Bitext, links: Links, precision: Floats) -> HeldOut:
    rows = list(zip(links.source.tolist(), links.target.tolist(), precision.tolist(), strict=True))
    return {key: rows[links.starts[k] : links.starts[k + 1]] for k, key in enumerate(fingerprints(*bitext.sides))}


def substitute_held_out(held_out: HeldOut, bitext: Bitext, links: Links, precision: Floats) -> tuple[Links, Floats]:
    """Return the links and their precision, with those of gold pairs replaced by the held-out ones."""
    known = {pair: held_out[key] for pair, key in enumerate(fingerprints(*bitext.sides)) if key in held_out}
    pair, i, j, stored = np.array([(pair, *row) for pair, rows in known.items() for row in rows]).reshape(-1, 4).T
    fresh = ~np.isin(links.pair, list(known))
    keys = np.concatenate((links.keys[fresh], link_keys(pair, i, j)))
    order = np.argsort(keys)
    return Links(keys[order], links.pairs), np.concatenate((precision[fresh], stored))[order]
