% The modes of the general rules, which know word order and the bare tree, and no label or word of any language.
% With gold, a pair's own rules may use them too. modes_paper.pl explains the notation.

modeh(*, align(+word, +word)).

% A path ends in a link that is already there.
modeb(*, aw(+word, +word)).

% The steps of a path, each in both directions.
modeb(1, next(+word, -word)).       modeb(1, next(-word, +word)).
modeb(*, governs(+word, -word)).    modeb(1, governs(-word, +word)).

% Tests on a word.
modeb(1, free(+word)).
modeb(1, linked(+word)).
