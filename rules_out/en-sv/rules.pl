% Word alignment rules, learned by ilpalign. This file is yours to edit: the next run uses it as it stands.
%
% E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. Links
% start from the anchors, and each round adds those that the rules support. The weights of the rules that hold for two
% words are summed. The words are linked if the sum is above the threshold and no rival has more.
%
% A title reads source ↔ target. The counts are from 971 sentence pairs and the 17,002 links that this file gives them.
% A rule holds for two words, and so many percent of those are links, with a 95 % interval. It decides the links that
% would change without it. #12 is pair 12 of the text, and the two words stand in brackets.

:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.

setting(threshold, 4.38).
setting(even, 4.7).


% ── Word statistics ───────────────────────────────────────────────────────────────────────────────────────────────────

% What the corpus says of the two words and their places, in log odds.
% Besides the 11,308 anchors, it decides 5,690.
S :: align(E, F) :- statistics(E, F, S).


% ── General rules: the same for every language pair ───────────────────────────────────────────────────────────────────

% less likely: the source word has a link already
% Holds 20,870 times; 6 % (6-6) are links. Decides 1,591. In the gold, 2,413 of 20,871 are links.
-1.38 :: align(E, F) :- linked(E).

% less likely: the target word has a link already
% Holds 26,243 times; 8 % (8-8) are links. Decides 1,066. In the gold, 3,491 of 26,245 are links.
-0.88 :: align(E, F) :- linked(F).

% word ↔ word + right neighbour
% Holds 2,116 times; 25 % (23-27) are links. Decides 341. In the gold, 689 of 2,117 are links.
1.99 :: align(E, F) :- next(F2, F), aw(E, F2), free(F).

% word + right neighbour ↔ word
% Holds 3,561 times; 25 % (23-26) are links. Decides 309. In the gold, 1,047 of 3,562 are links.
1.47 :: align(E, F) :- next(E2, E), aw(E2, F), free(E).

% word ↔ word + left neighbour
% Holds 2,208 times; 23 % (21-25) are links. Decides 135. In the gold, 630 of 2,209 are links.
1.31 :: align(E, F) :- next(F, F2), aw(E, F2), free(F).

% word + left neighbour ↔ word
% Holds 3,752 times; 25 % (23-26) are links. Decides 246. In the gold, 1,177 of 3,753 are links.
1.35 :: align(E, F) :- next(E, E2), aw(E2, F), free(E).

% word ↔ word + dependent
% Holds 2,373 times; 17 % (15-18) are links. Decides 150. In the gold, 548 of 2,375 are links.
1.0 :: align(E, F) :- governs(F2, F), aw(E, F2), free(F).

% word + dependent ↔ word
% Holds 4,072 times; 21 % (20-22) are links. Decides 279. In the gold, 1,178 of 4,073 are links.
1.08 :: align(E, F) :- governs(E2, E), aw(E2, F), free(E).

% word ↔ word + governor
% Holds 1,105 times; 30 % (28-33) are links. Decides 65. In the gold, 374 of 1,106 are links.
0.69 :: align(E, F) :- governs(F, F2), aw(E, F2), free(F).

% word + governor ↔ word
% Holds 1,955 times; 41 % (39-43) are links. Decides 150. In the gold, 880 of 1,956 are links.
0.92 :: align(E, F) :- governs(E, E2), aw(E2, F), free(E).

% left neighbour ↔ right neighbour
% Holds 15,201 times; 3 % (3-3) are links. Decides 37. In the gold, 699 of 15,204 are links.
0.32 :: align(E, F) :- next(E, E2), next(F2, F), aw(E2, F2).

% right neighbour ↔ left neighbour
% Holds 15,120 times; 3 % (3-3) are links. Decides 48. In the gold, 684 of 15,122 are links.
0.33 :: align(E, F) :- next(E2, E), next(F, F2), aw(E2, F2).

% governor ↔ governor
% Holds 11,066 times; 33 % (32-34) are links. Decides 154. In the gold, 3,819 of 11,068 are links.
0.5 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2).

% dependent ↔ dependent
% Holds 46,787 times; 15 % (14-15) are links. Decides 113. In the gold, 7,189 of 46,791 are links.
0.27 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2).


% ── Where the languages agree ─────────────────────────────────────────────────────────────────────────────────────────

% dependent (not linked yet) ↔ dependent (not linked yet)
% Holds 6,945 times; 87 % (86-87) are links. Decides 50. In the gold, 5,932 of 6,945 are links.
0.22 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2), free(E), free(F).

% governor ↔ left neighbour
% Holds 15,101 times; 19 % (19-20) are links. Decides 41. In the gold, 3,126 of 15,104 are links.
0.11 :: align(E, F) :- governs(E, E2), next(F, F2), aw(E2, F2).

% governor ↔ dependent
% Holds 14,914 times; 13 % (13-14) are links. Decides 128. In the gold, 2,174 of 14,917 are links.
0.49 :: align(E, F) :- governs(E, E2), governs(F2, F), aw(E2, F2).

% dependent (not linked yet) ↔ dependent (definite)
% Holds 3,394 times; 54 % (53-56) are links. Decides 15. In the gold, 1,844 of 3,394 are links.
0.16 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2), free(E), xpos(F, def).

% preposition with a noun ↔ preposition with a noun
% Holds 1,184 times; 92 % (91-94) are links. Decides 74. In the gold, 1,054 of 1,184 are links.
1.32 :: align(E, F) :- pcomp(E, E2), pcomp(F, F2), aw(E2, F2).

% object of a preposition ↔ object of a preposition
% Holds 1,288 times; 85 % (83-86) are links. Decides 32. In the gold, 1,068 of 1,288 are links.
0.63 :: align(E, F) :- pcomp(E2, E), pcomp(F2, F), aw(E2, F2).

% verb with a subject ↔ verb with a subject
% Holds 1,200 times; 83 % (81-85) are links. Decides 39. In the gold, 986 of 1,200 are links.
0.64 :: align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).

% right neighbour (not linked yet, verb) ↔ governor
% Holds 1,017 times; 92 % (91-94) are links. Decides 6. In the gold, 929 of 1,017 are links.
0.27 :: align(E, F) :- next(E2, E), governs(F, F2), aw(E2, F2), free(E), upos(E, verb).

% preposition ↔ preposition
% Holds 1,093 times; 69 % (66-72) are links. Decides 19. In the gold, 738 of 1,093 are links.
0.84 :: align(E, F) :- pp(E2, E), pp(F2, F), aw(E2, F2).

% determiner ↔ determiner
% Holds 805 times; 93 % (91-95) are links. Decides 22. In the gold, 725 of 805 are links.
0.99 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).

% noun with a determiner ↔ noun with a determiner
% Holds 835 times; 89 % (87-91) are links. Decides 9. In the gold, 732 of 835 are links.
0.51 :: align(E, F) :- det(E, E2), det(F, F2), aw(E2, F2).

% noun with an adjective ↔ noun with an adjective
% Holds 789 times; 94 % (92-96) are links. Decides 12. In the gold, 723 of 789 are links.
0.61 :: align(E, F) :- adj(E, E2), adj(F, F2), aw(E2, F2).

% head with a preposition ↔ head with a preposition
% Holds 1,204 times; 60 % (57-63) are links. Decides 31. In the gold, 722 of 1,204 are links.
0.44 :: align(E, F) :- pp(E, E2), pp(F, F2), aw(E2, F2).

% governor ↔ verb (tagged prs) with a subject
% Holds 933 times; 71 % (69-74) are links. Decides 19. In the gold, 677 of 933 are links.
0.62 :: align(E, F) :- governs(E, E2), subj(F, F2), aw(E2, F2), xpos(F, prs).

% prepositional object ↔ prepositional object
% Holds 1,076 times; 61 % (58-64) are links. Decides 17. In the gold, 652 of 1,076 are links.
0.54 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2).

% head with a prepositional object ↔ head with a prepositional object
% Holds 1,099 times; 59 % (56-61) are links. Decides 36. In the gold, 640 of 1,099 are links.
0.44 :: align(E, F) :- pp(E, E2), pcomp(E2, E3), pp(F, F2), pcomp(F2, F3), aw(E3, F3).

% governor ↔ verb with an object
% Holds 897 times; 65 % (62-68) are links. Decides 23. In the gold, 594 of 897 are links.
0.42 :: align(E, F) :- governs(E, E2), obj(F, F2), aw(E2, F2).

% adverb ↔ adverb
% Holds 803 times; 63 % (60-67) are links. Decides 12. In the gold, 506 of 803 are links.
0.54 :: align(E, F) :- adv(E2, E), adv(F2, F), aw(E2, F2).

% object ↔ object
% Holds 604 times; 78 % (74-81) are links. Decides 6. In the gold, 457 of 604 are links.
0.43 :: align(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).

% marker ↔ marker
% Holds 567 times; 77 % (73-80) are links. Decides 46. In the gold, 423 of 567 are links.
0.81 :: align(E, F) :- mark(E2, E), mark(F2, F), aw(E2, F2).

% conjunction ↔ conjunction
% Holds 391 times; 95 % (93-97) are links. Decides 2. In the gold, 368 of 391 are links.
0.88 :: align(E, F) :- cc(E2, E), cc(F2, F), aw(E2, F2).

% auxiliary ↔ auxiliary
% Holds 490 times; 76 % (72-79) are links. Decides 11. In the gold, 366 of 490 are links.
0.82 :: align(E, F) :- aux(E2, E), aux(F2, F), aw(E2, F2).

% later conjunct ↔ later conjunct
% Holds 566 times; 55 % (51-59) are links. Decides 1. In the gold, 310 of 566 are links.
0.41 :: align(E, F) :- conj(E2, E), conj(F2, F), aw(E2, F2).

% predicate ↔ predicate
% Holds 251 times; 84 % (79-88) are links. Decides 2. In the gold, 205 of 251 are links.
0.24 :: align(E, F) :- pred(E2, E), pred(F2, F), aw(E2, F2).

% possessor ↔ possessor
% Holds 172 times; 97 % (93-99) are links. Decides 2. In the gold, 164 of 172 are links.
0.97 :: align(E, F) :- poss(E2, E), poss(F2, F), aw(E2, F2).

% relative clause ↔ relative clause
% Holds 165 times; 85 % (79-90) are links. Decides 3. In the gold, 134 of 165 are links.
0.26 :: align(E, F) :- relcl(E2, E), relcl(F2, F), aw(E2, F2).

% complement clause ↔ complement clause
% Holds 186 times; 72 % (65-78) are links. Decides 2. In the gold, 131 of 186 are links.
0.19 :: align(E, F) :- comp(E2, E), comp(F2, F), aw(E2, F2).

% negation ↔ negation
% Holds 102 times; 99 % (95-100) are links. Decides 0. In the gold, 101 of 102 are links.
1.42 :: align(E, F) :- neg(E2, E), neg(F2, F), aw(E2, F2).

% adverbial clause ↔ adverbial clause
% Holds 121 times; 60 % (51-69) are links. Decides 2. In the gold, 71 of 121 are links.
0.42 :: align(E, F) :- advcl(E2, E), advcl(F2, F), aw(E2, F2).

% numeral ↔ numeral
% Holds 51 times; 96 % (87-99) are links. Decides 1. In the gold, 48 of 51 are links.
0.99 :: align(E, F) :- num(E2, E), num(F2, F), aw(E2, F2).


% ── Where they differ ─────────────────────────────────────────────────────────────────────────────────────────────────

% noun modifier + noun ↔ noun with no noun modifier
% Holds 205 times; 95 % (91-97) are links. Decides 23. In the gold, 184 of 205 are links.
1.06 :: align(E, F) :- nn(E, E2), aw(E2, F), free(E), upos(F, noun), \+ nn(F, _).

% word + right neighbour (linked already) ↔ word
% Holds 12,472 times; 1 % (1-1) are links. Decides 47. In the gold, 472 of 12,475 are links.
0.98 :: align(E, F) :- next(E2, E), aw(E2, F), linked(E).

% adjective + noun ↔ noun
% Holds 113 times; 96 % (91-99) are links. Decides 13. In the gold, 103 of 113 are links.
1.49 :: align(E, F) :- adj(E, E2), aw(E2, F), free(E), upos(F, noun).

% word ↔ word + left neighbour (linked already)
% Holds 13,880 times; 1 % (1-1) are links. Decides 31. In the gold, 497 of 13,882 are links.
0.68 :: align(E, F) :- next(F, F2), aw(E, F2), linked(F).

% word ↔ word + governor (linked already)
% Holds 14,734 times; 1 % (1-1) are links. Decides 39. In the gold, 432 of 14,737 are links.
1.54 :: align(E, F) :- governs(F, F2), aw(E, F2), linked(F).

% complement clause ↔ verb with an auxiliary
% Holds 91 times; 81 % (72-88) are links. Decides 1. In the gold, 74 of 91 are links.
0.58 :: align(E, F) :- comp(E2, E), aux(F, F2), aw(E2, F2).

% word ↔ word + dependent (linked already)
% Holds 15,636 times; 0 % (0-1) are links. Decides 26. In the gold, 449 of 15,638 are links.
1.18 :: align(E, F) :- governs(F2, F), aw(E, F2), linked(F).

% complement clause ↔ adverbial clause
% Holds 90 times; 57 % (46-66) are links. Decides 2. In the gold, 49 of 90 are links.
0.31 :: align(E, F) :- comp(E2, E), advcl(F2, F), aw(E2, F2).

% “of” + noun ↔ possessor (genitive)
% Holds 56 times; 86 % (74-93) are links. Decides 1. In the gold, 50 of 56 are links.
0.94 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), poss(F2, F), aw(E2, F2), lemma(E3, of), xpos(F, gen).

% name part ↔ adjective of a noun (definite)
% Holds 48 times; 88 % (75-94) are links. Decides 0. In the gold, 42 of 48 are links.
0.8 :: align(E, F) :- name_part(E2, E), adj(F2, F), aw(E2, F2), xpos(F2, def).

% prepositional object ↔ object
% Holds 76 times; 55 % (44-66) are links. Decides 1. In the gold, 44 of 76 are links.
0.51 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), obj(F2, F), aw(E2, F2), \+ obj(E2, _), \+ pp(F2, _).

% object of a preposition ↔ object
% Holds 54 times; 74 % (61-84) are links. Decides 0. In the gold, 41 of 54 are links.
0.62 :: align(E, F) :- pcomp(E2, E), obj(F2, F), aw(E2, F2).

% marker ↔ auxiliary “vilja”
% Holds 47 times; 85 % (72-93) are links. Decides 3. In the gold, 38 of 47 are links.
0.95 :: align(E, F) :- mark(E2, E), aux(F2, F), aw(E2, F2), lemma(F, vilja).

% object of a preposition ↔ verb with a marker
% Holds 60 times; 65 % (52-76) are links. Decides 7. In the gold, 41 of 60 are links.
0.92 :: align(E, F) :- pcomp(E2, E), mark(F, F2), aw(E2, F2).

% noun with a determiner ↔ noun with an adjective
% Holds 38 times; 97 % (87-100) are links. Decides 4. In the gold, 35 of 38 are links.
0.7 :: align(E, F) :- det(E, E2), adj(F, F2), aw(E2, F2).

% subject (pronoun) ↔ expletive
% Holds 46 times; 80 % (67-89) are links. Decides 0. In the gold, 35 of 46 are links.
0.71 :: align(E, F) :- subj(E2, E), expl(F2, F), aw(E2, F2), upos(E, pron).

% word ↔ fixed part + “i”
% Holds 35 times; 97 % (85-99) are links. Decides 25. In the gold, 29 of 35 are links.
3.14 :: align(E, F) :- fixed(F, F2), aw(E, F2), free(F), lemma(F, i).

% preposition with a noun ↔ head with a fixed part
% Holds 36 times; 92 % (78-97) are links. Decides 3. In the gold, 33 of 36 are links.
0.87 :: align(E, F) :- pcomp(E, E2), fixed(F, F2), aw(E2, F2).

% verb with an object ↔ head (infinitive) with a prepositional object
% Holds 39 times; 74 % (59-85) are links. Decides 1. In the gold, 29 of 39 are links.
0.78 :: align(E, F) :- obj(E, E2), pp(F, F2), pcomp(F2, F3), aw(E2, F3), xpos(F, inf).

% head of a name “States” + name part “Member” ↔ head of a name (plural)
% Holds 28 times; 100 % (88-100) are links. Decides 0. In the gold, 28 of 28 are links.
1.49 :: align(E, F) :- name_part(E2, E), aw(E2, F), free(E), lemma(E, 'Member'), lemma(E2, 'States'), xpos(F, plu).

% noun with a noun modifier ↔ noun with an adjective
% Holds 33 times; 82 % (66-91) are links. Decides 0. In the gold, 24 of 33 are links.
0.75 :: align(E, F) :- nn(E, E2), adj(F, F2), aw(E2, F2).

% adverb of a copula with a predicate ↔ adverb
% Holds 50 times; 52 % (39-65) are links. Decides 0. In the gold, 28 of 50 are links.
0.45 :: align(E, F) :- adv(E2, E), pred(E2, E3), adv(F2, F), aw(E3, F2).

% head with an adverb ↔ verb with a subject
% Holds 40 times; 65 % (50-78) are links. Decides 1. In the gold, 27 of 40 are links.
0.54 :: align(E, F) :- adv(E, E2), subj(F, F2), aw(E2, F2).

% verb with a subject ↔ copula with a predicate
% Holds 30 times; 77 % (59-88) are links. Decides 0. In the gold, 26 of 30 are links.
0.88 :: align(E, F) :- subj(E, E2), pred(F, F2), aw(E2, F2).

% predicate ↔ object
% Holds 36 times; 64 % (48-78) are links. Decides 3. In the gold, 20 of 36 are links.
0.65 :: align(E, F) :- pred(E2, E), obj(F2, F), aw(E2, F2).

% head with a preposition ↔ verb with a particle
% Holds 28 times; 75 % (57-87) are links. Decides 0. In the gold, 23 of 28 are links.
0.82 :: align(E, F) :- pp(E, E2), particle(F, F2), aw(E2, F2).

% verb with a subject ↔ head with an adverb
% Holds 33 times; 61 % (44-75) are links. Decides 0. In the gold, 20 of 33 are links.
0.55 :: align(E, F) :- subj(E, E2), adv(F, F2), aw(E2, F2).

% object ↔ subject (noun) of a verb (tagged sfo)
% Holds 31 times; 58 % (41-74) are links. Decides 0. In the gold, 17 of 31 are links.
0.44 :: align(E, F) :- obj(E2, E), subj(F2, F), aw(E2, F2), upos(F, noun), xpos(F2, sfo).

% “of” + noun ↔ noun with an adjective
% Holds 22 times; 64 % (43-80) are links. Decides 3. In the gold, 15 of 22 are links.
0.52 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), adj(F, F2), aw(E2, F2), lemma(E3, of).

% verb with an auxiliary “will” ↔ verb with a marker
% Holds 13 times; 77 % (50-92) are links. Decides 1. In the gold, 9 of 13 are links.
1.01 :: align(E, F) :- aux(E, E2), mark(F, F2), aw(E2, F2), lemma(E2, will).


% ── Exceptions: votes against ─────────────────────────────────────────────────────────────────────────────────────────

% less likely: any word (not linked yet) ↔ any word (linked already)
% Holds 13,454 times; 14 % (13-15) are links. Decides 286. In the gold, 2,641 of 13,456 are links.
-0.37 :: align(E, F) :- free(E), linked(F).

% less likely: right neighbour ↔ right neighbour
% Holds 16,028 times; 58 % (57-59) are links. Decides 35. In the gold, 9,378 of 16,032 are links.
-0.1 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2).

% less likely: left neighbour ↔ left neighbour
% Holds 15,903 times; 58 % (58-59) are links. Decides 191. In the gold, 9,352 of 15,906 are links.
-0.31 :: align(E, F) :- next(E, E2), next(F, F2), aw(E2, F2).

% less likely: any word ↔ verb
% Holds 6,188 times; 32 % (31-33) are links. Decides 52. In the gold, 2,219 of 6,188 are links.
-0.13 :: align(E, F) :- upos(F, verb).

% less likely: any word ↔ any word (plural)
% Holds 5,973 times; 36 % (35-38) are links. Decides 41. In the gold, 2,340 of 5,973 are links.
-0.2 :: align(E, F) :- xpos(F, plu).

% less likely: “the” (not linked yet) ↔ any word
% Holds 3,790 times; 10 % (9-11) are links. Decides 88. In the gold, 504 of 3,790 are links.
-0.81 :: align(E, F) :- free(E), lemma(E, the).

% less likely: governor ↔ governor (noun)
% Holds 5,054 times; 34 % (33-36) are links. Decides 11. In the gold, 1,770 of 5,055 are links.
-0.2 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2), upos(F, noun).

% less likely: noun ↔ noun
% Holds 5,704 times; 52 % (50-53) are links. Decides 69. In the gold, 2,995 of 5,704 are links.
-0.38 :: align(E, F) :- upos(E, noun), upos(F, noun).

% less likely: right neighbour (not linked yet) ↔ governor
% Holds 5,936 times; 58 % (57-60) are links. Decides 49. In the gold, 3,514 of 5,936 are links.
-0.26 :: align(E, F) :- next(E2, E), governs(F, F2), aw(E2, F2), free(E).

% less likely: pronoun ↔ any word
% Holds 3,485 times; 37 % (36-39) are links. Decides 45. In the gold, 1,382 of 3,486 are links.
-0.25 :: align(E, F) :- upos(E, pron).

% less likely: any word ↔ determiner
% Holds 3,090 times; 30 % (28-31) are links. Decides 20. In the gold, 955 of 3,090 are links.
-0.17 :: align(E, F) :- upos(F, det).

% less likely: punctuation ↔ any word
% Holds 3,068 times; 50 % (48-52) are links. Decides 59. In the gold, 1,513 of 3,070 are links.
-1.67 :: align(E, F) :- upos(E, punct).

% less likely: any word ↔ “att”
% Holds 1,913 times; 21 % (19-23) are links. Decides 46. In the gold, 459 of 1,913 are links.
-0.37 :: align(E, F) :- lemma(F, att).

% less likely: any word ↔ punctuation
% Holds 2,893 times; 53 % (51-55) are links. Decides 29. In the gold, 1,513 of 2,895 are links.
-1.0 :: align(E, F) :- upos(F, punct).

% less likely: auxiliary (not linked yet) ↔ dependent
% Holds 1,637 times; 23 % (21-25) are links. Decides 15. In the gold, 379 of 1,637 are links.
-0.8 :: align(E, F) :- aux(E2, E), governs(F2, F), aw(E2, F2), free(E).

% less likely: any word (tagged vbp) ↔ any word
% Holds 1,369 times; 31 % (29-34) are links. Decides 31. In the gold, 482 of 1,370 are links.
-0.28 :: align(E, F) :- xpos(E, vbp).

% less likely: right neighbour (auxiliary) ↔ left neighbour
% Holds 989 times; 8 % (7-10) are links. Decides 2. In the gold, 95 of 989 are links.
-0.23 :: align(E, F) :- next(E2, E), next(F, F2), aw(E2, F2), upos(E, aux).

% less likely: “of” ↔ preposition
% Holds 1,051 times; 30 % (27-33) are links. Decides 61. In the gold, 310 of 1,051 are links.
-1.1 :: align(E, F) :- lemma(E, of), upos(F, adp).

% less likely: any word (modal) ↔ any word
% Holds 1,058 times; 32 % (29-35) are links. Decides 12. In the gold, 389 of 1,058 are links.
-0.12 :: align(E, F) :- xpos(E, md).

% less likely: noun + determiner “the” ↔ noun (definite) with no determiner
% Holds 612 times; 1 % (0-2) are links. Decides 3. In the gold, 60 of 612 are links.
-0.25 :: align(E, F) :- det(E2, E), aw(E2, F), free(E), lemma(E, the), xpos(F, def), \+ det(F, _).

% less likely: any word (not linked yet, tagged vbz) ↔ any word
% Holds 1,023 times; 44 % (41-47) are links. Decides 13. In the gold, 482 of 1,023 are links.
-0.11 :: align(E, F) :- free(E), xpos(E, vbz).

% less likely: any word ↔ coordinating conjunction
% Holds 1,062 times; 50 % (47-53) are links. Decides 4. In the gold, 549 of 1,062 are links.
-0.45 :: align(E, F) :- upos(F, cconj).

% less likely: any word (past) ↔ any word
% Holds 560 times; 24 % (20-27) are links. Decides 18. In the gold, 157 of 560 are links.
-0.42 :: align(E, F) :- xpos(E, vbd).

% less likely: governor ↔ verb with a subject
% Holds 1,266 times; 67 % (65-70) are links. Decides 46. In the gold, 860 of 1,266 are links.
-0.34 :: align(E, F) :- governs(E, E2), subj(F, F2), aw(E2, F2), upos(F, verb).

% less likely: any word ↔ numeral
% Holds 524 times; 33 % (29-37) are links. Decides 9. In the gold, 177 of 524 are links.
-0.62 :: align(E, F) :- upos(F, num).

% less likely: “of” ↔ “av”
% Holds 335 times; 39 % (34-44) are links. Decides 4. In the gold, 122 of 335 are links.
-0.46 :: align(E, F) :- lemma(E, of), lemma(F, av).

% less likely: verb + auxiliary ↔ verb (tagged prs) with no auxiliary
% Holds 212 times; 7 % (4-11) are links. Decides 10. In the gold, 34 of 212 are links.
-0.61 :: align(E, F) :- aux(E2, E), aw(E2, F), free(E), xpos(F, prs), \+ aux(F, _).

% less likely: verb (past participle) + auxiliary “be” ↔ verb
% Holds 171 times; 6 % (4-11) are links. Decides 3. In the gold, 26 of 171 are links.
-0.57 :: align(E, F) :- aux(E2, E), aw(E2, F), free(E), lemma(E, be), xpos(E2, vbn).

% less likely: head + “of” ↔ head with no preposition
% Holds 184 times; 20 % (15-26) are links. Decides 23. In the gold, 62 of 184 are links.
-0.38 :: align(E, F) :- pp(E2, E), aw(E2, F), free(E), lemma(E, of), \+ pp(F, _).

% less likely: noun with no preposition ↔ noun + preposition
% Holds 145 times; 1 % (0-5) are links. Decides 3. In the gold, 7 of 145 are links.
-0.61 :: align(E, F) :- pcomp(F, F2), aw(E, F2), free(F), upos(E, noun), \+ pcomp(_, E).

% less likely: “would” (not linked yet) ↔ any word
% Holds 126 times; 28 % (21-36) are links. Decides 19. In the gold, 36 of 126 are links.
-1.31 :: align(E, F) :- free(E), lemma(E, would).

% less likely: “Mr” ↔ any word
% Holds 138 times; 38 % (31-47) are links. Decides 11. In the gold, 53 of 138 are links.
-1.52 :: align(E, F) :- lemma(E, 'Mr').


% ── Questions: remove "% ask:" to say yes, or make it "% no:" ─────────────────────────────────────────────────────────

% noun + “of” ↔ noun with no preposition
% The source's preposition stays unlinked 156 times of 171. Link it to the target word?
% The gold says no: 34 of 171 are links.
% no: align(E, F) :- pcomp(E, E2), aw(E2, F), free(E), lemma(E, of), \+ pcomp(_, F).

% verb ↔ verb + marker (preposition)
% The target's marker stays unlinked 54 times of 55. Link it to the source word?
% The gold says no: 0 of 55 are links.
% no: align(E, F) :- mark(F2, F), aw(E, F2), free(F), upos(F, adp).
