% Helpers with which syntax.pl finds content words, whichever word a scheme makes the head of a phrase.

% ud_preposition(Noun, Preposition): UD hangs a preposition on its noun, or as a marker on its verb.
ud_preposition(N, P) :- dep(N, P, case), scheme(P, ud), \+ pos(P, part).
ud_preposition(V, P) :- dep(V, P, mark), scheme(P, ud), pos(P, adp).

% function_head(Function, Word): a determiner, auxiliary or marker that the scheme makes the head of its phrase.
function_head(H, D) :- dep(H, D, oc), scheme(D, tiger), pos(H, aux), \+ dep(D, _, sb).
function_head(H, D) :- dep(H, D, vobj), scheme(D, copenhagen).
function_head(H, D) :- dep(H, D, possd), scheme(D, copenhagen).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, det), \+ dep(H, _, possd).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, num).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, adj).

% content_head(Word, Content): the content word of the phrase that Word heads; "years" for "the" in "the two years".
content_head(W, W) :- scheme(W, tiger), \+ function_head(W, _).
content_head(W, W) :- scheme(W, copenhagen), \+ function_head(W, _).
content_head(W, C) :- function_head(W, D), content_head(D, C).

% content_dep(Governor, Dependent, Label): dep/3 with each end moved to its content word.
content_dep(H, D, Label) :- content_head(A, H), dep(A, B, Label), content_head(B, D), H \== D.
