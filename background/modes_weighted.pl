% The modes of the default recipe: the literals that its rules may use, besides the evidence that the model has.
% A --background file may declare more modes. modes_paper.pl explains the notation.

modeh(*, align(+word, +word)).

% A path ends in a link that is already there.
modeb(*, aw(+word, +word)).

% The steps of a path, each in both directions.
modeb(1, next(+word, -word)).       modeb(1, next(-word, +word)).
modeb(*, governs(+word, -word)).    modeb(1, governs(-word, +word)).
modeb(*, chunk(+word, -word)).      modeb(*, chunk(-word, +word)).
modeb(*, subj(+word, -word)).       modeb(*, subj(-word, +word)).
modeb(*, obj(+word, -word)).        modeb(*, obj(-word, +word)).
modeb(*, pp(+word, -word)).         modeb(*, pp(-word, +word)).
modeb(*, pcomp(+word, -word)).      modeb(*, pcomp(-word, +word)).
modeb(*, det(+word, -word)).        modeb(*, det(-word, +word)).
modeb(*, adj(+word, -word)).        modeb(*, adj(-word, +word)).
modeb(*, nn(+word, -word)).         modeb(*, nn(-word, +word)).
modeb(*, aux(+word, -word)).        modeb(*, aux(-word, +word)).
modeb(*, particle(+word, -word)).   modeb(*, particle(-word, +word)).
modeb(*, fixed(+word, -word)).      modeb(*, fixed(-word, +word)).

% Tests on a word.
modeb(1, free(+word)).
modeb(1, linked(+word)).
modeb(1, pos(+word, #tag)).
modeb(1, role(+word, #label)).
modeb(1, lemma(+word, #lemma)).
modeb(1, same_pos(+word, +word)).
modeb(1, shape(+word, #shape)).
