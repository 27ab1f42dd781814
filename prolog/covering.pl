:- module(covering,
          [ induce/2                    % +Problem:dict, -Theory:list
          ]).

/** <module> Learn a theory: pick a seed, saturate it, search, keep the best, and go on with what is left

A _side_ is the positive or the negative examples. With `evalfn` = `gain` the theory is a pool of clauses for a weighted
vote. Seeds then come from both sides in turn, and a clause predicts its seed's side.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(bitsets).
:- use_module(coverage).
:- use_module(modes).
:- use_module(saturation).
:- use_module(scoring).
:- use_module(search).

:- set_prolog_flag(optimise, true).

%!  induce(+Problem:dict, -Theory:list) is det.
%   Theory holds `found(Head-Body, P, N, Score)`, in the order found. P and N are the weights, as given, of all the
%   positives and negatives that the clause covers. Problem has:
%
%     - head: a template, and modes: see modes.pl
%     - facts: ground terms over atomic constants
%     - positives, negatives: `Weight-Example` pairs; the first of the heaviest is the next seed
%     - settings: i, clauselength, nodes, minpos, minacc, noise, minscore, evalfn, smoothing, cost, open_depth,
%       branches, seeds, per_seed and clauses

induce(Problem, Theory) :-
    pairs_keys_values(Problem.positives, PositiveWeights, Positives),
    pairs_keys_values(Problem.negatives, NegativeWeights, Negatives),
    side(positive, PositiveWeights, Positive),
    side(negative, NegativeWeights, Negative),
    with_database(Problem.facts, Positives, Negatives, Db, theory(Db, Problem, Positive, Negative, Theory)).

%   A side is `side(Name, Untried, Planes, Taken)`: the examples that may yet be seeds, the weights that are left,
%   and the covers of the clauses that predict it.

side(Name, Weights, side(Name, Untried, Planes, [])) :-
    length(Weights, Count),
    Untried is (1 << Count) - 1,
    planes(Weights, Planes).

theory(Db, Problem, Positive, Negative, Theory) :-
    _{head: Template, modes: Modes, settings: Settings} :< Problem,
    declare_modes(Db, Modes, Settings),
    Negative = side(_, All, Planes, _),
    weight(All, Planes, Total),
    scorer(Settings, Total, Scorer),
    (   memberchk(mode(_, _, _, 1), Modes)
    ->  Required = 1
    ;   Required = 0
    ),
    Task = Settings.put(_{db: Db, template: Template, scorer: Scorer, required: Required}),
    cover_all(Positive, Negative, 0, 0, Task, Kept),
    convlist(counted(Scorer, Settings.minscore, Positive, Negative), Kept, Theory).

%!  cover_all(+Last, +Waiting, +Seeds, +Clauses, +Task, -Kept) is det.
%   The covering loop: search from one seed after another, until they or the `seeds` or `clauses` limits run out.

cover_all(Last, Waiting, Seeds0, Clauses0, Task, Kept) :-
    below(Seeds0, Task.seeds),
    below(Clauses0, Task.clauses),
    turn(Task.evalfn, Last, Waiting, Side0, Other),
    explained(Side0, Other, Task, Side, Best),
    !,
    append(Best, Later, Kept),
    length(Best, Count),
    Seeds is Seeds0 + 1,
    Clauses is Clauses0 + Count,
    cover_all(Side, Other, Seeds, Clauses, Task, Later).
cover_all(_, _, _, _, _, []).

%   turn(+Evalfn, +Last, +Waiting, -Side, -Other): whose seed is next, in order of preference.

turn(gain, Last, Waiting, Waiting, Last).
turn(_, Last, Waiting, Last, Waiting).

below(_, inf) :- !.
below(Count, Limit) :- Count < Limit.

%   Find the best clauses for the side's next seed, and discount what they cover. Fails when no seed is left.

explained(side(Name, Untried0, For0, Taken0), side(_, _, Against, _), Task, Side, Kept) :-
    heaviest(Untried0, For0, Seed),
    functor(Task.template, Predicate, Arity),
    functor(Example, Predicate, Arity),
    example(Task.db, Name, Seed, Example),
    bottom_clause(Task.db, Task.template, Example, Bottom),
    (   Name == positive
    ->  Required = Task.required
    ;   Required = 0
    ),
    Lattice = Task.put(_{side: Name, for: For0, against: Against, taken: Taken0, required: Required}),
    best_clauses(Lattice, Bottom, Best),
    findall(Name-Clause, member(Clause, Best), Kept),
    pairs_values(Best, Covers),
    foldl(discounted(Task.evalfn, Against), Covers, For0, For),
    append(Covers, Taken0, Taken),
    Untried is Untried0 xor (1 << Seed),
    Side = side(Name, Untried, For, Taken).

%   Set the weights of the examples that a clause covers to 0. Under `gain`, do so only for the share (P - N) / P,
%   after which the clause gains nothing more. The first examples go, which is fair if they are in random order.

discounted(Evalfn, Against, cover(Own, Others), For0, For) :-
    weight(Own, For0, P),
    weight(Others, Against, N),
    (   Evalfn == gain
    ->  End is (msb(Own) + 1) * max(0, P - N) // max(1, P),
        Explained is Own /\ ((1 << End) - 1)
    ;   Explained = Own
    ),
    cleared(Explained, For0, For).

%   Score a kept clause again under the original weights. Fails if it then falls below MinScore.

counted(Scorer, MinScore, side(_, _, Positive, _), side(_, _, Negative, _), Name-(Clause-Cover), Found) :-
    (   Name == positive
    ->  Cover = cover(Positives, Negatives),
        For-Against = P-N
    ;   Cover = cover(Negatives, Positives),
        For-Against = N-P
    ),
    weight(Positives, Positive, P),
    weight(Negatives, Negative, N),
    Clause = _-Body,
    length([_|Body], Length),
    score(Scorer, For, Against, Length, Score),
    Score >= MinScore,
    Found = found(Clause, P, N, Score).
