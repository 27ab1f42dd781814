% Word alignment rules, learned by ilpalign. This file is yours to edit: the next run uses it as it stands.
%
% E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. Links
% start from the anchors, and each round adds those that the rules support. The weights of the rules that hold for two
% words are summed. The words are linked if the sum is above the threshold and no rival has more.
%
% A title reads source ↔ target. The counts are from 2,000 sentence pairs and the 28,669 links that this file gives
% them. A rule holds for two words, and so many percent of those are links, with a 95 % interval. It decides the links
% that would change without it. #12 is pair 12 of the text, the two words stand in brackets, and a tag such as ‹noun›
% stands for a rare word.

:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.

setting(threshold, 6.35).
setting(even, 6.5).


% ── Word statistics ───────────────────────────────────────────────────────────────────────────────────────────────────

% What the corpus says of the two words and their places, in log odds.
% Besides the 22,528 anchors, it decides 6,141.
S :: align(E, F) :- statistics(E, F, S).


% ── General rules: the same for every language pair ───────────────────────────────────────────────────────────────────

% less likely: the source word has a link already
% Holds 31,616 times; 5 % (5-5) are links. Decides 742. In the gold, 20 of 353 are links.
-1.38 :: align(E, F) :- linked(E).

% less likely: the target word has a link already
% Holds 20,880 times; 4 % (4-5) are links. Decides 356. In the gold, 10 of 290 are links.
-1.36 :: align(E, F) :- linked(F).

% word ↔ word + right neighbour
% Holds 6,795 times; 6 % (6-7) are links. Decides 110. In the gold, 6 of 81 are links.
2.09 :: align(E, F) :- next(F2, F), aw(E, F2), free(F).

% word + right neighbour ↔ word
% Holds 3,632 times; 9 % (8-10) are links. Decides 87. In the gold, 4 of 52 are links.
2.25 :: align(E, F) :- next(E2, E), aw(E2, F), free(E).

% word ↔ word + left neighbour
% Holds 7,216 times; 6 % (5-7) are links. Decides 212. In the gold, 6 of 61 are links.
2.29 :: align(E, F) :- next(F, F2), aw(E, F2), free(F).

% word + left neighbour ↔ word
% Holds 3,811 times; 8 % (8-9) are links. Decides 112. In the gold, 5 of 53 are links.
2.33 :: align(E, F) :- next(E, E2), aw(E2, F), free(E).

% word ↔ word + dependent
% Holds 9,280 times; 4 % (4-5) are links. Decides 140. In the gold, 4 of 70 are links.
1.27 :: align(E, F) :- governs(F2, F), aw(E, F2), free(F).

% word + dependent ↔ word
% Holds 4,037 times; 9 % (8-9) are links. Decides 102. In the gold, 3 of 41 are links.
1.52 :: align(E, F) :- governs(E2, E), aw(E2, F), free(E).

% word ↔ word + governor
% Holds 3,056 times; 13 % (12-14) are links. Decides 65. In the gold, 4 of 39 are links.
0.92 :: align(E, F) :- governs(F, F2), aw(E, F2), free(F).

% word + governor ↔ word
% Holds 3,199 times; 10 % (9-12) are links. Decides 40. In the gold, 2 of 48 are links.
0.92 :: align(E, F) :- governs(E, E2), aw(E2, F), free(E).

% left neighbour ↔ right neighbour
% Holds 24,899 times; 5 % (5-5) are links. Decides 45. In the gold, 8 of 359 are links.
0.82 :: align(E, F) :- next(E, E2), next(F2, F), aw(E2, F2).

% right neighbour ↔ left neighbour
% Holds 25,143 times; 5 % (5-5) are links. Decides 84. In the gold, 11 of 354 are links.
0.82 :: align(E, F) :- next(E2, E), next(F, F2), aw(E2, F2).

% governor ↔ governor
% Holds 19,099 times; 35 % (35-36) are links. Decides 71. In the gold, 68 of 235 are links.
0.27 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2).

% dependent ↔ dependent
% Holds 73,015 times; 15 % (15-16) are links. Decides 389. In the gold, 147 of 1,125 are links.
0.81 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2).


% ── Where the languages agree ─────────────────────────────────────────────────────────────────────────────────────────

% determiner ↔ determiner
% Holds 2,645 times; 92 % (91-93) are links. Decides 178. In the gold, 32 of 32 are links.
1.04 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).

% noun with a determiner ↔ noun with a determiner
% Holds 2,658 times; 91 % (90-92) are links. Decides 12. In the gold, 30 of 32 are links.
1.02 :: align(E, F) :- det(E, E2), det(F, F2), aw(E2, F2).

% preposition with a noun ↔ preposition with a noun
% Holds 2,240 times; 79 % (78-81) are links. Decides 127. In the gold, 16 of 20 are links.
0.74 :: align(E, F) :- pcomp(E, E2), pcomp(F, F2), aw(E2, F2).

% object of a preposition ↔ object of a preposition
% Holds 2,162 times; 82 % (81-84) are links. Decides 20. In the gold, 18 of 23 are links.
0.79 :: align(E, F) :- pcomp(E2, E), pcomp(F2, F), aw(E2, F2).

% preposition ↔ preposition
% Holds 2,295 times; 65 % (63-67) are links. Decides 51. In the gold, 14 of 28 are links.
0.5 :: align(E, F) :- pp(E2, E), pp(F2, F), aw(E2, F2).

% head with a preposition ↔ head with a preposition
% Holds 2,083 times; 70 % (68-72) are links. Decides 28. In the gold, 9 of 20 are links.
0.62 :: align(E, F) :- pp(E, E2), pp(F, F2), aw(E2, F2).

% subject ↔ subject
% Holds 1,715 times; 78 % (76-80) are links. Decides 19. In the gold, 23 of 31 are links.
0.71 :: align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2).

% verb with a subject ↔ verb with a subject
% Holds 1,815 times; 74 % (71-76) are links. Decides 49. In the gold, 11 of 15 are links.
0.68 :: align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).

% prepositional object ↔ prepositional object
% Holds 2,256 times; 58 % (56-60) are links. Decides 8. In the gold, 13 of 28 are links.
0.48 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2).

% head with a prepositional object ↔ head with a prepositional object
% Holds 2,116 times; 60 % (58-62) are links. Decides 28. In the gold, 8 of 18 are links.
0.5 :: align(E, F) :- pp(E, E2), pcomp(E2, E3), pp(F, F2), pcomp(F2, F3), aw(E3, F3).

% adjective ↔ adjective
% Holds 1,069 times; 79 % (76-81) are links. Decides 5. In the gold, 3 of 6 are links.
0.75 :: align(E, F) :- adj(E2, E), adj(F2, F), aw(E2, F2).

% adverb ↔ adverb
% Holds 973 times; 61 % (58-64) are links. Decides 22. In the gold, 10 of 21 are links.
0.43 :: align(E, F) :- adv(E2, E), adv(F2, F), aw(E2, F2).

% marker ↔ marker
% Holds 719 times; 82 % (79-84) are links. Decides 19. In the gold, 7 of 8 are links.
0.74 :: align(E, F) :- mark(E2, E), mark(F2, F), aw(E2, F2).

% object ↔ object
% Holds 767 times; 75 % (72-78) are links. Decides 10. In the gold, 5 of 7 are links.
0.68 :: align(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).

% conjunction ↔ conjunction
% Holds 462 times; 96 % (94-98) are links. Decides 3. In the gold, 5 of 5 are links.
1.18 :: align(E, F) :- cc(E2, E), cc(F2, F), aw(E2, F2).

% auxiliary ↔ auxiliary
% Holds 435 times; 86 % (82-89) are links. Decides 10. In the gold, 10 of 12 are links.
0.76 :: align(E, F) :- aux(E2, E), aux(F2, F), aw(E2, F2).

% complement clause ↔ complement clause
% Holds 460 times; 67 % (62-71) are links. Decides 11. In the gold, 5 of 6 are links.
0.58 :: align(E, F) :- comp(E2, E), comp(F2, F), aw(E2, F2).

% later conjunct ↔ later conjunct
% Holds 431 times; 68 % (64-72) are links. Decides 3. In the gold, 3 of 8 are links.
0.61 :: align(E, F) :- conj(E2, E), conj(F2, F), aw(E2, F2).

% negation ↔ negation
% Holds 267 times; 89 % (84-92) are links. Decides 20. In the gold, 6 of 6 are links.
0.52 :: align(E, F) :- neg(E2, E), neg(F2, F), aw(E2, F2).

% possessor ↔ possessor
% Holds 221 times; 99 % (96-100) are links. Decides 0.
1.45 :: align(E, F) :- poss(E2, E), poss(F2, F), aw(E2, F2).

% predicate ↔ predicate
% Holds 245 times; 86 % (81-90) are links. Decides 4. In the gold, 3 of 3 are links.
0.87 :: align(E, F) :- pred(E2, E), pred(F2, F), aw(E2, F2).

% relative clause ↔ relative clause
% Holds 276 times; 75 % (70-80) are links. Decides 8. In the gold, 1 of 1 are links.
0.7 :: align(E, F) :- relcl(E2, E), relcl(F2, F), aw(E2, F2).

% numeral ↔ numeral
% Holds 212 times; 85 % (79-89) are links. Decides 0.
0.85 :: align(E, F) :- num(E2, E), num(F2, F), aw(E2, F2).

% name part ↔ name part (gender=masc)
% Holds 254 times; 56 % (50-62) are links. Decides 0.
0.48 :: align(E, F) :- name_part(E2, E), name_part(F2, F), aw(E2, F2), feat(F, gender, masc).

% adverbial clause ↔ adverbial clause
% Holds 140 times; 64 % (56-72) are links. Decides 3. In the gold, 0 of 1 are links.
0.54 :: align(E, F) :- advcl(E2, E), advcl(F2, F), aw(E2, F2).


% ── Where they differ ─────────────────────────────────────────────────────────────────────────────────────────────────

% noun modifier ↔ “de” + noun
% Holds 393 times; 68 % (64-73) are links. Decides 7. In the gold, 3 of 3 are links.
0.61 :: align(E, F) :- nn(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), lemma(F3, de).

% name part ↔ adjective
% Holds 197 times; 76 % (70-82) are links. Decides 1. In the gold, 3 of 3 are links.
0.7 :: align(E, F) :- name_part(E2, E), adj(F2, F), aw(E2, F2).

% verb (base form) with an auxiliary (modal) ↔ complement clause (infinitive)
% Holds 151 times; 74 % (67-80) are links. Decides 7.
0.68 :: align(E, F) :- aux(E, E2), comp(F2, F), aw(E2, F2), feat(F, verbform, inf), xpos(E, vb), xpos(E2, md).

% name part ↔ prepositional object
% Holds 146 times; 58 % (49-65) are links. Decides 3. In the gold, 1 of 1 are links.
0.52 :: align(E, F) :- name_part(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), \+ pp(E2, _).

% noun modifier ↔ adjective
% Holds 129 times; 60 % (52-68) are links. Decides 0. In the gold, 0 of 1 are links.
0.53 :: align(E, F) :- nn(E2, E), adj(F2, F), aw(E2, F2), \+ adj(E2, _).

% verb with a prepositional object ↔ verb with an object
% Holds 98 times; 73 % (64-81) are links. Decides 5.
0.62 :: align(E, F) :- pp(E, E2), pcomp(E2, E3), obj(F, F2), aw(E3, F2), upos(E, verb).

% possessor (possessive pronoun) ↔ determiner
% Holds 76 times; 89 % (81-95) are links. Decides 4. In the gold, 5 of 5 are links.
0.71 :: align(E, F) :- poss(E2, E), det(F2, F), aw(E2, F2), xpos(E, 'prp$').

% object ↔ “de” + noun (plural)
% Holds 93 times; 71 % (61-79) are links. Decides 2.
0.62 :: align(E, F) :- obj(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), feat(F, number, plur), lemma(F3, de).

% verb with a subject ↔ verb with an object
% Holds 111 times; 56 % (47-65) are links. Decides 1. In the gold, 0 of 2 are links.
0.48 :: align(E, F) :- subj(E, E2), obj(F, F2), aw(E2, F2).

% head with an adverb ↔ verb with a marker
% Holds 67 times; 67 % (55-77) are links. Decides 2. In the gold, 1 of 3 are links.
0.57 :: align(E, F) :- adv(E, E2), mark(F, F2), aw(E2, F2).

% noun with an adjective ↔ noun with “de” + noun
% Holds 60 times; 67 % (54-77) are links. Decides 1. In the gold, 1 of 2 are links.
0.57 :: align(E, F) :- adj(E, E2), pp(F, F2), pcomp(F2, F3), aw(E2, F3), lemma(F2, de), upos(F, noun).

% determiner “all” of a noun (plural) ↔ adjective “tout” of a noun (plural)
% Holds 40 times; 100 % (91-100) are links. Decides 0.
1.38 :: align(E, F) :- det(E2, E), adj(F2, F), aw(E2, F2), feat(F2, number, plur), feat(E2, number, plur), lemma(E, all), lemma(F, tout).

% determiner ↔ possessor
% Holds 51 times; 73 % (59-83) are links. Decides 0.
0.65 :: align(E, F) :- det(E2, E), poss(F2, F), aw(E2, F2).

% verb with an auxiliary ↔ verb with an expletive “se”
% Holds 37 times; 92 % (79-97) are links. Decides 3.
0.88 :: align(E, F) :- aux(E, E2), expl(F, F2), aw(E2, F2), lemma(F2, se).

% adjective (verb) ↔ relative clause
% Holds 35 times; 80 % (64-90) are links. Decides 1.
0.78 :: align(E, F) :- adj(E2, E), relcl(F2, F), aw(E2, F2), upos(E, verb).

% predicate ↔ “de” + noun
% Holds 41 times; 66 % (51-78) are links. Decides 0. In the gold, 0 of 1 are links.
0.56 :: align(E, F) :- pred(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), lemma(F3, de).

% adjective ↔ adverb
% Holds 46 times; 52 % (38-66) are links. Decides 0. In the gold, 0 of 1 are links.
0.43 :: align(E, F) :- adj(E2, E), adv(F2, F), aw(E2, F2).

% object of a preposition ↔ prepositional object
% Holds 27 times; 78 % (59-89) are links. Decides 0.
0.63 :: align(E, F) :- pcomp(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2).


% ── Questions: remove "% ask:" to say yes, or make it "% no:" ─────────────────────────────────────────────────────────

% noun with no determiner ↔ noun + determiner
% The target's determiner stays unlinked 2,328 times of 2,338. Link it to the source word?
% The gold says no: 1 of 4 are links.
% no: align(E, F) :- det(F2, F), aw(E, F2), free(F), \+ det(E, _).

% noun with no preposition ↔ noun + preposition
% The target's preposition stays unlinked 1,728 times of 1,736. Link it to the source word?
% The gold says no: 1 of 10 are links.
% no: align(E, F) :- pcomp(F, F2), aw(E, F2), free(F), \+ pcomp(_, E).

% head with no preposition ↔ head + preposition
% The target's preposition stays unlinked 1,451 times of 1,452. Link it to the source word?
% The gold says no: 0 of 7 are links.
% no: align(E, F) :- pp(F2, F), aw(E, F2), free(F), \+ pp(E, _).

% noun + preposition ↔ noun with no preposition
% The source's preposition stays unlinked 299 times of 300. Link it to the target word?
% ask: align(E, F) :- pcomp(E, E2), aw(E2, F), free(E), upos(E2, noun), \+ pcomp(_, F).

% verb + auxiliary ↔ verb (indicative) with no auxiliary
% The source's auxiliary stays unlinked 177 times of 259. Link it to the target word?
% ask: align(E, F) :- aux(E2, E), aw(E2, F), feat(F, mood, ind), free(E), \+ aux(F, _).

% verb with no marker ↔ verb + marker
% The target's marker stays unlinked 167 times of 167. Link it to the source word?
% ask: align(E, F) :- mark(F2, F), aw(E, F2), free(F), upos(E, verb), \+ mark(E, _).

% verb (participial) + auxiliary “be” ↔ verb with no auxiliary
% The source's auxiliary stays unlinked 144 times of 155. Link it to the target word?
% ask: align(E, F) :- aux(E2, E), aw(E2, F), feat(E2, verbform, part), free(E), lemma(E, be), \+ aux(F, _).

% verb (past) with no auxiliary ↔ verb + auxiliary
% The target's auxiliary stays unlinked 144 times of 170. Link it to the source word?
% ask: align(E, F) :- aux(F2, F), aw(E, F2), free(F), xpos(E, vbd), \+ aux(E, _).

% verb ↔ verb + object (pronoun)
% The target's object stays unlinked 136 times of 136. Link it to the source word?
% ask: align(E, F) :- obj(F2, F), aw(E, F2), free(F), upos(F, pron).

% verb (infinitive) + marker “to” ↔ verb with no marker
% The source's marker stays unlinked 128 times of 128. Link it to the target word?
% ask: align(E, F) :- mark(E2, E), aw(E2, F), feat(E2, verbform, inf), free(E), lemma(E, to), \+ mark(F, _).

% verb with no expletive ↔ verb + expletive
% The target's expletive stays unlinked 127 times of 139. Link it to the source word?
% ask: align(E, F) :- expl(F2, F), aw(E, F2), free(F), \+ expl(E, _).

% verb ↔ verb + negation “ne”
% The target's negation stays unlinked 120 times of 133. Link it to the source word?
% ask: align(E, F) :- neg(F2, F), aw(E, F2), free(F), lemma(F, ne).
