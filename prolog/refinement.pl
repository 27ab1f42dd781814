:- module(refinement,
          [ paths/3,                    % +Bottom, +MaxLength, -Paths
            branched/3,                 % +Part0, +Path, -Part
            touches/2,                  % +Part, +Path
            lifted/3                    % +Head, +Parts, -Clause
          ]).

/** <module> The steps by which a clause is made more specific

A _path_ is a literal of the bottom clause with the literals that lead from the head to its inputs. A clause grows by a
whole path at a time, so the search never has to pass through a literal that only pays off two steps later.

A body is a set of _parts_, which share no variable but the head's. A path either becomes a part of its own, or
_branches_ off a part with which it has a term in common. A path and a part are both
`part(Goals, Terms, Length, Required)`, where Terms are those that the head lacks.
*/

:- use_module(library(lists)).
:- use_module(library(pairs)).

:- set_prolog_flag(optimise, true).

%!  paths(+Bottom, +MaxLength, -Paths:list) is det.

paths(bottom(head(_, Given), Literals), MaxLength, Paths) :-
    findall(Term-Literal, link(Literals, Given, Term, Literal), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Links),
    findall(Path, path(Literals, Given, Links, MaxLength, Path), Paths).

link(Literals, Given, Term, Literal) :-
    member(Literal, Literals),
    Literal = literal(_, _, Outputs, use(_, AsLink, _)),
    AsLink >= 0,
    member(Term, Outputs),
    \+ memberchk(Term, Given).

path(Literals, Given, Links, MaxLength, part(Goals, Terms, Length, Required)) :-
    member(Last, Literals),
    Last = literal(Goal, Inputs, _, use(Depth, _, _)),
    Depth >= 0,
    routes(Inputs, Depth, [], Given-Links, [], Route),
    \+ memberchk(literal(Goal, _, _, _), Route),
    length([Last|Route], Length),
    Length =< MaxLength,
    gathered([Last|Route], Given, [], Goals, [], Terms, 0, Required).

%   routes(+Terms, +Depth, +Ahead, +Graph, +Route0, -Route) is nondet.
%   Route, last literal first, reaches each of Terms from the head within Depth steps, and never by way of Ahead.

routes([], _, _, _, Route, Route).
routes([Term|Terms], Depth, Ahead, Graph, Route0, Route) :-
    route(Term, Depth, Ahead, Graph, Route0, Route1),
    routes(Terms, Depth, Ahead, Graph, Route1, Route).

route(Term, _, _, Given-_, Route, Route) :-
    memberchk(Term, Given),
    !.
route(Term, Depth, Ahead, Graph, Route0, Route) :-
    Depth > 0,
    \+ memberchk(Term, Ahead),
    Graph = _-Links,
    memberchk(Term-Literals, Links),
    member(Literal, Literals),
    Literal = literal(Goal, Inputs, _, use(_, AsLink, _)),
    Above is min(Depth - 1, AsLink),
    routes(Inputs, Above, [Term|Ahead], Graph, Route0, Route1),
    (   memberchk(literal(Goal, _, _, _), Route1)
    ->  Route = Route1
    ;   Route = [Literal|Route1]
    ).

gathered([], _, Goals, Goals, Terms, Terms, Required, Required).
gathered([literal(Goal, _, Outputs, use(_, _, Own))|Route], Given, Goals0, Goals, Terms0, Terms, Required0, Required) :-
    others(Outputs, Given, Terms1, Terms0),
    Required1 is max(Required0, Own),
    gathered(Route, Given, [Goal|Goals0], Goals, Terms1, Terms, Required1, Required).

%   others(+Items, +Known, -New, ?Tail): New is the Items that are not Known, followed by Tail.

others([], _, Tail, Tail).
others([Item|Items], Known, New, Tail) :-
    (   memberchk(Item, Known)
    ->  New = Later
    ;   New = [Item|Later]
    ),
    others(Items, Known, Later, Tail).

%!  touches(+Part, +Path) is semidet.
%   Part and Path have a term in common that the head lacks.

touches(part(_, Terms, _, _), part(_, Others, _, _)) :-
    member(Term, Terms),
    memberchk(Term, Others),
    !.

%!  branched(+Part0, +Path, -Part) is semidet.
%   Part is Part0 with the goals of Path added. Fails if Part0 holds all of them already.

branched(part(Goals0, Terms0, _, Required0), part(More, MoreTerms, _, Own), part(Goals, Terms, Length, Required)) :-
    others(More, Goals0, New, []),
    New \== [],
    append(Goals0, New, Goals),
    others(MoreTerms, Terms0, Terms, Terms0),
    length(Goals, Length),
    Required is max(Required0, Own).

%!  lifted(+Head, +Parts, -Clause) is det.
%   Clause is `Head-Body`, with a variable for each term and a new one for each `any`. Parts share the head's variables
%   and no others.

lifted(head(Goal, _), Parts, Head-Body) :-
    lifted_goals([Goal], [], Shared, [Head], []),
    lifted_parts(Parts, Shared, Body).

lifted_parts([], _, []).
lifted_parts([part(Goals, _, _, _)|Parts], Shared, Body) :-
    lifted_goals(Goals, Shared, _, Body, Rest),
    lifted_parts(Parts, Shared, Rest).

lifted_goals([], Variables, Variables, Tail, Tail).
lifted_goals([Goal|Goals], Variables0, Variables, [Lifted|Body], Tail) :-
    lifted_goal(Goal, Variables0, Variables1, Lifted),
    lifted_goals(Goals, Variables1, Variables, Body, Tail).

lifted_goal(\+ Goal, Variables0, Variables, \+ Lifted) :-
    !,
    lifted_goal(Goal, Variables0, Variables, Lifted).
lifted_goal(Goal, Variables0, Variables, Lifted) :-
    Goal =.. [Name|Arguments],
    lifted_arguments(Arguments, Variables0, Variables, Open),
    Lifted =.. [Name|Open].

lifted_arguments([], Variables, Variables, []).
lifted_arguments([Argument|Arguments], Variables0, Variables, [Lifted|Open]) :-
    (   atomic(Argument)
    ->  Lifted = Argument,
        Variables1 = Variables0
    ;   Argument = any(_)
    ->  Variables1 = Variables0
    ;   memberchk(Argument-Lifted, Variables0)
    ->  Variables1 = Variables0
    ;   Variables1 = [Argument-Lifted|Variables0]
    ),
    lifted_arguments(Arguments, Variables1, Variables, Open).
