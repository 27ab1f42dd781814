% The modes of the paper recipe: the literals that its rules may use. A --background file may declare more.
%
% + is a variable that the rule has already, - a new one, and # a constant. * lets the search follow every answer.

modeh(*, align(+word, +word)).

% Every rule tests a link that is already there.
modeb(*, aw(+word, +word)).

% The path to that link: each relation from governor to dependent, and back.
modeb(*, subj(+word, -word)).      modeb(*, subj(-word, +word)).
modeb(*, obj(+word, -word)).       modeb(*, obj(-word, +word)).
modeb(*, iobj(+word, -word)).      modeb(*, iobj(-word, +word)).
modeb(*, pred(+word, -word)).      modeb(*, pred(-word, +word)).
modeb(*, pp(+word, -word)).        modeb(*, pp(-word, +word)).
modeb(*, pcomp(+word, -word)).     modeb(*, pcomp(-word, +word)).
modeb(*, det(+word, -word)).       modeb(*, det(-word, +word)).
modeb(*, poss(+word, -word)).      modeb(*, poss(-word, +word)).
modeb(*, num(+word, -word)).       modeb(*, num(-word, +word)).
modeb(*, adj(+word, -word)).       modeb(*, adj(-word, +word)).
modeb(*, nn(+word, -word)).        modeb(*, nn(-word, +word)).
modeb(*, adv(+word, -word)).       modeb(*, adv(-word, +word)).
modeb(*, aux(+word, -word)).       modeb(*, aux(-word, +word)).
modeb(*, mark(+word, -word)).      modeb(*, mark(-word, +word)).
modeb(*, comp(+word, -word)).      modeb(*, comp(-word, +word)).
modeb(*, advcl(+word, -word)).     modeb(*, advcl(-word, +word)).
modeb(*, relcl(+word, -word)).     modeb(*, relcl(-word, +word)).
modeb(*, conj(+word, -word)).      modeb(*, conj(-word, +word)).
modeb(*, cc(+word, -word)).        modeb(*, cc(-word, +word)).

% Word order is searched apart, or it would explain most links before any syntactic rule was tried.
modeb(1, next(+word, -word)).      modeb(1, next(-word, +word)).

% Tests on the two words to be linked. Like the evidence behind the anchors, they are used only with gold: a search
% on anchors would learn from them which words tend to be anchors, and no more.
modeb(1, pos(+word, #tag)).
modeb(1, same_pos(+word, +word)).
