% The modes of a language pair's grammar. A --background file may declare more. modes_paper.pl explains the notation.

modeh(*, align(+word, +word)).

% The steps of a path: each relation from governor to dependent, and back.
modeb(*, subj(+word, -word)).         modeb(*, subj(-word, +word)).
modeb(*, obj(+word, -word)).          modeb(*, obj(-word, +word)).
modeb(*, iobj(+word, -word)).         modeb(*, iobj(-word, +word)).
modeb(*, pred(+word, -word)).         modeb(*, pred(-word, +word)).
modeb(*, pp(+word, -word)).           modeb(*, pp(-word, +word)).
modeb(*, pcomp(+word, -word)).        modeb(*, pcomp(-word, +word)).
modeb(*, det(+word, -word)).          modeb(*, det(-word, +word)).
modeb(*, poss(+word, -word)).         modeb(*, poss(-word, +word)).
modeb(*, num(+word, -word)).          modeb(*, num(-word, +word)).
modeb(*, adj(+word, -word)).          modeb(*, adj(-word, +word)).
modeb(*, nn(+word, -word)).           modeb(*, nn(-word, +word)).
modeb(*, name_part(+word, -word)).    modeb(*, name_part(-word, +word)).
modeb(*, appos(+word, -word)).        modeb(*, appos(-word, +word)).
modeb(*, adv(+word, -word)).          modeb(*, adv(-word, +word)).
modeb(*, neg(+word, -word)).          modeb(*, neg(-word, +word)).
modeb(*, aux(+word, -word)).          modeb(*, aux(-word, +word)).
modeb(*, mark(+word, -word)).         modeb(*, mark(-word, +word)).
modeb(*, particle(+word, -word)).     modeb(*, particle(-word, +word)).
modeb(*, expl(+word, -word)).         modeb(*, expl(-word, +word)).
modeb(*, comp(+word, -word)).         modeb(*, comp(-word, +word)).
modeb(*, advcl(+word, -word)).        modeb(*, advcl(-word, +word)).
modeb(*, relcl(+word, -word)).        modeb(*, relcl(-word, +word)).
modeb(*, conj(+word, -word)).         modeb(*, conj(-word, +word)).
modeb(*, cc(+word, -word)).           modeb(*, cc(-word, +word)).
modeb(*, fixed(+word, -word)).        modeb(*, fixed(-word, +word)).

% What a word is.
modeb(1, upos(+word, #tag)).
modeb(*, xpos(+word, #tag)).
modeb(*, feat(+word, #feature, #value)).
modeb(1, lemma(+word, #lemma)).

% What a word lacks.
modeb(1, \+ subj(+word, -word)).
modeb(1, \+ obj(+word, -word)).
modeb(1, \+ pp(+word, -word)).
modeb(1, \+ det(+word, -word)).
modeb(1, \+ poss(+word, -word)).
modeb(1, \+ adj(+word, -word)).
modeb(1, \+ nn(+word, -word)).
modeb(1, \+ adv(+word, -word)).
modeb(1, \+ neg(+word, -word)).
modeb(1, \+ aux(+word, -word)).
modeb(1, \+ mark(+word, -word)).
modeb(1, \+ particle(+word, -word)).
modeb(1, \+ expl(+word, -word)).
modeb(1, \+ pcomp(-word, +word)).
