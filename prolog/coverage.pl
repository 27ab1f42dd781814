:- module(coverage,
          [ with_database/5,            % +Facts, +Positives, +Negatives, -Db, :Goal
            example/4,                  % +Db, +Side, +Number, -Example
            cover/4                     % +Db, +Clause, +Wanted, -Cover
          ]).

/** <module> Which examples a clause covers

A clause's _cover_ is the set of examples that it proves. That of a connected body is found for all examples in one
join, and cached as a bitset. A body's parts are independent once the head is bound, so its cover is their `/\`.

A variable that occurs only in a negated goal means "any". The goal waits in the join until its others are bound.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(modules)).
:- use_module(library(pairs)).
:- use_module(bitsets).

:- set_prolog_flag(optimise, true).

:- meta_predicate with_database(+, +, +, -, 0).

%!  with_database(+Facts:list, +Positives:list, +Negatives:list, -Db:module, :Goal) is semidet.
%   Call Goal with the facts and examples in a module of their own, which is gone afterwards.

with_database(Facts, Positives, Negatives, Db, Goal) :-
    setup_call_cleanup(
        trie_new(Cache),
        in_temporary_module(Db, coverage:stored(Db, Cache, Facts, Positives, Negatives), once(Goal)),
        trie_destroy(Cache)).

stored(Db, Cache, Facts, Positives, Negatives) :-
    forall(member(Fact, Facts), assertz(Db:Fact)),
    stored_examples(Positives, Db, 0, Split),
    stored_examples(Negatives, Db, Split, _),
    assertz(Db:'$store'(Cache, Split)).

stored_examples([], _, Number, Number).
stored_examples([Example|Examples], Db, Number, Count) :-
    numbered(Example, Number, Fact),
    assertz(Db:Fact),
    Next is Number + 1,
    stored_examples(Examples, Db, Next, Count).

numbered(Example, Number, Fact) :-
    Example =.. [_|Arguments],
    Fact =.. ['$example', Number|Arguments].

%!  example(+Db, +Side, +Number, +Example) is det.
%   Bind the arguments of Example to those of example Number. Side is `positive` or `negative`; each counts from 0.

example(Db, Side, Number, Example) :-
    Db:'$store'(_, Split),
    (   Side == positive
    ->  Place = Number
    ;   Place is Split + Number
    ),
    numbered(Example, Place, Fact),
    once(Db:Fact).

%!  cover(+Db, +Clause, +Wanted, -Cover) is det.
%   Cover is the examples that Clause, a `Head-Body`, proves. It is exact for those Wanted, and may lack others.
%   Wanted and Cover are `Positives-Negatives` bitsets, and -1 is the set of all.

cover(Db, Clause, WantedPositives-WantedNegatives, Positives-Negatives) :-
    Db:'$store'(Cache, Split),
    Wanted is WantedPositives \/ WantedNegatives << Split,
    cached_cover(Db, Cache, Clause, Wanted, Cover),
    Negatives is Cover >> Split,
    Positives is Cover xor (Negatives << Split).

cached_cover(Db, Cache, Clause, Wanted, Cover) :-
    (   trie_lookup(Cache, Clause, Known0-Cover0)
    ->  true
    ;   Known0-Cover0 = 0-0
    ),
    (   Known0 =\= -1,
        Unknown is Wanted /\ \Known0,
        Unknown =\= 0
    ->  proved(Db, Cache, Clause, Unknown, Tried, Proved),
        Known is Known0 \/ Tried,
        Cover is Cover0 \/ Proved,
        trie_update(Cache, Clause, Known-Cover)
    ;   Cover = Cover0
    ).

%   Prove the clause for all examples, starting from the smallest table; or only for Unknown, if they are far fewer.
%   A negation on its own covers what the head does and its goal does not, so it too can start from a small table.

proved(Db, Cache, Head-[\+ Goal], Unknown, Tried, Proved) :-
    !,
    cached_cover(Db, Cache, Head-[], -1, All),
    proved(Db, Cache, Head-[Goal], Unknown, Tried, Present),
    Proved is All /\ Tried /\ \Present.
proved(Db, Cache, Head-Body, Unknown, Tried, Proved) :-
    numbered(Head, Number, Example),
    negations(Body, Negations, Plain),
    findall(Size, (member(Goal, [Example|Plain]), size(Db, Cache, Goal, Size)), Sizes),
    pairs_keys_values(Sized, Sizes, [Example|Plain]),
    keysort(Sized, Sorted),
    Sorted = [Fewest-Smallest|Larger],
    (   Unknown > 0, 4 * popcount(Unknown) < Fewest
    ->  Tried = Unknown,
        First = bitsets:in_bitset(Number, Unknown),
        Others = Sorted
    ;   Tried = -1,
        First = Smallest,
        Others = Larger
    ),
    term_variables(First, Bound),
    ordered(Others, Bound, Goals),
    foldl(placed(Bound), Negations, Goals, Later),
    conjunction([First|Later], Example, Query),
    findall(Number, Db:Query, Numbers),
    sort(Numbers, Members),
    bitset(Members, Proved).

negations([], [], []).
negations([Goal|Goals], Negations, Plain) :-
    (   Goal = (\+ _)
    ->  Negations = [Goal|More],
        negations(Goals, More, Plain)
    ;   Plain = [Goal|More],
        negations(Goals, Negations, More)
    ).

%   Size is the number of facts that match the constants of Goal.

size(Db, Cache, Goal, Size) :-
    (   trie_lookup(Cache, size(Goal), Size)
    ->  true
    ;   findall(1, Db:Goal, Matches),
        length(Matches, Size),
        trie_insert(Cache, size(Goal), Size)
    ).

%   Order the goals of a join: next is one with all its variables bound, or else the smallest that shares a variable.

ordered([], _, []) :- !.
ordered(Sized, Bound0, [Goal|Goals]) :-
    member(Fit, [test, in_reach, apart]),
    select(_-Goal, Sized, Others),
    fits(Fit, Goal, Bound0),
    !,
    term_variables(Bound0-Goal, Bound),
    ordered(Others, Bound, Goals).

fits(test, Goal, Bound) :-
    term_variables(Bound-Goal, Bound1),
    Bound1 == Bound.
fits(in_reach, Goal, Bound) :-
    arg(_, Goal, Argument),
    member(Variable, Bound),
    Argument == Variable.
fits(apart, _, _).

%   placed(+Bound, +Negation, +Goals0, -Goals): put Negation in the first place after which no goal binds its variables.

placed(Bound0, Negation, [Goal|Goals0], [Goal|Goals]) :-
    binds([Goal|Goals0], Negation, Bound0),
    !,
    term_variables(Bound0-Goal, Bound),
    placed(Bound, Negation, Goals0, Goals).
placed(_, Negation, Goals, [Negation|Goals]).

binds(Goals, Negation, Bound) :-
    term_variables(Bound-Negation, Extended),
    append(Bound, Unbound, Extended),
    member(Goal, Goals),
    fits(in_reach, Goal, Unbound).

%   Join the goals into a query that stops at the first proof of each example.

conjunction([Goal], _, Goal) :- !.
conjunction([Goal|Goals], Example, Query) :-
    conjunction(Goals, Example, Rest),
    (   Goal == Example
    ->  Query = (Goal, (Rest -> true))
    ;   Query = (Goal, Rest)
    ).
