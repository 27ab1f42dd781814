% The meaning of a rule file, as plainly as Prolog can say it. The tests hold the Python loop to this.
:- op(700, xfx, ::).

main :-
    forall((anchor(E, F), \+ block(E, F)), link(E, F, 0)),
    rounds(1).

rounds(Round) :-
    abolish_all_tables,
    findall(E-F-Sum, (word_pair(E, F), \+ aw(E, F), \+ block(E, F), sum(E, F, Sum)), Open),
    findall(E-F, (member(E-F-Sum, Open), once((align(E, F) ; wins(E-F-Sum, Open)))), New),
    forall(member(E-F, New), link(E, F, Round)),
    ( New == [] -> true ; Next is Round + 1, rounds(Next) ).

% A weight is read after its body has run, which binds the S of `S :: align(E, F) :- statistics(E, F, S).`
% Where the statistics do not know the two words, that rule adds nothing.
sum(E, F, Sum) :-
    aggregate_all(sum(Units), (clause(Weight :: align(E, F), Body), once(Body), Units is round(1000 * Weight)), Sum).

wins(E-F-Sum, Open) :-
    ( catch(setting(threshold, Threshold), _, fail) -> true ; Threshold = 0 ),
    Sum > round(1000 * Threshold),
    \+ ( member(E2-F2-More, Open), More > Sum, ( E2 == E ; F2 == F ) ).

link(E, F, Round) :-
    assertz(aw(E, F)),
    word_at(E, Pair, I), word_at(F, Pair, J),
    format("~w ~w ~w ~w~n", [Pair, I, J, Round]).
