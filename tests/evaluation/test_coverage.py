from functools import cache
from itertools import permutations, product

import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Links
from ilpalign.evaluation.coverage import measure_coverage


def cover(alignments, n, m, **options):
    bitext = Bitext.of_tokens([["e"] * n] * len(alignments), [["f"] * m] * len(alignments))
    return measure_coverage(bitext, Links.of_lists(alignments), **options)


def spelt(source, target):
    """Words with the same letter are linked, and a dot is a word with no link."""
    return [(i, j) for i, a in enumerate(source) for j, b in enumerate(target) if a == b != "."]


def failure(source, target, **options):
    failures = cover([spelt(source, target)], len(source), len(target), **options).failures
    return failures[0] if failures else None


def units_of(links):
    units = []
    for i, j in links:
        touched = [unit for unit in units if i in unit[0] or j in unit[1]]
        merged = tuple(frozenset([word]).union(*(unit[side] for unit in touched)) for side, word in enumerate((i, j)))
        units = [unit for unit in units if unit not in touched] + [merged]
    return units


def derivable(links, n, m, normal_form):
    """Try every production on every pair of spans, unlinked words included."""
    units = units_of(links)

    def linked(side, words):
        return {word for word in words if any(word in unit[side] for unit in units)}

    @cache
    def constituent(source, target):
        if any((i in source) != (j in target) for i, j in links):
            return False
        if not linked(0, source):
            return True
        for i, j in product(range(len(source) + 1), range(len(target) + 1)):
            for left, right in ((target[:j], target[j:]), (target[j:], target[:j])):
                proper = (source[:i] or left) and (source[i:] or right)
                if proper and constituent(source[:i], left) and constituent(source[i:], right):
                    return True
        if normal_form:
            return (linked(0, source), linked(1, target)) in units
        own = [unit for unit in units if unit[0] <= set(source)]
        return any(around(source, target, unit, step) for unit in own for step in (1, -1))

    @cache
    def around(source, target, unit, step):
        """Whether the words other than the unit's are constituents, in straight or in inverted order."""
        order = target[::step]
        if source and source[0] in unit[0]:
            return around(source[1:], target, unit, step)
        if order and order[0] in unit[1]:
            return around(source, order[1:][::step], unit, step)
        return not (source or target) or any(
            constituent(source[:i], order[:j][::step]) and around(source[i:], order[j:][::step], unit, step)
            for i, j in product(range(len(source) + 1), range(len(target) + 1))
            if i + j and not unit[0] & set(source[:i]) and not unit[1] & set(order[:j])
        )

    return constituent(tuple(range(n)), tuple(range(m)))


def locally_derivable(links, window):
    """Try every way to shuffle the units within windows."""
    units = units_of(links)

    def shuffles(rest):
        if not rest:
            yield ()
        for size in range(1, min(window, len(rest)) + 1):
            for start, end in product(permutations(rest[:size]), list(shuffles(rest[size:]))):
                yield start + end

    def in_order(order, side):
        words = [word for unit in order for word in sorted(unit[side])]
        return words == sorted(words)

    units.sort(key=lambda unit: min(unit[0]))
    return in_order(units, 0) and any(in_order(order, 1) for order in shuffles(units))


def by_brute_force(links, n, m, window=2):
    derives = derivable(links, n, m, False), derivable(links, n, m, True), locally_derivable(links, window)
    return tuple(name for name, derived in zip(("itg", "nf_itg", "local"), derives, strict=True) if not derived)


@pytest.mark.parametrize(
    ("n", "schroeder", "fibonacci"),
    [(1, 1, 1), (2, 2, 2), (3, 6, 3), (4, 22, 5), (5, 90, 8), (6, 394, 13), (7, 1806, 21)],
)
def test_derivable_permutations_are_counted_by_the_schroeder_and_fibonacci_numbers(n, schroeder, fibonacci):
    coverage = cover([list(enumerate(order)) for order in permutations(range(n))], n, n)
    counts = [round(coverage.share(name) * coverage.pairs / 100) for name in ("itg", "nf_itg", "local")]
    assert counts == [schroeder, schroeder, fibonacci]


def test_every_alignment_of_three_words_to_three_agrees_with_brute_force():
    cells = list(product(range(3), range(3)))
    alignments = [[cell for k, cell in enumerate(cells) if mask >> k & 1] for mask in range(2**9)]
    failed = {each.pair: each.grammars for each in cover(alignments, 3, 3).failures}
    assert [failed.get(pair, ()) for pair in range(2**9)] == [by_brute_force(links, 3, 3) for links in alignments]


@st.composite
def spellings(draw):
    letters = "abcde"[: draw(st.integers(2, 5))]
    extra = st.lists(st.sampled_from(letters + "."), max_size=2)
    return tuple("".join(draw(st.permutations([*letters, *draw(extra)]))) for _ in range(2))


@settings(max_examples=150)
@given(spellings(), st.integers(1, 4))
def test_larger_alignments_agree_with_brute_force(spelling, window):
    source, target = spelling
    found = failure(source, target, window=window)
    expected = by_brute_force(spelt(source, target), len(source), len(target), window)
    assert (found.grammars if found else ()) == expected


@given(spellings())
def test_the_offending_units_fail_together_and_none_can_be_left_out(spelling):
    source, target = spelling
    if found := failure(source, target):

        def fails(units):
            links = [(i, j) for unit in units for i, j in product(*unit)]
            return found.grammars[0] in by_brute_force(links, len(source), len(target))

        assert fails(found.units)
        assert not any(fails(set(found.units) - {unit}) for unit in found.units)


@pytest.mark.parametrize(
    ("source", "target", "first", "configuration", "letters"),
    [
        ("xabcdy", "xbdacy", "itg", "inside-out", "abcd"),
        ("xabab", "xab", "itg", "cross-serial", "ab"),
        ("aba", "bab", "itg", "cross-serial", "ab"),
        ("abacada", "abadaca", "itg", "discontinuous unit", "abcd"),
        ("xnvny", "xnvy", "nf_itg", "discontinuous unit", "nv"),
        ("xabcy", "xcbay", "local", "distant move", "abc"),
    ],
)
def test_a_failure_names_its_configuration_and_words(source, target, first, configuration, letters):
    found = failure(source, target)
    assert (found.grammars[0], found.configuration) == (first, configuration)
    assert "".join(source[unit[0][0]] for unit in found.units) == letters


def test_a_gap_of_unlinked_words_leaves_a_unit_continuous():
    assert failure(".a.ab", "b..a.") is None


def test_the_length_cap_leaves_longer_pairs_out():
    bitext = Bitext.of_tokens([["e"] * 4, ["e"] * 2], [["f"] * 4, ["f"] * 2])
    links = Links.of_lists([spelt("abcd", "bdac"), spelt("ab", "ba")])
    assert measure_coverage(bitext, links).share("itg") == 50
    assert measure_coverage(bitext, links, max_words=3).share("itg") == 100
    with pytest.raises(InputError, match="No pair has at most 1 words"):
        measure_coverage(bitext, links, max_words=1)
