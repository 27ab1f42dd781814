:- module(scoring,
          [ scorer/3,                   % +Settings, +Negatives, -Scorer
            score/5,                    % +Scorer, +P, +N, +Length, -Score
            bound/4,                    % +Scorer, +P, +Length, -Bound
            acceptable/3                % +Scorer, +P, +N
          ]).

/** <module> How good a clause is, and how good its refinements can become

P is the weight of the examples that a clause covers on the side that it predicts, and N that on the other side.
L is its length, head included. From every score, `cost` is subtracted for each literal of the body.

| evalfn        | score                                                                                  |
| `coverage`    | P - N                                                                                  |
| `compression` | P - N - L + 1                                                                          |
| `laplace`     | (P + 1) / (P + N + 2)                                                                  |
| `posonly`     | ln P - ln((N + 1) / (All + 2)) - L / P, where the negatives are All random tuples      |
| `gain`        | (P - N)^2 / (P + N + smoothing), with the sign of P - N: a Newton step's fall in loss  |
*/

:- set_prolog_flag(optimise, true).

%!  scorer(+Settings:dict, +Negatives:nonneg, -Scorer) is det.
%   Gather the settings that scoring needs. Negatives is the weight of all negative examples.

scorer(Settings, Negatives, scorer(Formula, Cost, MinPos, MinAcc, Noise)) :-
    _{evalfn: Name, smoothing: Smoothing, cost: Cost, minpos: Least, minacc: MinAcc, noise: Noise} :< Settings,
    MinPos is max(1, Least),
    formula(Name, Negatives, Smoothing, Formula).

formula(coverage, _, _, coverage).
formula(compression, _, _, compression).
formula(laplace, _, _, laplace).
formula(posonly, All, _, posonly(All)).
formula(gain, _, Smoothing, gain(Smoothing)).

%!  score(+Scorer, +P:positive_integer, +N, +Length, -Score:float) is det.

score(scorer(Formula, Cost, _, _, _), P, N, Length, Score) :-
    value(Formula, P, N, Length, Value),
    Score is float(Value - Cost * (Length - 1)).

value(coverage, P, N, _, Value) :- Value is P - N.
value(compression, P, N, L, Value) :- Value is P - N - L + 1.
value(laplace, P, N, _, Value) :- Value is (P + 1) / (P + N + 2).
value(posonly(All), P, N, L, Value) :- Value is log(P) - log((N + 1) / (All + 2)) - L / P.
value(gain(Smoothing), P, N, _, Value) :- Value is (P - N) * abs(P - N) / (P + N + Smoothing).

%!  bound(+Scorer, +P, +Length, -Bound:float) is semidet.
%   Bound is the highest score of any clause of at least this Length that covers at most P: the score with N = 0.
%   Fails if no such clause can be acceptable.

bound(Scorer, P, Length, Bound) :-
    Scorer = scorer(_, _, MinPos, _, _),
    P >= MinPos,
    score(Scorer, P, 0, Length, Bound).

%!  acceptable(+Scorer, +P, +N) is semidet.

acceptable(scorer(_, _, MinPos, MinAcc, Noise), P, N) :-
    P >= MinPos,
    P / (P + N) >= MinAcc,
    (   Noise == inf
    ->  true
    ;   N =< Noise
    ).
