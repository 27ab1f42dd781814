% The general rules of ilpalign, which the search learned from the gold links of six language pairs together.
%
% E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. Links
% start from the anchors, and each round adds those that the rules support. The weights of the rules that hold for two
% words are summed. The words are linked if the sum is above the threshold and no rival has more.

:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.

setting(threshold, 4.94).
setting(even, 5.06).


% ── Word statistics ───────────────────────────────────────────────────────────────────────────────────────────────────

% What the corpus says of the two words and their places, in log odds.
S :: align(E, F) :- statistics(E, F, S).


% ── General rules: the same for every language pair ───────────────────────────────────────────────────────────────────

% less likely: the source word has a link already
-1.14 :: align(E, F) :- linked(E).

% less likely: the target word has a link already
-1.14 :: align(E, F) :- linked(F).

% word ↔ word + right neighbour
2.25 :: align(E, F) :- next(F2, F), aw(E, F2), free(F).

% word + right neighbour ↔ word
2.25 :: align(E, F) :- next(E2, E), aw(E2, F), free(E).

% word ↔ word + left neighbour
2.13 :: align(E, F) :- next(F, F2), aw(E, F2), free(F).

% word + left neighbour ↔ word
2.13 :: align(E, F) :- next(E, E2), aw(E2, F), free(E).

% word ↔ word + dependent
1.27 :: align(E, F) :- governs(F2, F), aw(E, F2), free(F).

% word + dependent ↔ word
1.27 :: align(E, F) :- governs(E2, E), aw(E2, F), free(E).

% word ↔ word + governor
0.92 :: align(E, F) :- governs(F, F2), aw(E, F2), free(F).

% word + governor ↔ word
0.92 :: align(E, F) :- governs(E, E2), aw(E2, F), free(E).

% left neighbour ↔ right neighbour
0.82 :: align(E, F) :- next(E, E2), next(F2, F), aw(E2, F2).

% right neighbour ↔ left neighbour
0.82 :: align(E, F) :- next(E2, E), next(F, F2), aw(E2, F2).

% governor ↔ governor
0.55 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2).

% dependent ↔ dependent
0.38 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2).
