from hypothesis import given, strategies as st

from ilpalign.workbench.merging import changes_between, merge

TEXTS = st.lists(st.sampled_from(["", "a", "b", "ab", "a😀b"]), min_size=1, max_size=6).map("\n".join)


def test_changes_to_neighbouring_lines_are_merged():
    assert merge("a\nb\nc\n", "A\nb\nc\n", "a\nB\nc\nd") == ("A\nB\nc\nd\n", True)


def test_lines_that_both_sides_add_at_the_end_are_both_kept():
    assert merge("a\n", "a\nmine\n", "a\ntheirs\n") == ("a\nmine\ntheirs\n", True)


def test_two_changes_to_one_line_stand_side_by_side():
    merged = "a\n<<<<<<< typed here\nmine\n=======\ntheirs\n>>>>>>> changed elsewhere\n"
    assert merge("a\nb\n", "a\nmine\n", "a\ntheirs\n") == (merged, False)


@given(*[st.lists(st.sampled_from(["{0}\n", "", "{1}{0}\n", "{0}\n{1}{0}\n"]), min_size=6, max_size=6)] * 2)
def test_a_merge_loses_no_line_that_either_side_wrote(mine, theirs):
    texts = [
        "".join(form.format(n, who) for n, form in enumerate(forms)) for forms, who in ((mine, "m"), (theirs, "t"))
    ]
    merged, _ = merge("0\n1\n2\n3\n4\n5\n", *texts)
    first, second = (set(text.split()) for text in texts)
    assert {line for line in first | second if not line.isdigit()} | (first & second) <= set(merged.split())


def test_changes_to_alternate_lines_and_a_deletion_beside_a_change_are_merged():
    assert merge("a\nb\nc\nd\n", "A\nb\nC\nd\n", "a\nB\nc\n") == ("A\nB\nC\n", True)


def test_a_line_added_among_lines_that_the_other_side_deletes_is_no_conflict():
    assert merge("a\nb\nc\n", "a\n", "a\nb\nnew\nc\n") == ("a\nnew\n", True)
    assert not merge("a\nb\nc\n", "a\n", "a\nb\nC\n")[1]


def test_a_blank_line_that_was_opened_to_type_in_stays():
    assert merge("a\nb\n", "a\n\nb\n", "a\nnew\nb\n") == ("a\n\nnew\nb\n", True)


def test_lines_that_arrive_twice_are_kept_once():
    assert merge("a\n", "a\nmine\n", "a\nmine\ntheirs\n") == ("a\nmine\ntheirs\n", True)


@given(TEXTS, TEXTS)
def test_the_changes_between_two_texts_turn_one_into_the_other_as_a_browser_counts(old, new):
    units, end, parts = old.encode("utf-16-le"), 0, []
    for change in changes_between(old, new):
        assert end <= change["from"] <= change["to"] <= len(units) // 2
        parts += [units[2 * end : 2 * change["from"]].decode("utf-16-le"), change["insert"]]
        end = change["to"]
    assert "".join(parts) + units[2 * end :].decode("utf-16-le") == new


def test_a_new_line_goes_after_the_end_of_the_line_before():
    assert changes_between("a\nb", "a\nnew\nb") == [{"from": 1, "to": 1, "insert": "\nnew"}]
