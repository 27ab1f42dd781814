:- module(search,
          [ best_clauses/3              % +Lattice:dict, +Bottom, -Best
          ]).

/** <module> Best-first search of the lattice between the empty body and a bottom clause

A node is `node(Parts, Length, For, Against, P, N)`: its parts, the newest first; its length with the head; the
examples that it covers on the side that it predicts and on the other; and their weights.

The children of a node are sorted by score, and each may be combined only with the newest parts of those after it. So
no body is met twice, the most promising child has the most to choose from, and a part that is pruned under a node is
pruned under all its descendants.

The best clauses so far are `best(ToBeat, Ranked)`, where Ranked holds `Rank-Node`, best first.
*/

:- use_module(library(apply)).
:- use_module(library(heaps)).
:- use_module(library(lists)).
:- use_module(bitsets).
:- use_module(coverage).
:- use_module(refinement).
:- use_module(scoring).

:- set_prolog_flag(optimise, true).

%!  best_clauses(+Lattice:dict, +Bottom, -Best:list) is det.
%   Best has up to `per_seed` terms `Clause-cover(For, Against)`, best first, with covers that are unlike each other
%   and not among `taken`. Lattice has the settings, and:
%
%     - db, scorer
%     - side: `positive` or `negative`, the side that the clauses predict
%     - for, against: the weights of that side and of the other, as planes
%     - required: 1 if a body needs a required literal, else 0
%     - taken: the covers of the clauses that were kept before

best_clauses(Lattice0, Bottom, Best) :-
    Bottom = bottom(Head, _),
    MaxBody is Lattice0.clauselength - 1,
    paths(Bottom, MaxBody, Paths),
    Lattice = Lattice0.put(head, Head),
    tie_break(Lattice.minscore, Lattice.clauselength + 1, Floor),
    first_nodes(Paths, Lattice, Floor, Starts, Helpers),
    empty_heap(Empty),
    opened(Starts, Helpers, Lattice, Empty-best(Floor, []), Agenda-Best0),
    length(Paths, Tried),
    searched(Agenda, Tried, Lattice, Best0, best(_, Ranked)),
    maplist(found(Head), Ranked, Best).

found(Head, _-node(Newest, _, For, Against, _, _), Clause-cover(For, Against)) :-
    reverse(Newest, Growing),
    findall(Part, member(growing(Part, _, _), Growing), Parts),
    lifted(Head, Parts, Clause).

%   Rank is Score, lowered just enough that the shorter of two clauses with one score ranks higher.

tie_break(Score, Length, Rank) :-
    Rank is Score - Length * 1.0e-9.

%!  searched(+Agenda, +Tried, +Lattice, +Best0, -Best) is det.
%   Expand the best open node, until none is left or `nodes` clauses have been tried.

searched(Agenda0, Tried0, Lattice, Best0, Best) :-
    Tried0 < Lattice.nodes,
    get_from_heap(Agenda0, _, open(Node, Siblings), Agenda1),
    !,
    Best0 = best(ToBeat, _),
    (   improvable(Node, Lattice, ToBeat)
    ->  combinations(Siblings, Node, Lattice, ToBeat, Unsorted),
        sort(1, @>=, Unsorted, Children),
        opened(Children, [], Lattice, Agenda1-Best0, State),
        branches(Node, Lattice, ToBeat, Branches, Count),
        foldl(opened_node(Lattice, Siblings), Branches, State, Agenda-Best1),
        length(Siblings, Combined),
        Tried is Tried0 + Combined + Count,
        searched(Agenda, Tried, Lattice, Best1, Best)
    ;   searched(Agenda1, Tried0, Lattice, Best0, Best)
    ).
searched(_, _, _, Best, Best).

improvable(node(_, Length, _, Against, P, _), Lattice, ToBeat) :-
    Against =\= 0,
    Length < Lattice.clauselength,
    Longer is Length + 1,
    promising(Lattice.scorer, P, Longer, ToBeat).

promising(Scorer, P, Length, ToBeat) :-
    bound(Scorer, P, Length, Bound),
    tie_break(Bound, Length, Rank),
    Rank > ToBeat.

%   first_nodes(+Paths, +Lattice, +ToBeat, -Starts, -Helpers)
%   One node for each path. Starts are clauses in their own right. Helpers lack a required literal, and only serve
%   to be combined with one of the Starts, so they are tried on no other examples than theirs.

first_nodes(Paths, Lattice, ToBeat, Starts, Helpers) :-
    partition(starts_a_body(Lattice.required), Paths, Starting, Helping),
    append(Starting, Helping, Ordered),
    single_paths(Starting, Ordered, node([], 1, -1, -1, _, _), Lattice, ToBeat, Starts),
    (   Starts == []
    ->  Helpers = []
    ;   foldl(united, Starts, 0-0, For-Against),
        single_paths(Helping, Helping, node([], 1, For, Against, _, _), Lattice, ToBeat, Nodes),
        maplist(helper, Nodes, Helpers)
    ).

united(_-node(_, _, For1, Against1, _, _), For0-Against0, For-Against) :-
    For is For0 \/ For1,
    Against is Against0 \/ Against1.

%   Give a helper an infinite N. It cannot stand alone, so a combination need not rule out more than it does.

helper(Rank-node(Parts, Length, For, Against, P, _), Rank-node(Parts, Length, For, Against, P, inf)).

starts_a_body(Needed, part(_, _, _, Required)) :-
    Required >= Needed.

single_paths(Paths, Ordered, Root, Lattice, ToBeat, Nodes) :-
    path_nodes(Paths, Ordered, Root, Lattice, ToBeat, Scored),
    sort(1, @>=, Scored, Sorted),
    (   Lattice.branches =:= 1
    ->  distinct_covers(Sorted, Nodes)
    ;   Nodes = Sorted
    ).

path_nodes([], _, _, _, _, []).
path_nodes([Path|Paths], [_|Later], Root, Lattice, ToBeat, Nodes) :-
    Path = part(_, _, Length, _),
    (   grown(growing(Path, 1, Later), Root, Length, Lattice, ToBeat, Node)
    ->  Nodes = [Node|More]
    ;   Nodes = More
    ),
    path_nodes(Paths, Later, Root, Lattice, ToBeat, More).

distinct_covers([], []).
distinct_covers([Node|Nodes], [Node|Distinct]) :-
    Node = _-node(_, _, For, Against, _, _),
    (   Nodes = [_-node(_, _, For, Against, _, _)|Later]
    ->  distinct_covers([Node|Later], [_|Distinct])
    ;   distinct_covers(Nodes, Distinct)
    ).

%   branches(+Node, +Lattice, +ToBeat, -Children, -Tried)
%   The newest part is `growing(Part, PathCount, Paths)`: any of Paths that touches it may branch off it.

branches(node([growing(Part, Count, Paths)|Older], Length, For, Against, _, _), Lattice, ToBeat, Children, Tried) :-
    Count < Lattice.branches,
    !,
    partition(touches(Part), Paths, Touching, Apart),
    length(Touching, Tried),
    branch_each(Touching, Apart, Part-Count, node(Older, Length, For, Against, _, _), Lattice, ToBeat, Children).
branches(_, _, _, [], 0).

branch_each([], _, _, _, _, _, []).
branch_each([Path|Paths], Apart, Part0-Count0, Parent, Lattice, ToBeat, Children) :-
    (   branched(Part0, Path, Part),
        Part0 = part(_, _, Length0, _),
        Part = part(_, _, Length, _),
        Added is Length - Length0,
        Count is Count0 + 1,
        append(Paths, Apart, Later),
        grown(growing(Part, Count, Later), Parent, Added, Lattice, ToBeat, Child)
    ->  Children = [Child|More]
    ;   Children = More
    ),
    branch_each(Paths, Apart, Part0-Count0, Parent, Lattice, ToBeat, More).

%   grown(+Growing, +Parent, +Added, +Lattice, +ToBeat, -Child) is semidet.
%   Child is Parent with one more part, or a longer one. No other step of the search looks at the facts.

grown(Growing, node(Parts, Length0, For0, Against0, _, _), Added, Lattice, ToBeat, Child) :-
    _{db: Db, head: Head, side: Side, clauselength: MaxLength, scorer: Scorer, for: Own, against: Other} :< Lattice,
    Length is Length0 + Added,
    Length =< MaxLength,
    Growing = growing(Part, _, _),
    lifted(Head, [Part], Clause),
    (   Side == positive
    ->  cover(Db, Clause, For0-Against0, For1-Against1)
    ;   cover(Db, Clause, Against0-For0, Against1-For1)
    ),
    scored([Growing|Parts], Length, For0, For1, Against0, Against1, weights(Scorer, Own, Other), ToBeat, Child).

%   combinations(+Siblings, +Node, +Lattice, +ToBeat, -Children)
%   Add each sibling's newest part to Node. That part and Node must each rule out something on the other side that
%   the other does not, unless a branch may yet make the part useful.

combinations(Siblings, Node, Lattice, ToBeat, Children) :-
    _{clauselength: MaxLength, branches: MaxPaths, scorer: Scorer, for: Own, against: Other} :< Lattice,
    combinations(Siblings, Node, MaxLength, MaxPaths, weights(Scorer, Own, Other), ToBeat, Children).

combinations([], _, _, _, _, _, []).
combinations([_-Sibling|Siblings], Node, MaxLength, MaxPaths, Weights, ToBeat, Children) :-
    Node = node(Parts, Length0, For0, Against0, _, N0),
    Sibling = node([Growing|_], _, For1, Against1, _, N1),
    Growing = growing(part(_, Terms, Added, _), _, _),
    Length is Length0 + Added,
    (   Length =< MaxLength,
        scored([Growing|Parts], Length, For0, For1, Against0, Against1, Weights, ToBeat, Child),
        Child = _-node(_, _, _, _, _, N),
        ( N < N0, N < N1 ; MaxPaths > 1, Terms \== [] )
    ->  Children = [Child|More]
    ;   Children = More
    ),
    combinations(Siblings, Node, MaxLength, MaxPaths, Weights, ToBeat, More).

%   Score the intersection of two covers. Fails early if neither the clause nor a refinement can rank above ToBeat.

scored(Parts, Length, For0, For1, Against0, Against1, weights(Scorer, Own, Other), ToBeat, Rank-Node) :-
    For is For0 /\ For1,
    weight(For, Own, P),
    promising(Scorer, P, Length, ToBeat),
    Against is Against0 /\ Against1,
    weight(Against, Other, N),
    score(Scorer, P, N, Length, Score),
    tie_break(Score, Length, Rank),
    Node = node(Parts, Length, For, Against, P, N).

%   opened(+Nodes, +Helpers, +Lattice, +State0, -State): put Nodes on the agenda. A state is Agenda-Best.

opened(Nodes, Helpers, Lattice, State0, State) :-
    append(Nodes, Helpers, Siblings),
    opened_each(Nodes, Siblings, Lattice, State0, State).

opened_each([], _, _, State, State).
opened_each([Node|Nodes], [_|Later], Lattice, State0, State) :-
    opened_node(Lattice, Later, Node, State0, State1),
    opened_each(Nodes, Later, Lattice, State1, State).

opened_node(Lattice, Siblings, Rank-Node, Agenda0-Best0, Agenda-Best) :-
    Priority is -Rank,
    add_to_heap(Agenda0, Priority, open(Node, Siblings), Agenda),
    (   improved(Best0, Rank-Node, Lattice, Better)
    ->  Best = Better
    ;   Best = Best0
    ).

improved(best(ToBeat0, Ranked0), Rank-Node, Lattice, best(ToBeat, Ranked)) :-
    Rank > ToBeat0,
    Node = node(_, _, For, Against, P, N),
    acceptable(Lattice.scorer, P, N),
    \+ memberchk(cover(For, Against), Lattice.taken),
    append(Ranked0, [Rank-Node], Unsorted),
    sort(1, @>=, Unsorted, Sorted),
    diverse(Sorted, Diverse),
    length(Full, Lattice.per_seed),
    (   append(Full, _, Diverse)
    ->  Ranked = Full,
        last(Full, ToBeat-_)
    ;   Ranked = Diverse,
        ToBeat = ToBeat0
    ).

%   Drop each clause that has three quarters of its examples covered by a better one.

diverse([], []).
diverse([Best|Others], [Best|Diverse]) :-
    exclude(mostly_within(Best), Others, Apart),
    diverse(Apart, Diverse).

mostly_within(_-node(_, _, Better, _, _, _), _-node(_, _, For, _, _, _)) :-
    4 * popcount(For /\ Better) >= 3 * popcount(For).
