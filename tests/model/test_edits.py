from dataclasses import replace

from hypothesis import given, strategies as st

from ilpalign.model.edits import merge_edits, record_learned
from ilpalign.model.manifest import Manifest
from ilpalign.rules.printer import format_rules
from ilpalign.rules.reader import parse_rules


def rule(relation, weight=1.5):
    return f"{weight} :: align(E, F) :- {relation}(E2, E), {relation}(F2, F), aw(E2, F2).\n"


def learned(*relations, weight=1.5, threshold=1.0):
    body = "".join(f"\n% {relation} of linked words, {weight}\n{rule(relation, weight)}" for relation in relations)
    return format_rules(parse_rules(f"setting(threshold, {threshold}).\n{body}"))


def relearn(first, edited, *later):
    """The rule file after `first` was learned, was changed to `edited`, and each of `later` was learned."""
    statements, asked, written = record_learned(parse_rules(first))
    manifest = Manifest("hmm", ("hmm",), {}, learned=statements, asked=asked, written=written)
    for text in later:
        rules, off = merge_edits(parse_rules(text), parse_rules(edited), manifest)
        statements, asked, written = record_learned(parse_rules(text))
        manifest = replace(manifest, learned=statements, asked=asked, written=written, switched_off=off)
        edited = format_rules(rules)
    return edited


FIRST, SECOND = learned("det", "subj"), learned("det", "subj", "obj", weight=2.5, threshold=2.0)


def test_with_no_edits_the_new_rules_stand_as_learned():
    assert relearn(FIRST, FIRST, SECOND) == SECOND


def test_the_users_clauses_survive_as_typed_with_their_comments():
    own = (
        "% Mine: 100 % sure.\nblock(E, F) :-\n    stop(E),   % on its line\n    pos(F, det).\nstop(W) :- form(W, of).\n"
    )
    for times in (1, 3):
        result = relearn(FIRST, FIRST + own, *[SECOND] * times)
        assert result.startswith(SECOND)
        assert result.endswith(own)
        assert result.count("Your own clauses") == 1


def test_a_deleted_rule_stays_off_even_after_a_learning_that_did_not_find_it():
    renamed = SECOND.replace("subj(E2, E), subj(F2, F), aw(E2, F2)", "aw(A, B), subj(B, F), subj(A, E)")
    result = relearn(FIRST, learned("det"), learned("obj"), renamed)
    assert "subj" not in result
    assert rule("det", 2.5) in result


def test_a_rule_that_was_commented_out_stays_so():
    result = relearn(FIRST, FIRST.replace(rule("det"), "% off: " + rule("det")), SECOND, SECOND)
    assert result.count("% off: " + rule("det")) == 1
    assert len(parse_rules(result).rules) == 2


def test_a_changed_weight_or_setting_overrules_the_learned_one():
    edited = FIRST.replace(rule("det"), rule("det", 9.0)).replace("threshold, 1.0", "threshold, 0.25")
    result = parse_rules(relearn(FIRST, edited, SECOND, SECOND))
    assert sorted(clause.weight for clause in result.rules) == [2500, 2500, 9000]
    assert result.settings == (("threshold", 250),)


def test_a_comment_on_a_learned_rule_follows_it_or_is_kept_at_the_end():
    edited = FIRST.replace(rule("det"), "% Check this.\n" + rule("det"))
    assert "% Check this.\n" + rule("det", 2.5) in relearn(FIRST, edited, SECOND)
    assert relearn(FIRST, edited, learned("obj"), learned("obj")).count("% Check this.\n") == 1


@given(
    st.sets(st.integers(0, FIRST.count("\n")), min_size=1), st.sampled_from(["% note {}.\n", "/* note\n\n {}. */\n"])
)
def test_a_comment_on_any_line_survives_once(places, form):
    lines = [*FIRST.splitlines(keepends=True), ""]
    edited = "".join(form.format(place) * (place in places) + line for place, line in enumerate(lines))
    result = relearn(FIRST, edited, SECOND, SECOND)
    assert [result.count(f" {place}.{form[-4:] if '/' in form else chr(10)}") for place in places] == [1] * len(places)
    assert parse_rules(result) == parse_rules(SECOND)
