from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.facts import Facts
from ilpalign.corpus.links import Links
from ilpalign.propagation.tally import count_rules
from ilpalign.rules.background import load_background
from ilpalign.rules.reader import parse_rules


def test_a_rule_is_credited_with_the_links_that_it_held_for_or_the_pairs_that_it_alone_keeps_out():
    facts = Facts(Bitext.of_tokens([list("abcde")], [list("abcde")]), Links.of_lists([[(0, 0)]]))
    rules = parse_rules("""
        1 :: align(E, F) :- form(E, W), form(F, W).
        1 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), form(E, b).
        -2 :: align(E, F) :- form(E, d).
        -2 :: align(E, F) :- last(E).
        -2 :: align(E, F) :- last(F).
        -0.5 :: align(E, F) :- form(E, c).
        block(E, F) :- first(E).
    """)
    credited = [pairs.of_pair(0) for pairs in count_rules(rules, load_background(), facts).pairs]
    assert credited == [[(1, 1), (2, 2)], [], [(3, 3)], [], [], [], [(0, 0)]]
