% Word alignment rules, learned by ilpalign. This file is yours to edit: the next run uses it as it stands.
%
% E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. Links
% start from the anchors, and each round adds those that the rules support. The weights of the rules that hold for two
% words are summed. The words are linked if the sum is above 6.41 and no rival for either word has more.
%
% A title reads source ↔ target. The counts are from 2,000 sentence pairs and the 28,131 links that this file gives
% them. A rule holds for two words, and so many percent of those are links, with a 95 % interval. It decides the links
% that would change without it. #12 is pair 12 of the text, and the two words stand in brackets.

:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.

setting(threshold, 6.41).
setting(even, 6.51).


% ── Word statistics ───────────────────────────────────────────────────────────────────────────────────────────────────

% What the corpus says of the two words and their places, in log odds.
% Besides the 22,530 anchors, it decides 5,601.
S :: align(E, F) :- statistics(E, F, S).


% ── General rules: the same for every language pair ───────────────────────────────────────────────────────────────────

% less likely: the source word has a link already
% Holds 30,678 times; 4 % (4-4) are links. Decides 744. In the gold, 17 of 341 are links.
-1.56 :: align(E, F) :- linked(E).

% less likely: the target word has a link already
% Holds 20,180 times; 3 % (3-4) are links. Decides 348. In the gold, 9 of 281 are links.
-1.54 :: align(E, F) :- linked(F).

% word ↔ word + right neighbour
% Holds 6,790 times; 5 % (4-5) are links. Decides 85. In the gold, 5 of 81 are links.
2.08 :: align(E, F) :- next(F2, F), aw(E, F2), free(F).

% word + right neighbour ↔ word
% Holds 3,662 times; 7 % (6-8) are links. Decides 78. In the gold, 3 of 54 are links.
2.21 :: align(E, F) :- next(E2, E), aw(E2, F), free(E).

% word ↔ word + left neighbour
% Holds 7,215 times; 5 % (4-5) are links. Decides 172. In the gold, 6 of 60 are links.
2.14 :: align(E, F) :- next(F, F2), aw(E, F2), free(F).

% word + left neighbour ↔ word
% Holds 3,859 times; 6 % (6-7) are links. Decides 107. In the gold, 6 of 58 are links.
2.18 :: align(E, F) :- next(E, E2), aw(E2, F), free(E).

% word ↔ word + dependent
% Holds 9,309 times; 3 % (3-4) are links. Decides 131. In the gold, 4 of 70 are links.
1.3 :: align(E, F) :- governs(F2, F), aw(E, F2), free(F).

% word + dependent ↔ word
% Holds 4,078 times; 6 % (6-7) are links. Decides 63. In the gold, 4 of 45 are links.
1.38 :: align(E, F) :- governs(E2, E), aw(E2, F), free(E).

% word ↔ word + governor
% Holds 3,067 times; 10 % (9-11) are links. Decides 52. In the gold, 3 of 38 are links.
0.92 :: align(E, F) :- governs(F, F2), aw(E, F2), free(F).

% word + governor ↔ word
% Holds 3,207 times; 8 % (7-9) are links. Decides 35. In the gold, 1 of 47 are links.
0.92 :: align(E, F) :- governs(E, E2), aw(E2, F), free(E).

% left neighbour ↔ right neighbour
% Holds 24,386 times; 5 % (4-5) are links. Decides 29. In the gold, 8 of 350 are links.
0.67 :: align(E, F) :- next(E, E2), next(F2, F), aw(E2, F2).

% right neighbour ↔ left neighbour
% Holds 24,619 times; 5 % (4-5) are links. Decides 48. In the gold, 10 of 345 are links.
0.67 :: align(E, F) :- next(E2, E), next(F, F2), aw(E2, F2).

% governor ↔ governor
% Holds 18,834 times; 35 % (34-36) are links. Decides 72. In the gold, 68 of 230 are links.
0.36 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2).

% dependent ↔ dependent
% Holds 71,829 times; 15 % (15-15) are links. Decides 407. In the gold, 146 of 1,111 are links.
0.87 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2).

% governor ↔ dependent
% Holds 27,575 times; 12 % (11-12) are links. Decides 93. In the gold, 27 of 348 are links.
0.37 :: align(E, F) :- governs(E, E2), governs(F2, F), aw(E2, F2).

% dependent ↔ governor
% Holds 22,302 times; 15 % (14-15) are links. Decides 38. In the gold, 34 of 311 are links.
0.37 :: align(E, F) :- governs(E2, E), governs(F, F2), aw(E2, F2).


% ── Where the languages agree ─────────────────────────────────────────────────────────────────────────────────────────

% determiner ↔ determiner
% Holds 2,681 times; 90 % (89-91) are links. Decides 147. In the gold, 32 of 32 are links.
0.97 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).

% noun with a determiner ↔ noun with a determiner
% Holds 2,627 times; 92 % (91-93) are links. Decides 13. In the gold, 30 of 32 are links.
0.99 :: align(E, F) :- det(E, E2), det(F, F2), aw(E2, F2).

% preposition with a noun ↔ preposition with a noun
% Holds 2,231 times; 80 % (78-82) are links. Decides 98. In the gold, 16 of 20 are links.
0.65 :: align(E, F) :- pcomp(E, E2), pcomp(F, F2), aw(E2, F2).

% object of a preposition ↔ object of a preposition
% Holds 2,139 times; 83 % (82-85) are links. Decides 18. In the gold, 18 of 23 are links.
0.77 :: align(E, F) :- pcomp(E2, E), pcomp(F2, F), aw(E2, F2).

% preposition ↔ preposition
% Holds 2,261 times; 64 % (62-66) are links. Decides 41. In the gold, 14 of 28 are links.
0.45 :: align(E, F) :- pp(E2, E), pp(F2, F), aw(E2, F2).

% head with a preposition ↔ head with a preposition
% Holds 2,059 times; 69 % (67-71) are links. Decides 26. In the gold, 9 of 20 are links.
0.55 :: align(E, F) :- pp(E, E2), pp(F, F2), aw(E2, F2).

% subject ↔ subject
% Holds 1,685 times; 77 % (75-79) are links. Decides 19. In the gold, 22 of 30 are links.
0.65 :: align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2).

% verb with a subject ↔ verb with a subject
% Holds 1,799 times; 73 % (70-75) are links. Decides 40. In the gold, 11 of 15 are links.
0.63 :: align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).

% prepositional object ↔ prepositional object
% Holds 2,222 times; 58 % (56-60) are links. Decides 15. In the gold, 13 of 28 are links.
0.43 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2).

% head with a prepositional object ↔ head with a prepositional object
% Holds 2,109 times; 60 % (57-62) are links. Decides 24. In the gold, 8 of 18 are links.
0.44 :: align(E, F) :- pp(E, E2), pcomp(E2, E3), pp(F, F2), pcomp(F2, F3), aw(E3, F3).

% adjective ↔ adjective
% Holds 1,064 times; 78 % (76-81) are links. Decides 4. In the gold, 3 of 6 are links.
0.68 :: align(E, F) :- adj(E2, E), adj(F2, F), aw(E2, F2).

% marker ↔ marker
% Holds 709 times; 81 % (78-84) are links. Decides 16. In the gold, 7 of 8 are links.
0.68 :: align(E, F) :- mark(E2, E), mark(F2, F), aw(E2, F2).

% object ↔ object
% Holds 760 times; 75 % (72-78) are links. Decides 8. In the gold, 5 of 7 are links.
0.63 :: align(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).

% adverb ↔ adverb
% Holds 960 times; 58 % (55-61) are links. Decides 19. In the gold, 10 of 21 are links.
0.37 :: align(E, F) :- adv(E2, E), adv(F2, F), aw(E2, F2).

% conjunction ↔ conjunction
% Holds 462 times; 96 % (94-98) are links. Decides 3. In the gold, 5 of 5 are links.
1.11 :: align(E, F) :- cc(E2, E), cc(F2, F), aw(E2, F2).

% auxiliary ↔ auxiliary
% Holds 437 times; 84 % (80-87) are links. Decides 15. In the gold, 10 of 12 are links.
0.71 :: align(E, F) :- aux(E2, E), aux(F2, F), aw(E2, F2).

% complement clause ↔ complement clause
% Holds 450 times; 66 % (62-70) are links. Decides 8. In the gold, 5 of 6 are links.
0.52 :: align(E, F) :- comp(E2, E), comp(F2, F), aw(E2, F2).

% later conjunct ↔ later conjunct
% Holds 431 times; 68 % (64-73) are links. Decides 8. In the gold, 3 of 8 are links.
0.55 :: align(E, F) :- conj(E2, E), conj(F2, F), aw(E2, F2).

% head of a name ↔ head of a name
% Holds 347 times; 78 % (73-82) are links. Decides 0. In the gold, 1 of 1 are links.
0.67 :: align(E, F) :- name_part(E, E2), name_part(F, F2), aw(E2, F2).

% predicate ↔ predicate
% Holds 245 times; 87 % (82-90) are links. Decides 4. In the gold, 3 of 3 are links.
0.86 :: align(E, F) :- pred(E2, E), pred(F2, F), aw(E2, F2).

% relative clause ↔ relative clause
% Holds 275 times; 73 % (68-78) are links. Decides 11. In the gold, 1 of 1 are links.
0.63 :: align(E, F) :- relcl(E2, E), relcl(F2, F), aw(E2, F2).

% negation ↔ negation
% Holds 258 times; 78 % (72-82) are links. Decides 20. In the gold, 6 of 6 are links.
0.41 :: align(E, F) :- neg(E2, E), neg(F2, F), aw(E2, F2).

% numeral ↔ numeral
% Holds 212 times; 85 % (79-89) are links. Decides 0.
0.79 :: align(E, F) :- num(E2, E), num(F2, F), aw(E2, F2).

% adverbial clause ↔ adverbial clause
% Holds 137 times; 64 % (55-71) are links. Decides 2. In the gold, 0 of 1 are links.
0.48 :: align(E, F) :- advcl(E2, E), advcl(F2, F), aw(E2, F2).


% ── Where they differ ─────────────────────────────────────────────────────────────────────────────────────────────────

% possessor ↔ determiner
% Holds 358 times; 80 % (75-83) are links. Decides 4. In the gold, 5 of 5 are links.
0.67 :: align(E, F) :- poss(E2, E), det(F2, F), aw(E2, F2).

% noun modifier ↔ “de” + noun
% Holds 390 times; 68 % (63-72) are links. Decides 4. In the gold, 3 of 3 are links.
0.55 :: align(E, F) :- nn(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), lemma(F3, de).

% verb with an auxiliary ↔ complement clause
% Holds 246 times; 68 % (62-73) are links. Decides 4. In the gold, 1 of 1 are links.
0.53 :: align(E, F) :- aux(E, E2), comp(F2, F), aw(E2, F2).

% name part ↔ adjective
% Holds 197 times; 76 % (69-81) are links. Decides 0. In the gold, 3 of 3 are links.
0.64 :: align(E, F) :- name_part(E2, E), adj(F2, F), aw(E2, F2).

% object ↔ prepositional object
% Holds 198 times; 61 % (54-68) are links. Decides 2. In the gold, 2 of 4 are links.
0.5 :: align(E, F) :- obj(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), \+ obj(F2, _), \+ pp(E2, _).

% name part ↔ prepositional object
% Holds 146 times; 58 % (49-65) are links. Decides 3. In the gold, 1 of 1 are links.
0.46 :: align(E, F) :- name_part(E2, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2), \+ pp(E2, _).

% noun modifier ↔ adjective
% Holds 126 times; 60 % (52-68) are links. Decides 0. In the gold, 0 of 1 are links.
0.47 :: align(E, F) :- nn(E2, E), adj(F2, F), aw(E2, F2), \+ adj(E2, _).

% verb with a prepositional object ↔ verb with an object
% Holds 95 times; 69 % (60-78) are links. Decides 6.
0.58 :: align(E, F) :- pp(E, E2), pcomp(E2, E3), obj(F, F2), aw(E3, F2), upos(E, verb).

% verb with a subject ↔ verb with an object
% Holds 108 times; 56 % (46-65) are links. Decides 2. In the gold, 0 of 1 are links.
0.43 :: align(E, F) :- subj(E, E2), obj(F, F2), aw(E2, F2).

% head with an adverb ↔ verb with a marker
% Holds 67 times; 66 % (54-76) are links. Decides 5. In the gold, 1 of 3 are links.
0.51 :: align(E, F) :- adv(E, E2), mark(F, F2), aw(E2, F2).

% determiner “all” ↔ adjective “tout”
% Holds 44 times; 100 % (92-100) are links. Decides 0.
1.34 :: align(E, F) :- det(E2, E), adj(F2, F), aw(E2, F2), lemma(E, all), lemma(F, tout).

% noun with an adjective ↔ noun with “de” + noun
% Holds 58 times; 64 % (51-75) are links. Decides 0. In the gold, 1 of 2 are links.
0.51 :: align(E, F) :- adj(E, E2), pp(F, F2), pcomp(F2, F3), aw(E2, F3), lemma(F2, de), upos(F, noun).

% copula with a predicate ↔ verb with an object
% Holds 52 times; 58 % (44-70) are links. Decides 4. In the gold, 0 of 1 are links.
0.48 :: align(E, F) :- pred(E, E2), obj(F, F2), aw(E2, F2).

% noun with a preposition ↔ noun of a head with a preposition
% Holds 47 times; 60 % (45-72) are links. Decides 0. In the gold, 0 of 1 are links.
0.47 :: align(E, F) :- pp(E, E2), relcl(F, F2), pp(F2, F3), aw(E2, F3), upos(E, noun), \+ pp(F, _).

% adjective (verb) ↔ relative clause
% Holds 35 times; 77 % (61-88) are links. Decides 1.
0.72 :: align(E, F) :- adj(E2, E), relcl(F2, F), aw(E2, F2), upos(E, verb).

% verb with an adverb ↔ verb with a prepositional object
% Holds 38 times; 68 % (53-81) are links. Decides 1.
0.58 :: align(E, F) :- adv(E, E2), pp(F, F2), pcomp(F2, F3), aw(E2, F3), upos(E, verb), upos(F, verb).

% verb with an auxiliary ↔ verb with an expletive “se”
% Holds 27 times; 93 % (77-98) are links. Decides 0.
0.89 :: align(E, F) :- aux(E, E2), expl(F, F2), aw(E2, F2), lemma(F2, se).

% adjective ↔ adverb
% Holds 45 times; 51 % (37-65) are links. Decides 0. In the gold, 0 of 1 are links.
0.37 :: align(E, F) :- adj(E2, E), adv(F2, F), aw(E2, F2).


% ── Questions: remove "% ask:" to say yes, or make it "% no:" ─────────────────────────────────────────────────────────

% noun with no determiner ↔ noun + determiner
% The target's determiner stays unlinked 2,353 times of 2,360. Link it to the source word?
% ask: align(E, F) :- det(F2, F), aw(E, F2), free(F), \+ det(E, _).

% noun with no preposition ↔ noun + preposition
% The target's preposition stays unlinked 1,707 times of 1,713. Link it to the source word?
% The gold says no: 1 of 10 are links.
% no: align(E, F) :- pcomp(F, F2), aw(E, F2), free(F), \+ pcomp(_, E).

% head ↔ head + “de”
% The target's preposition stays unlinked 1,178 times of 1,178. Link it to the source word?
% The gold says no: 0 of 5 are links.
% no: align(E, F) :- pp(F2, F), aw(E, F2), free(F), lemma(F, de).

% noun + preposition ↔ noun with no preposition
% The source's preposition stays unlinked 412 times of 413. Link it to the target word?
% The gold says no: 0 of 5 are links.
% no: align(E, F) :- pcomp(E, E2), aw(E2, F), free(E), \+ pcomp(_, F).

% verb with no auxiliary ↔ verb + auxiliary
% The target's auxiliary stays unlinked 235 times of 253. Link it to the source word?
% ask: align(E, F) :- aux(F2, F), aw(E, F2), free(F), \+ aux(E, _).

% head + preposition ↔ verb with no preposition
% The source's preposition stays unlinked 201 times of 201. Link it to the target word?
% The gold says no: 0 of 4 are links.
% no: align(E, F) :- pp(E2, E), aw(E2, F), free(E), upos(F, verb), \+ pp(F, _).

% verb with no marker ↔ verb + marker
% The target's marker stays unlinked 166 times of 166. Link it to the source word?
% ask: align(E, F) :- mark(F2, F), aw(E, F2), free(F), upos(E, verb), \+ mark(E, _).

% verb + auxiliary “be” ↔ verb with no auxiliary
% The source's auxiliary stays unlinked 164 times of 169. Link it to the target word?
% ask: align(E, F) :- aux(E2, E), aw(E2, F), free(E), lemma(E, be), \+ aux(F, _).

% verb ↔ verb + negation “ne”
% The target's negation stays unlinked 152 times of 165. Link it to the source word?
% ask: align(E, F) :- neg(F2, F), aw(E, F2), free(F), lemma(F, ne).

% verb + marker “to” ↔ verb with no marker
% The source's marker stays unlinked 149 times of 149. Link it to the target word?
% ask: align(E, F) :- mark(E2, E), aw(E2, F), free(E), lemma(E, to), \+ mark(F, _).

% verb with no expletive ↔ verb + expletive
% The target's expletive stays unlinked 137 times of 142. Link it to the source word?
% ask: align(E, F) :- expl(F2, F), aw(E, F2), free(F), \+ expl(E, _).

% verb ↔ verb + object (pronoun)
% The target's object stays unlinked 135 times of 135. Link it to the source word?
% The gold says no: 0 of 4 are links.
% no: align(E, F) :- obj(F2, F), aw(E, F2), free(F), upos(F, pron).
