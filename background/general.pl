% Relations that need no knowledge of a scheme's labels.

% governs(Governor, Dependent): a dependency with any label.
governs(H, D) :- dep(H, D, _).

% role(Word, Label): the label by which a word hangs on its governor.
role(W, Label) :- dep(_, W, Label).

% sibling(Word, Other): two words with one governor.
sibling(A, B) :- governs(H, A), governs(H, B), A \== B.

% root(Word): the top of a tree. A sentence may have several.
root(W) :- governs(W, _), \+ governs(_, W).

% unattached(Word): a word outside every tree, as all the words of an unparsed sentence are.
unattached(W) :- scheme(W, _), \+ governs(_, W), \+ governs(W, _).

% first(Word), last(Word): the first or the last word of its sentence.
first(W) :- scheme(W, _), \+ next(_, W).
last(W) :- scheme(W, _), \+ next(W, _).

% linked(Word): the opposite of free/1.
linked(E) :- aw(E, _).
linked(F) :- aw(_, F).

% same_pos(SourceWord, TargetWord): the two have the same UPOS tag.
same_pos(E, F) :- source(E), upos(E, Tag), upos(F, Tag), target(F).

% chunk(Content, Function): a content word and a function word that belongs to it.
chunk(C, F) :- det(C, F).
chunk(C, F) :- poss(C, F), upos(F, pron).
chunk(C, F) :- poss(C, F), upos(F, det).
chunk(C, F) :- pcomp(F, C).
chunk(C, F) :- aux(C, F).
chunk(C, F) :- mark(C, F).
chunk(C, F) :- particle(C, F).
chunk(C, F) :- pred(F, C).
