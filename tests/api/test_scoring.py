import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_partial_gold
from ilpalign.reading.options import Reading


def test_the_gold_of_a_skipped_pair_is_skipped_with_it(tmp_path):
    text, gold, skipping = tmp_path / "text", tmp_path / "gold", Reading(skip_bad=True)
    text.write_text("a b ||| x y\nno bars here\nc ||| z\n")
    gold.write_text("0-0 1-1\n0-1\n0-0\n")
    bitext = read_bitext(text, None, skipping)
    assert read_partial_gold(gold, bitext, skipping).sure.lists() == [[(0, 0), (1, 1)], [], [(0, 0)]]
    with pytest.raises(InputError, match="gold:2"):
        read_partial_gold(gold, bitext)
