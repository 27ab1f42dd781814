% Word alignment rules, learned by ilpalign. This file is yours to edit: the next run uses it as it stands.
%
% E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. Links
% start from the anchors, and each round adds those that the rules support.
%
% The counts are from 500 sentence pairs, in which the rules added 1,683 links to 3,763 anchors. A link counts for every
% rule that held when it was made.
% Most rules also test plausible(E, F), which is defined at the end.

:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.


% ── Isomorphic rules: both languages reach a link by the same path (44) ───────────────────────────────────────────────

% E and F are the determiners of linked words.
% links 366
align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked complements.
% links 171
align(E, F) :- pcomp(E, E2), pcomp(F, F2), aw(E2, F2), plausible(E, F).

% E and F are the prepositions of linked words.
% links 126
align(E, F) :- pp(E2, E), pp(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked prepositional objects.
% links 51
align(E, F) :- pp(E, E2), pcomp(E2, E3), pp(F, F2), pcomp(F2, F3), aw(E3, F3), plausible(E, F).

% E and F have linked subjects.
% links 41
align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2), plausible(E, F).

% E and F are the subjects of linked words.
% links 39
align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked adjectives.
% links 36
align(E, F) :- adj(E, E2), adj(F, F2), aw(E2, F2), plausible(E, F).

% E is the determiner of a word that is the complement of a word that is linked to the word whose complement is the word
% whose determiner is F.
% links 36
align(E, F) :- pcomp(E2, E3), det(E3, E), pcomp(F2, F3), det(F3, F), aw(E2, F2), plausible(E, F).

% E and F are the markers of linked words.
% links 31
align(E, F) :- mark(E2, E), mark(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked objects.
% links 29
align(E, F) :- obj(E, E2), obj(F, F2), aw(E2, F2), plausible(E, F).

% E and F are the prepositional objects of linked words.
% links 27
align(E, F) :- pp(E2, E3), pcomp(E3, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), plausible(E, F).

% E and F are the conjunctions of linked words.
% links 27
align(E, F) :- cc(E2, E), cc(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked adverbs.
% links 24
align(E, F) :- adv(E, E2), adv(F, F2), aw(E2, F2), plausible(E, F).

% E and F have linked conjunctions.
% links 21
align(E, F) :- cc(E, E2), cc(F, F2), aw(E2, F2), plausible(E, F).

% E and F are the adverbs of linked words.
% links 18
align(E, F) :- adv(E2, E), adv(F2, F), aw(E2, F2), plausible(E, F).

% E and F are the adjectives of linked words.
% links 17
align(E, F) :- adj(E2, E), adj(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked predicates.
% links 16
align(E, F) :- pred(E, E2), pred(F, F2), aw(E2, F2), plausible(E, F).

% E is the conjunction of a word that is the later conjunct of a word that is linked to the word whose later conjunct is
% the word whose conjunction is F.
% links 15
align(E, F) :- conj(E2, E3), cc(E3, E), conj(F2, F3), cc(F3, F), aw(E2, F2), plausible(E, F).

% The conjunction of the later conjunct of E is linked to the conjunction of the later conjunct of F.
% links 15
align(E, F) :- conj(E, E2), cc(E2, E3), conj(F, F2), cc(F2, F3), aw(E3, F3), plausible(E, F).

% E and F are the complements of linked words.
% links 14
align(E, F) :- pcomp(E2, E), pcomp(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked determiners.
% links 14
align(E, F) :- det(E, E2), det(F, F2), aw(E2, F2), plausible(E, F).

% E and F have linked prepositions.
% links 14
align(E, F) :- pp(E, E2), pp(F, F2), aw(E2, F2), plausible(E, F).

% The determiner of the complement of E is linked to the determiner of the complement of F.
% links 14
align(E, F) :- pcomp(E, E2), det(E2, E3), pcomp(F, F2), det(F2, F3), aw(E3, F3), plausible(E, F).

% E and F are the auxiliary verbs of linked words.
% links 14
align(E, F) :- aux(E2, E), aux(F2, F), aw(E2, F2), plausible(E, F).

% The subject of the word whose auxiliary verb is E is linked to the subject of the word whose auxiliary verb is F.
% links 11
align(E, F) :- aux(E2, E), subj(E2, E3), aux(F2, F), subj(F2, F3), aw(E3, F3), plausible(E, F).

% The subject of the word whose adverb is E is linked to the subject of the word whose adverb is F.
% links 10
align(E, F) :- adv(E2, E), subj(E2, E3), adv(F2, F), subj(F2, F3), aw(E3, F3), plausible(E, F).

% E and F are the complement clauses of linked words.
% links 9
align(E, F) :- comp(E2, E), comp(F2, F), aw(E2, F2), plausible(E, F).

% E is the subject of a word that is the relative clause of a word that is linked to the word whose relative clause is
% the word whose subject is F.
% links 8
align(E, F) :- relcl(E2, E3), subj(E3, E), relcl(F2, F3), subj(F3, F), aw(E2, F2), plausible(E, F).

% E and F are the objects of linked words.
% links 7
align(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked later conjuncts.
% links 7
align(E, F) :- conj(E, E2), conj(F, F2), aw(E2, F2), plausible(E, F).

% E and F are the later conjuncts of linked words.
% links 7
align(E, F) :- conj(E2, E), conj(F2, F), aw(E2, F2), plausible(E, F).

% The subject of the word whose marker is E is linked to the subject of the word whose marker is F.
% links 7
align(E, F) :- mark(E2, E), subj(E2, E3), mark(F2, F), subj(F2, F3), aw(E3, F3), plausible(E, F).

% E and F have linked auxiliary verbs.
% links 6
align(E, F) :- aux(E, E2), aux(F, F2), aw(E2, F2), plausible(E, F).

% E and F have linked numerals.
% links 5
align(E, F) :- num(E, E2), num(F, F2), aw(E2, F2), plausible(E, F).

% E and F have linked complement clauses.
% links 5
align(E, F) :- comp(E, E2), comp(F, F2), aw(E2, F2), plausible(E, F).

% The preposition of the word whose subject is E is linked to the preposition of the word whose subject is F.
% links 5
align(E, F) :- subj(E2, E), pp(E2, E3), subj(F2, F), pp(F2, F3), aw(E3, F3), plausible(E, F).

% The object of the word whose subject is E is linked to the object of the word whose subject is F.
% links 4
align(E, F) :- subj(E2, E), obj(E2, E3), subj(F2, F), obj(F2, F3), aw(E3, F3), plausible(E, F).

% The subject of the word whose object is E is linked to the subject of the word whose object is F.
% links 3
align(E, F) :- obj(E2, E), subj(E2, E3), obj(F2, F), subj(F2, F3), aw(E3, F3), plausible(E, F).

% E is the adjective of a word that is the complement of a word that is linked to the word whose complement is the word
% whose adjective is F.
% links 3
align(E, F) :- pcomp(E2, E3), adj(E3, E), pcomp(F2, F3), adj(F3, F), aw(E2, F2), plausible(E, F).

% The subject of the word whose predicate is E is linked to the subject of the word whose predicate is F.
% links 3
align(E, F) :- pred(E2, E), subj(E2, E3), pred(F2, F), subj(F2, F3), aw(E3, F3), plausible(E, F).

% The complement clause of the word whose subject is E is linked to the complement clause of the word whose subject is
% F.
% links 3
align(E, F) :- subj(E2, E), comp(E2, E3), subj(F2, F), comp(F2, F3), aw(E3, F3), plausible(E, F).

% E and F are the numerals of linked words.
% links 2
align(E, F) :- num(E2, E), num(F2, F), aw(E2, F2), plausible(E, F).

% E and F are the predicates of linked words.
% links 2
align(E, F) :- pred(E2, E), pred(F2, F), aw(E2, F2), plausible(E, F).

% The later conjunct of the word whose later conjunct is E is linked to the later conjunct of the word whose later
% conjunct is F.
% links 1
align(E, F) :- conj(E2, E), conj(E2, E3), conj(F2, F), conj(F2, F3), aw(E3, F3), plausible(E, F).


% ── Non-isomorphic rules: the two languages reach a link by different paths (8) ───────────────────────────────────────

% E is the possessor of a word that is linked to the word whose determiner is F.
% links 19
align(E, F) :- poss(E2, E), det(F2, F), aw(E2, F2), plausible(E, F).

% The subject of the word whose auxiliary verb is E is linked to the subject of F.
% links 14
align(E, F) :- aux(E2, E), subj(E2, E3), subj(F, F2), aw(E3, F2), plausible(E, F).

% The object of E is linked to the prepositional object of F.
% links 12
align(E, F) :- obj(E, E2), pp(F, F2), pcomp(F2, F3), aw(E2, F3), plausible(E, F).

% The noun modifier of E is linked to the prepositional object of F.
% links 9
align(E, F) :- nn(E, E2), pp(F, F2), pcomp(F2, F3), aw(E2, F3), plausible(E, F).

% E is the noun modifier of a word that is linked to the word whose prepositional object is F.
% links 9
align(E, F) :- nn(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), plausible(E, F).

% The noun modifier of E is linked to the adjective of F.
% links 3
align(E, F) :- nn(E, E2), adj(F, F2), aw(E2, F2), plausible(E, F).

% The adverb of the word whose auxiliary verb is E is linked to the adverb of the word whose adverb is F.
% links 2
align(E, F) :- aux(E2, E), adv(E2, E3), adv(F2, F), adv(F2, F3), aw(E3, F3), plausible(E, F).

% The numeral of E is linked to the word whose noun modifier is F.
% links 0
align(E, F) :- num(E, E2), nn(F2, F), aw(E2, F2), plausible(E, F).


% ── Word order: the words stand beside a link (3) ─────────────────────────────────────────────────────────────────────

% E and F have linked right neighbours.
% links 706
align(E, F) :- next(E, E2), next(F, F2), aw(E2, F2), plausible(E, F).

% E and F have linked left neighbours.
% links 551
align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), plausible(E, F).

% E and F have linked second left neighbours.
% links 314
align(E, F) :- next(E2, E3), next(E3, E), next(F2, F3), next(F3, F), aw(E2, F2), plausible(E, F).


% The test of every rule that was learned from anchors: neither word has a link yet, and the lexicon has nothing
% against the pair. Without likely/3 the rules link more words, and more of them wrongly.
plausible(E, F) :- free(E), free(F), likely(E, F, low).
