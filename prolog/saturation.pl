:- module(saturation,
          [ bottom_clause/4             % +Db, +HeadTemplate, +Example, -Bottom
          ]).

/** <module> The bottom clause: all that the modes allow to be said of one example

It is built in layers. The first holds the literals over the head's terms, and their outputs are the inputs of the
second. It stays ground; refinement.pl turns terms into variables.
*/

:- use_module(library(lists)).
:- use_module(modes).

:- set_prolog_flag(optimise, true).

%!  bottom_clause(+Db, +HeadTemplate, +Example, -Bottom) is det.
%   Bottom is `bottom(Head, Literals)`.

bottom_clause(Db, Template, Example, bottom(Head, Literals)) :-
    head_literal(Template, Example, Head),
    Head = head(_, Terms),
    sort(Terms, Fresh),
    layers(Fresh, Fresh, 0, Db, Literals).

layers([], _, _, _, []) :- !.
layers(Fresh, Known0, Depth, Db, Literals) :-
    findall(Call-Literal, literal(Db, Fresh, Known0, Depth, Call, Literal), Found),
    sort(Found, Distinct),
    recalled(Distinct, none, 0, Layer),
    new_terms(Layer, Known0, Known, [], Next),
    append(Layer, Deeper, Literals),
    Below is Depth + 1,
    layers(Next, Known, Below, Db, Deeper).

%   Find a true literal with a Fresh input. Its other inputs are checked afterwards, which saves trying each tuple.

literal(Db, Fresh, Known, Depth, Call, Literal) :-
    member(Term, Fresh),
    step(Db, Term, Depth, Known, Call, Literal),
    Call = call(_, Inputs, _),
    (   Inputs = [_]
    ->  true
    ;   all_known(Inputs, Known)
    ).

all_known([], _).
all_known([Term|Terms], Known) :-
    memberchk(Term, Known),
    all_known(Terms, Known).

%   recalled(+Answers, +LastCall, +Count, -Literals): keep at most Recall answers to each call.

recalled([], _, _, []).
recalled([Call-Literal|Answers], Last, Count0, Literals) :-
    (   Call == Last
    ->  Count is Count0 + 1
    ;   Count = 1
    ),
    Call = call(_, _, Recall),
    (   Recall \== inf, Count > Recall
    ->  Literals = Later
    ;   Literals = [Literal|Later]
    ),
    recalled(Answers, Call, Count, Later).

new_terms([], Known, Known, Fresh, Fresh).
new_terms([literal(_, _, Outputs, _)|Literals], Known0, Known, Fresh0, Fresh) :-
    met(Outputs, Known0, Known1, Fresh0, Fresh1),
    new_terms(Literals, Known1, Known, Fresh1, Fresh).

met([], Known, Known, Fresh, Fresh).
met([Term|Terms], Known0, Known, Fresh0, Fresh) :-
    (   memberchk(Term, Known0)
    ->  met(Terms, Known0, Known, Fresh0, Fresh)
    ;   met(Terms, [Term|Known0], Known, [Term|Fresh0], Fresh)
    ).
