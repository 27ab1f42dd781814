% Relations and modes for subtree rules. E is a node of the source tree and F one of the target tree, word or phrase.
% The trees supply pos/2, dep/3, and form/2 and lemma/2 for words. docs/subtrees.md lists the evidence on node pairs.

% child(Parent, Child)
child(P, C) :- dep(P, C, _).

% category(Node, Label): a phrase's category or a word's tag, in lower case.
category(N, Label) :- pos(N, Label).

% role(Node, Label): the label of the edge from its parent.
role(N, Label) :- dep(_, N, Label).

% is_phrase(Node), is_word(Node), is_root(Node)
is_phrase(N) :- child(N, _).
is_word(N) :- pos(N, _), \+ is_phrase(N).
is_root(N) :- pos(N, _), \+ child(_, N).

% only_child(Node): its parent has the same words.
has_sibling(N) :- child(P, N), child(P, Other), N \== Other.
only_child(N) :- child(_, N), \+ has_sibling(N).

% head_child(Parent, Child)
head_child(P, C) :- dep(P, C, hd).

% The modes of the search: + is a variable that the rule has already, - a new one, and # a constant.
modeh(*, align(+source, +target)).

modeb(1, child(-source, +source)).      modeb(1, child(-target, +target)).
modeb(*, child(+source, -source)).      modeb(*, child(+target, -target)).
modeb(1, category(+source, #label)).    modeb(1, category(+target, #label)).
modeb(1, role(+source, #label)).        modeb(1, role(+target, #label)).
modeb(1, is_word(+source)).             modeb(1, is_word(+target)).
modeb(1, is_phrase(+source)).           modeb(1, is_phrase(+target)).
modeb(1, is_root(+source)).             modeb(1, is_root(+target)).
modeb(1, only_child(+source)).          modeb(1, only_child(+target)).

modeb(*, overlap(+source, +target, #level)).
modeb(*, fit(+source, +target, #level)).
modeb(*, source_covered(+source, +target, #level)).
modeb(*, target_covered(+source, +target, #level)).
modeb(*, lowest_for_source(+source, +target, #level)).
modeb(*, lowest_for_target(+source, +target, #level)).
modeb(*, like_length(+source, +target, #level)).
modeb(1, best_for_source(+source, +target)).
modeb(1, best_for_target(+source, +target)).
modeb(1, firsts_linked(+source, +target)).
modeb(1, lasts_linked(+source, +target)).
modeb(1, heads_linked(+source, +target)).
