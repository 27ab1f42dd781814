% Tests of prolog/. Run them with: swipl -g run_tests -t halt tests/prolog/engine.plt

:- use_module(library(plunit)).
:- use_module('../../prolog/bitsets').
:- use_module('../../prolog/coverage').
:- use_module('../../prolog/covering').
:- use_module('../../prolog/modes').
:- use_module('../../prolog/refinement').
:- use_module('../../prolog/saturation').
:- use_module('../../prolog/scoring').

settings(Changes, Settings) :-
    put_dict(Changes,
             _{i: 3, clauselength: 6, nodes: 5000, minpos: 1, minacc: 0, noise: inf, minscore: 0, evalfn: coverage,
               smoothing: 0, cost: 0, open_depth: 3, branches: 6, seeds: inf, per_seed: 1, clauses: inf},
             Settings).

%   ann - bob - cat - dan is a line of descent, and eve is bob's sister.

family([parent(ann, bob), parent(ann, eve), parent(bob, cat), parent(cat, dan), female(ann), female(cat), female(eve)]).

down(mode(parent(+person, -person), inf, inf, 0)).

bottom(Modes, Changes, Example, Bottom) :-
    family(Facts),
    settings(Changes, Settings),
    with_database(Facts, [], [], Db, saturated(Db, Modes, Settings, Example, Bottom)).

saturated(Db, Modes, Settings, Example, Bottom) :-
    declare_modes(Db, Modes, Settings),
    Example =.. [Name|Arguments],
    findall(+person, member(_, Arguments), Places),
    Template =.. [Name|Places],
    bottom_clause(Db, Template, Example, Bottom).

bottom_facts(Modes, Changes, Example, Facts) :-
    bottom(Modes, Changes, Example, bottom(_, Literals)),
    setof(Fact, plain_literal(Literals, Fact), Facts).

plain_literal(Literals, Fact) :-
    member(literal(Goal, _, _, _), Literals),
    Goal =.. [Name|Terms],
    findall(Constant, member(term(Constant, _), Terms), Constants),
    Fact =.. [Name|Constants].

path_clause(Modes, Changes, Example, Clause) :-
    bottom(Modes, Changes, Example, Bottom),
    paths(Bottom, 5, Paths),
    Bottom = bottom(Head, _),
    member(Path, Paths),
    lifted(Head, [Path], Clause).

weighted(Example, Pair) :-
    (   Example = _-_
    ->  Pair = Example
    ;   Pair = 1-Example
    ).

theory(Head, Modes, Facts, Positives0, Negatives0, Changes, Theory) :-
    settings(Changes, Settings),
    maplist(weighted, Positives0, Positives),
    maplist(weighted, Negatives0, Negatives),
    induce(_{head: Head, modes: Modes, facts: Facts, positives: Positives, negatives: Negatives, settings: Settings},
           Theory).

:- begin_tests(bitsets).

test(members_come_back_across_machine_words, Back == Members) :-
    Members = [0, 1, 53, 54, 63, 64, 200, 9999],
    bitset(Members, Bitset),
    findall(Member, in_bitset(Member, Bitset), Back).

test(a_set_weighs_the_sum_of_its_members, Weight == 22) :-
    planes([3, 0, 15, 1, 7], Planes),
    weight(0b10110, Planes, Weight).

test(the_heaviest_member_is_the_first_of_equals, Member == 2) :-
    planes([9, 4, 7, 6, 7], Planes),
    heaviest(0b11110, Planes, Member).

test(what_weighs_nothing_is_never_heaviest, fail) :-
    planes([0, 5], Planes),
    heaviest(0b01, Planes, _).

test(clearing_touches_members_only, Weights == [0, 15, 0]) :-
    planes([15, 15, 1], Planes0),
    cleared(0b101, Planes0, Planes),
    findall(Weight, (member(One, [1, 2, 4]), weight(One, Planes, Weight)), Weights).

:- end_tests(bitsets).

:- begin_tests(saturation).

test(i_is_the_number_of_layers, Facts == [parent(ann, bob), parent(ann, eve), parent(bob, cat)]) :-
    down(Down),
    bottom_facts([Down], _{i: 2}, old(ann), Facts).

test(recall_limits_the_answers_to_one_call, Facts == [parent(ann, bob)]) :-
    bottom_facts([mode(parent(+person, -person), 1, inf, 0)], _{i: 1}, old(ann), Facts).

test(a_term_is_input_to_its_own_type_only, Facts == [female(ann), parent(ann, bob), parent(ann, eve)]) :-
    Modes = [mode(parent(+person, -child), inf, inf, 0), mode(female(+person), 1, inf, 0)],
    bottom_facts(Modes, _{}, old(ann), Facts).

test(every_input_must_be_known, Facts == [parent(ann, eve)]) :-
    bottom_facts([mode(parent(+person, +person), inf, inf, 0)], _{}, near(eve, ann), Facts).

test(a_mode_has_a_depth_of_its_own, Facts == [female(cat), parent(bob, cat), parent(cat, dan)]) :-
    bottom_facts([mode(parent(-person, +person), inf, 1, 0), mode(female(+person), 1, inf, 0)], _{i: 4}, young(dan),
                 Facts).

:- end_tests(saturation).

:- begin_tests(refinement).

test(a_path_leads_from_the_head_to_its_last_literal, nondet) :-
    down(Down),
    path_clause([Down], _{}, near(ann, cat), Clause),
    Clause =@= near(A, B)-[parent(A, C), parent(C, B)].

test(with_no_open_depth_only_closed_paths_are_left, Clauses =@= [near(A, B)-[parent(A, C), parent(C, B)]]) :-
    down(Down),
    Modes = [Down, mode(parent(+person, +person), inf, inf, 0)],
    findall(Clause, path_clause(Modes, _{open_depth: 0}, near(ann, cat), Clause), Clauses).

test(parts_share_only_the_heads_variables, Clause =@= old(A)-[parent(A, _), parent(A, _)]) :-
    down(Down),
    bottom([Down], _{i: 1}, old(bob), Bottom),
    paths(Bottom, 5, [Path]),
    Bottom = bottom(Head, _),
    lifted(Head, [Path, Path], Clause).

:- end_tests(refinement).

:- begin_tests(coverage).

test(each_side_counts_from_zero, Cover == 0b101-0b10) :-
    family(Facts),
    with_database(Facts, [old(ann), old(cat), old(bob)], [old(dan), old(ann)], Db,
                  cover(Db, old(A)-[parent(A, B), parent(B, _)], -1 - -1, Cover)).

test(a_cover_that_was_asked_in_part_is_completed_later, Counts == 1-50) :-
    findall(even(N), (between(0, 49, Half), N is 2 * Half), Facts),
    findall(n(N), between(0, 99, N), Numbers),
    with_database(Facts, Numbers, [], Db,
                  ( cover(Db, n(X)-[even(X)], 0b1100-0, Some-_), cover(Db, n(Y)-[even(Y)], -1 - -1, All-_) )),
    First is popcount(Some),
    Second is popcount(All),
    Counts = First-Second.

test(the_database_is_gone_afterwards, fail) :-
    with_database([p(1)], [], [], Db, true),
    current_predicate(Db:p/1).

:- end_tests(coverage).

:- begin_tests(negation).

absent(Template, mode(absent(Template, [[]]), 1, inf, 0)).

path_clauses(Modes, Changes, Example, Clauses) :-
    findall(Clause, path_clause(Modes, Changes, Example, Clause), Clauses).

test(only_what_no_fact_matches_is_absent, Clauses =@= [near(_, B)-[\+ parent(B, _)]]) :-
    absent(parent(+person, -person), Childless),
    path_clauses([Childless], _{}, near(ann, eve), Clauses).

test(each_output_is_a_variable_of_its_own, Clauses =@= [old(A)-[\+ gave(A, _, _)]]) :-
    absent(gave(+person, -person, -person), Mode),
    path_clauses([Mode], _{}, old(ann), Clauses).

test(every_tuple_of_inputs_is_tried, Bodies == [ann-ann, bob-ann, bob-bob]) :-
    absent(parent(+person, +person), Mode),
    findall(X-Y, path_clause([Mode], _{}, near(ann, bob), near(ann, bob)-[\+ parent(X, Y)]), Bodies).

test(recall_counts_the_choices_that_are_absent, Clauses =@= [old(A)-[\+ parent(A, dan)]]) :-
    path_clauses([mode(absent(parent(+person, #(name)), [[bob], [dan], [cat]]), 1, inf, 0)], _{}, old(ann), Clauses).

test(a_negation_follows_the_path_to_its_input,
     Clauses =@= [old(A)-[parent(A, _)], old(B)-[parent(B, C), \+ parent(C, _)]]) :-
    down(Down),
    absent(parent(+person, -person), Childless),
    path_clauses([Down, Childless], _{i: 2}, old(cat), Clauses).

test(open_depth_holds_it_like_any_test, Clauses =@= [old(A)-[\+ male(A)]]) :-
    down(Down),
    absent(male(+person), Mode),
    path_clauses([Down, Mode], _{open_depth: 0}, old(cat), Clauses).

test(the_join_binds_the_inputs_first, Cover == 0b101-0) :-
    family(Facts),
    with_database(Facts, [old(ann), old(bob), old(cat), old(dan)], [], Db,
                  cover(Db, old(A)-[parent(A, B), \+ parent(B, _)], -1 - -1, Cover)).

test(an_example_must_still_match_the_head, Cover == 0b001-0) :-
    family(Facts),
    with_database(Facts, [near(bob, bob), near(bob, dan), near(ann, ann)], [], Db,
                  cover(Db, near(A, A)-[\+ female(A)], -1 - -1, Cover)).

test(a_cover_that_was_asked_in_part_holds_nothing_false, Some-Count == 0b1000-50) :-
    findall(even(N), (between(0, 49, Half), N is 2 * Half), Facts),
    findall(n(N), between(0, 99, N), Numbers),
    with_database(Facts, Numbers, [], Db,
                  ( cover(Db, n(X)-[\+ even(X)], 0b1100-0, Some-_), cover(Db, n(Y)-[\+ even(Y)], -1 - -1, All-_) )),
    Count is popcount(All).

:- end_tests(negation).

:- begin_tests(scoring).

test(formula, [forall(member(Name-Expected, [coverage-6, compression-4, laplace-0.75, gain-3,
                                             posonly-(log(8) - log(3 / 102) - 3 / 8)])),
               true(abs(Score - Expected) < 1.0e-9)]) :-
    settings(_{evalfn: Name, smoothing: 2}, Settings),
    scorer(Settings, 100, Scorer),
    score(Scorer, 8, 2, 3, Score).

test(no_refinement_scores_above_the_bound, fail) :-
    member(Name, [coverage, compression, laplace, gain, posonly]),
    settings(_{evalfn: Name, smoothing: 2, cost: 0.5}, Settings),
    scorer(Settings, 100, Scorer),
    bound(Scorer, 8, 3, Bound),
    between(1, 8, P), between(0, 20, N), between(3, 5, Length),
    score(Scorer, P, N, Length, Score),
    Score > Bound.

test(limits, all(Counts == [3-2])) :-
    settings(_{minpos: 3, minacc: 0.6, noise: 2}, Settings),
    scorer(Settings, 100, Scorer),
    member(Counts, [2-0, 3-2, 3-3, 50-3]),
    Counts = P-N,
    acceptable(Scorer, P, N).

:- end_tests(scoring).

:- begin_tests(covering).

test(grandparent, Theory =@= [found(near(A, B)-[parent(A, C), parent(C, B)], 2, 0, 2.0)]) :-
    family(Facts),
    down(Down),
    theory(near(+person, +person), [Down], Facts, [near(ann, cat), near(bob, dan)],
           [near(ann, bob), near(ann, dan), near(eve, cat), near(bob, cat)], _{}, Theory).

%   Every box holds something red and something round. In the positives that is one thing.

boxes(Branches, Theory) :-
    Facts = [holds(1, a), red(a), round(a), holds(2, b), red(b), holds(2, c), round(c)],
    Modes = [mode(holds(+box, -thing), inf, inf, 0), mode(red(+thing), 1, inf, 0), mode(round(+thing), 1, inf, 0)],
    theory(good(+box), Modes, Facts, [good(1)], [good(2)], _{noise: 0, branches: Branches}, Theory).

test(paths_branch_to_say_two_things_of_one_term, Clause =@= good(A)-[holds(A, B), red(B), round(B)]) :-
    boxes(2, [found(Clause, 1, 0, _)]).

test(without_branches_they_cannot, Theory == []) :-
    boxes(1, Theory).

tests(Required, Positives, Negatives, Changes, Theory) :-
    Facts = [small(1), small(2), small(3), odd(1), odd(3), odd(5), odd(7), large(7), large(8)],
    Modes = [mode(small(+n), 1, inf, 0), mode(odd(+n), 1, inf, Required), mode(large(+n), 1, inf, 0)],
    theory(p(+n), Modes, Facts, Positives, Negatives, Changes, Theory).

test(what_is_left_gets_another_clause, Clauses =@= [p(A)-[small(A)], p(B)-[large(B)]]) :-
    tests(0, [p(1), p(2), p(3), p(8)], [p(5)], _{}, Theory),
    findall(Clause, member(found(Clause, _, _, _), Theory), Clauses).

test(a_required_literal_is_there_even_at_a_loss, Theory =@= [found(p(A)-[odd(A), small(A)], 2, 0, 2.0)]) :-
    tests(1, [p(1), p(2), p(3)], [p(5)], _{}, Theory).

test(clauselength_counts_the_head, Theory == []) :-
    tests(1, [p(1), p(2), p(3)], [p(5)], _{clauselength: 2, noise: 0}, Theory).

test(gain_speaks_for_either_side_and_only_positives_need_the_required_literal,
     Theory =@= [found(p(A)-[large(A)], 0, 9, 9.0), found(p(B)-[odd(B), small(B)], 4, 0, 4.0)]) :-
    tests(1, [4-p(1), 2-p(2)], [3-p(7), 6-p(8), 1-p(5)], _{evalfn: gain, seeds: 2}, Theory).

:- end_tests(covering).
