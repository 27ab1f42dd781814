% Word alignment rules, learned by ilpalign. This file is yours to edit: the next run uses it as it stands.
%
% E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. Links
% start from the anchors, and each round adds those that the rules support. The weights of the rules that hold for two
% words are summed. The words are linked if the sum is above the threshold and no rival has more.
%
% A title reads source ↔ target. The counts are from 971 sentence pairs and the 17,005 links that this file gives them.
% A rule holds for two words, and so many percent of those are links, with a 95 % interval. It decides the links that
% would change without it. #12 is pair 12 of the text, the two words stand in brackets, and a tag such as ‹noun› stands
% for a rare word.

:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.

setting(threshold, 4.4).
setting(even, 4.72).


% ── Word statistics ───────────────────────────────────────────────────────────────────────────────────────────────────

% What the corpus says of the two words and their places, in log odds.
% Besides the 11,308 anchors, it decides 5,696.
S :: align(E, F) :- statistics(E, F, S).


% ── General rules: the same for every language pair ───────────────────────────────────────────────────────────────────

% less likely: the source word has a link already
% Holds 20,926 times; 6 % (6-6) are links. Decides 668. In the gold, 2,419 of 20,927 are links.
-0.87 :: align(E, F) :- linked(E).

% less likely: the target word has a link already
% Holds 26,401 times; 8 % (7-8) are links. Decides 821. In the gold, 3,494 of 26,403 are links.
-0.86 :: align(E, F) :- linked(F).

% word ↔ word + right neighbour
% Holds 2,086 times; 25 % (24-27) are links. Decides 344. In the gold, 645 of 2,087 are links.
1.85 :: align(E, F) :- next(F2, F), aw(E, F2), free(F).

% word + right neighbour ↔ word
% Holds 3,526 times; 25 % (24-27) are links. Decides 292. In the gold, 1,041 of 3,527 are links.
1.39 :: align(E, F) :- next(E2, E), aw(E2, F), free(E).

% word ↔ word + left neighbour
% Holds 2,205 times; 25 % (23-27) are links. Decides 142. In the gold, 677 of 2,206 are links.
1.33 :: align(E, F) :- next(F, F2), aw(E, F2), free(F).

% word + left neighbour ↔ word
% Holds 3,686 times; 24 % (23-26) are links. Decides 251. In the gold, 1,166 of 3,687 are links.
1.32 :: align(E, F) :- next(E, E2), aw(E2, F), free(E).

% word ↔ word + dependent
% Holds 2,326 times; 16 % (15-18) are links. Decides 183. In the gold, 544 of 2,328 are links.
1.09 :: align(E, F) :- governs(F2, F), aw(E, F2), free(F).

% word + dependent ↔ word
% Holds 4,039 times; 21 % (20-22) are links. Decides 290. In the gold, 1,177 of 4,040 are links.
1.07 :: align(E, F) :- governs(E2, E), aw(E2, F), free(E).

% word ↔ word + governor
% Holds 1,064 times; 31 % (28-33) are links. Decides 74. In the gold, 363 of 1,065 are links.
0.75 :: align(E, F) :- governs(F, F2), aw(E, F2), free(F).

% word + governor ↔ word
% Holds 1,920 times; 41 % (39-43) are links. Decides 162. In the gold, 871 of 1,921 are links.
0.93 :: align(E, F) :- governs(E, E2), aw(E2, F), free(E).

% left neighbour ↔ right neighbour
% Holds 15,202 times; 3 % (3-3) are links. Decides 23. In the gold, 684 of 15,205 are links.
0.17 :: align(E, F) :- next(E, E2), next(F2, F), aw(E2, F2).

% right neighbour ↔ left neighbour
% Holds 15,128 times; 3 % (3-3) are links. Decides 34. In the gold, 685 of 15,130 are links.
0.29 :: align(E, F) :- next(E2, E), next(F, F2), aw(E2, F2).

% governor ↔ governor
% Holds 11,075 times; 33 % (32-34) are links. Decides 210. In the gold, 3,811 of 11,077 are links.
0.61 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2).

% dependent ↔ dependent
% Holds 46,889 times; 14 % (14-15) are links. Decides 61. In the gold, 7,182 of 46,893 are links.
0.15 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2).


% ── Where the languages agree ─────────────────────────────────────────────────────────────────────────────────────────

% right neighbour (not linked yet) ↔ right neighbour (not linked yet)
% Holds 8,827 times; 95 % (95-96) are links. Decides 129. In the gold, 8,195 of 8,829 are links.
0.57 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), free(E), free(F).

% dependent ↔ dependent (not linked yet)
% Holds 11,076 times; 58 % (57-59) are links. Decides 44. In the gold, 6,441 of 11,080 are links.
0.15 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2), free(F).

% dependent (not linked yet) ↔ dependent (not linked yet)
% Holds 6,964 times; 86 % (86-87) are links. Decides 29. In the gold, 5,937 of 6,964 are links.
0.16 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2), free(E), free(F).

% dependent ↔ right neighbour
% Holds 18,436 times; 16 % (16-17) are links. Decides 94. In the gold, 3,186 of 18,440 are links.
0.36 :: align(E, F) :- governs(E2, E), next(F2, F), aw(E2, F2).

% governor ↔ dependent
% Holds 14,829 times; 13 % (13-14) are links. Decides 105. In the gold, 2,182 of 14,832 are links.
0.37 :: align(E, F) :- governs(E, E2), governs(F2, F), aw(E2, F2).

% governor ↔ preposition with a noun
% Holds 1,875 times; 62 % (60-64) are links. Decides 87. In the gold, 1,174 of 1,875 are links.
0.98 :: align(E, F) :- governs(E, E2), pcomp(F, F2), aw(E2, F2).

% preposition with a noun ↔ preposition with a noun
% Holds 1,183 times; 92 % (91-94) are links. Decides 30. In the gold, 1,054 of 1,183 are links.
0.74 :: align(E, F) :- pcomp(E, E2), pcomp(F, F2), aw(E2, F2).

% object of a preposition ↔ object of a preposition
% Holds 1,286 times; 85 % (83-87) are links. Decides 19. In the gold, 1,068 of 1,286 are links.
0.49 :: align(E, F) :- pcomp(E2, E), pcomp(F2, F), aw(E2, F2).

% right neighbour (not linked yet) ↔ right neighbour (preposition)
% Holds 1,302 times; 80 % (78-82) are links. Decides 16. In the gold, 1,021 of 1,302 are links.
0.33 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), free(E), upos(F, adp).

% verb with a subject ↔ verb with a subject
% Holds 1,195 times; 83 % (81-85) are links. Decides 69. In the gold, 981 of 1,195 are links.
0.75 :: align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).

% preposition ↔ preposition
% Holds 1,109 times; 68 % (65-71) are links. Decides 13. In the gold, 740 of 1,109 are links.
0.66 :: align(E, F) :- pp(E2, E), pp(F2, F), aw(E2, F2).

% determiner ↔ determiner
% Holds 804 times; 93 % (91-94) are links. Decides 35. In the gold, 723 of 804 are links.
1.31 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).

% noun with a determiner ↔ noun with a determiner
% Holds 829 times; 90 % (87-91) are links. Decides 6. In the gold, 730 of 829 are links.
0.42 :: align(E, F) :- det(E, E2), det(F, F2), aw(E2, F2).

% noun with an adjective ↔ noun with an adjective
% Holds 782 times; 94 % (93-96) are links. Decides 2. In the gold, 721 of 782 are links.
0.51 :: align(E, F) :- adj(E, E2), adj(F, F2), aw(E2, F2).

% head with a preposition ↔ head with a preposition
% Holds 1,200 times; 60 % (58-63) are links. Decides 28. In the gold, 719 of 1,200 are links.
0.5 :: align(E, F) :- pp(E, E2), pp(F, F2), aw(E2, F2).

% prepositional object ↔ prepositional object
% Holds 1,092 times; 60 % (57-63) are links. Decides 7. In the gold, 653 of 1,092 are links.
0.48 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2).

% dependent ↔ dependent (tagged prs)
% Holds 4,519 times; 14 % (13-15) are links. Decides 5. In the gold, 687 of 4,519 are links.
0.12 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2), xpos(F, prs).

% head with a prepositional object ↔ head with a prepositional object
% Holds 1,098 times; 58 % (55-61) are links. Decides 29. In the gold, 638 of 1,098 are links.
0.46 :: align(E, F) :- pp(E, E2), pcomp(E2, E3), pp(F, F2), pcomp(F2, F3), aw(E3, F3).

% adverb ↔ adverb
% Holds 793 times; 63 % (59-66) are links. Decides 8. In the gold, 501 of 793 are links.
0.54 :: align(E, F) :- adv(E2, E), adv(F2, F), aw(E2, F2).

% object ↔ object
% Holds 601 times; 78 % (74-81) are links. Decides 8. In the gold, 458 of 601 are links.
0.37 :: align(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).

% marker ↔ marker
% Holds 569 times; 76 % (72-79) are links. Decides 20. In the gold, 422 of 569 are links.
0.48 :: align(E, F) :- mark(E2, E), mark(F2, F), aw(E2, F2).

% conjunction ↔ conjunction
% Holds 392 times; 95 % (93-97) are links. Decides 0. In the gold, 369 of 392 are links.
0.85 :: align(E, F) :- cc(E2, E), cc(F2, F), aw(E2, F2).

% auxiliary ↔ auxiliary
% Holds 489 times; 76 % (72-80) are links. Decides 10. In the gold, 367 of 489 are links.
0.68 :: align(E, F) :- aux(E2, E), aux(F2, F), aw(E2, F2).

% left neighbour ↔ marker
% Holds 1,020 times; 32 % (30-35) are links. Decides 33. In the gold, 336 of 1,020 are links.
0.55 :: align(E, F) :- next(E, E2), mark(F2, F), aw(E2, F2).

% later conjunct ↔ later conjunct
% Holds 561 times; 55 % (51-59) are links. Decides 6. In the gold, 306 of 561 are links.
0.37 :: align(E, F) :- conj(E2, E), conj(F2, F), aw(E2, F2).

% left neighbour “to” ↔ dependent
% Holds 1,320 times; 23 % (21-26) are links. Decides 3. In the gold, 314 of 1,320 are links.
0.22 :: align(E, F) :- next(E, E2), governs(F2, F), aw(E2, F2), lemma(E, to).

% possessor ↔ possessor
% Holds 172 times; 97 % (93-98) are links. Decides 2. In the gold, 164 of 172 are links.
1.16 :: align(E, F) :- poss(E2, E), poss(F2, F), aw(E2, F2).

% relative clause ↔ relative clause
% Holds 166 times; 84 % (77-89) are links. Decides 3. In the gold, 135 of 166 are links.
0.24 :: align(E, F) :- relcl(E2, E), relcl(F2, F), aw(E2, F2).

% complement clause ↔ complement clause
% Holds 188 times; 70 % (63-76) are links. Decides 2. In the gold, 131 of 188 are links.
0.35 :: align(E, F) :- comp(E2, E), comp(F2, F), aw(E2, F2).

% negation ↔ negation
% Holds 103 times; 99 % (95-100) are links. Decides 0. In the gold, 102 of 103 are links.
1.42 :: align(E, F) :- neg(E2, E), neg(F2, F), aw(E2, F2).

% adverbial clause ↔ adverbial clause
% Holds 121 times; 62 % (53-70) are links. Decides 2. In the gold, 73 of 121 are links.
0.45 :: align(E, F) :- advcl(E2, E), advcl(F2, F), aw(E2, F2).

% numeral ↔ numeral
% Holds 52 times; 96 % (87-99) are links. Decides 1. In the gold, 49 of 52 are links.
0.95 :: align(E, F) :- num(E2, E), num(F2, F), aw(E2, F2).


% ── Where they differ ─────────────────────────────────────────────────────────────────────────────────────────────────

% left neighbour ↔ governor
% Holds 15,036 times; 6 % (5-6) are links. Decides 19. In the gold, 1,126 of 15,039 are links.
0.13 :: align(E, F) :- next(E, E2), governs(F, F2), aw(E2, F2).

% noun modifier + noun ↔ noun with no noun modifier
% Holds 205 times; 95 % (91-97) are links. Decides 25. In the gold, 184 of 205 are links.
1.0 :: align(E, F) :- nn(E, E2), aw(E2, F), free(E), upos(F, noun), \+ nn(F, _).

% adjective + noun ↔ noun
% Holds 115 times; 97 % (91-99) are links. Decides 17. In the gold, 104 of 115 are links.
1.49 :: align(E, F) :- adj(E, E2), aw(E2, F), free(E), upos(F, noun).

% dependent ↔ governor (tagged prs)
% Holds 2,954 times; 3 % (3-4) are links. Decides 7. In the gold, 159 of 2,954 are links.
0.35 :: align(E, F) :- governs(E2, E), governs(F, F2), aw(E2, F2), xpos(F, prs).

% word + dependent ↔ word (tagged prs)
% Holds 4,327 times; 2 % (2-3) are links. Decides 51. In the gold, 214 of 4,327 are links.
0.71 :: align(E, F) :- governs(E2, E), aw(E2, F), xpos(F, prs).

% right neighbour ↔ dependent (linked already)
% Holds 15,213 times; 1 % (0-1) are links. Decides 9. In the gold, 307 of 15,214 are links.
0.26 :: align(E, F) :- next(E2, E), governs(F2, F), aw(E2, F2), linked(F).

% complement clause ↔ verb with an auxiliary
% Holds 88 times; 84 % (75-90) are links. Decides 3. In the gold, 71 of 88 are links.
0.52 :: align(E, F) :- comp(E2, E), aux(F, F2), aw(E2, F2).

% word ↔ word + governor (tagged neu)
% Holds 2,458 times; 2 % (2-3) are links. Decides 20. In the gold, 116 of 2,458 are links.
0.93 :: align(E, F) :- governs(F, F2), aw(E, F2), xpos(F, neu).

% complement clause ↔ adverbial clause
% Holds 91 times; 53 % (43-63) are links. Decides 0. In the gold, 48 of 91 are links.
0.41 :: align(E, F) :- comp(E2, E), advcl(F2, F), aw(E2, F2).

% “of” + noun ↔ possessor (genitive)
% Holds 56 times; 86 % (74-93) are links. Decides 2. In the gold, 50 of 56 are links.
0.96 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), poss(F2, F), aw(E2, F2), lemma(E3, of), xpos(F, gen).

% name part ↔ adjective of a noun (definite)
% Holds 48 times; 88 % (75-94) are links. Decides 0. In the gold, 42 of 48 are links.
0.84 :: align(E, F) :- name_part(E2, E), adj(F2, F), aw(E2, F2), xpos(F2, def).

% prepositional object ↔ object
% Holds 75 times; 56 % (45-67) are links. Decides 0. In the gold, 44 of 75 are links.
0.51 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), obj(F2, F), aw(E2, F2), \+ obj(E2, _), \+ pp(F2, _).

% marker ↔ auxiliary “vilja”
% Holds 50 times; 84 % (71-92) are links. Decides 2. In the gold, 40 of 50 are links.
0.86 :: align(E, F) :- mark(E2, E), aux(F2, F), aw(E2, F2), lemma(F, vilja).

% object of a preposition ↔ verb with a marker
% Holds 65 times; 60 % (48-71) are links. Decides 10. In the gold, 41 of 65 are links.
0.91 :: align(E, F) :- pcomp(E2, E), mark(F, F2), aw(E2, F2).

% subject (pronoun) ↔ expletive
% Holds 45 times; 80 % (66-89) are links. Decides 0. In the gold, 35 of 45 are links.
0.74 :: align(E, F) :- subj(E2, E), expl(F2, F), aw(E2, F2), upos(E, pron).

% word ↔ fixed part + “i”
% Holds 37 times; 97 % (86-100) are links. Decides 24. In the gold, 31 of 37 are links.
3.08 :: align(E, F) :- fixed(F, F2), aw(E, F2), free(F), lemma(F, i).

% noun with a determiner ↔ noun with an adjective
% Holds 37 times; 95 % (82-99) are links. Decides 0. In the gold, 34 of 37 are links.
0.81 :: align(E, F) :- det(E, E2), adj(F, F2), aw(E2, F2).

% verb with an auxiliary “will” ↔ verb with a marker
% Holds 38 times; 92 % (79-97) are links. Decides 1. In the gold, 34 of 38 are links.
1.01 :: align(E, F) :- aux(E, E2), mark(F, F2), aw(E2, F2), lemma(E2, will).

% object of a preposition ↔ object
% Holds 43 times; 77 % (62-87) are links. Decides 0. In the gold, 34 of 43 are links.
0.62 :: align(E, F) :- pcomp(E2, E), obj(F2, F), aw(E2, F2).

% preposition with a noun ↔ head with a fixed part
% Holds 34 times; 91 % (77-97) are links. Decides 2. In the gold, 32 of 34 are links.
0.82 :: align(E, F) :- pcomp(E, E2), fixed(F, F2), aw(E2, F2).

% noun with a noun modifier ↔ noun with an adjective
% Holds 34 times; 85 % (70-94) are links. Decides 3. In the gold, 24 of 34 are links.
0.71 :: align(E, F) :- nn(E, E2), adj(F, F2), aw(E2, F2).

% verb with an object ↔ head (infinitive) with a prepositional object
% Holds 40 times; 72 % (57-84) are links. Decides 8. In the gold, 29 of 40 are links.
0.71 :: align(E, F) :- obj(E, E2), pp(F, F2), pcomp(F2, F3), aw(E2, F3), xpos(F, inf).

% head of a name “States” + name part “Member” ↔ head of a name (plural)
% Holds 28 times; 100 % (88-100) are links. Decides 0. In the gold, 28 of 28 are links.
1.49 :: align(E, F) :- name_part(E2, E), aw(E2, F), free(E), lemma(E, 'Member'), lemma(E2, 'States'), xpos(F, plu).

% adverb of a copula with a predicate ↔ adverb
% Holds 49 times; 53 % (39-66) are links. Decides 1. In the gold, 28 of 49 are links.
0.45 :: align(E, F) :- adv(E2, E), pred(E2, E3), adv(F2, F), aw(E3, F2).

% verb with a subject ↔ copula with a predicate
% Holds 33 times; 76 % (59-87) are links. Decides 0. In the gold, 29 of 33 are links.
1.05 :: align(E, F) :- subj(E, E2), pred(F, F2), aw(E2, F2).

% head with an adverb ↔ verb with a subject
% Holds 39 times; 64 % (48-77) are links. Decides 1. In the gold, 26 of 39 are links.
0.54 :: align(E, F) :- adv(E, E2), subj(F, F2), aw(E2, F2).

% head with a preposition ↔ verb with a particle
% Holds 30 times; 77 % (59-88) are links. Decides 1. In the gold, 24 of 30 are links.
0.82 :: align(E, F) :- pp(E, E2), particle(F, F2), aw(E2, F2).

% predicate ↔ object
% Holds 36 times; 61 % (45-75) are links. Decides 0. In the gold, 20 of 36 are links.
0.6 :: align(E, F) :- pred(E2, E), obj(F2, F), aw(E2, F2).

% verb with a subject ↔ head with an adverb
% Holds 35 times; 60 % (44-74) are links. Decides 1. In the gold, 20 of 35 are links.
0.53 :: align(E, F) :- subj(E, E2), adv(F, F2), aw(E2, F2).

% object ↔ subject (noun) of a verb (tagged sfo)
% Holds 33 times; 61 % (44-75) are links. Decides 0. In the gold, 19 of 33 are links.
0.44 :: align(E, F) :- obj(E2, E), subj(F2, F), aw(E2, F2), upos(F, noun), xpos(F2, sfo).

% “of” + noun ↔ noun with an adjective
% Holds 22 times; 73 % (52-87) are links. Decides 2. In the gold, 16 of 22 are links.
0.52 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), adj(F, F2), aw(E2, F2), lemma(E3, of).


% ── Exceptions: votes against ─────────────────────────────────────────────────────────────────────────────────────────

% less likely: any word (not linked yet) ↔ any word (linked already)
% Holds 13,461 times; 14 % (13-15) are links. Decides 444. In the gold, 2,638 of 13,463 are links.
-0.51 :: align(E, F) :- free(E), linked(F).

% less likely: any word ↔ noun
% Holds 11,722 times; 35 % (34-36) are links. Decides 47. In the gold, 4,479 of 11,725 are links.
-0.1 :: align(E, F) :- upos(F, noun).

% less likely: any word (linked already) ↔ any word (not linked yet)
% Holds 7,986 times; 14 % (13-15) are links. Decides 356. In the gold, 1,563 of 7,987 are links.
-0.53 :: align(E, F) :- free(F), linked(E).

% less likely: left neighbour ↔ left neighbour
% Holds 15,911 times; 58 % (58-59) are links. Decides 54. In the gold, 9,350 of 15,914 are links.
-0.1 :: align(E, F) :- next(E, E2), next(F, F2), aw(E2, F2).

% less likely: any word ↔ verb
% Holds 6,188 times; 31 % (30-32) are links. Decides 46. In the gold, 2,219 of 6,188 are links.
-0.07 :: align(E, F) :- upos(F, verb).

% less likely: determiner (not linked yet) ↔ any word
% Holds 4,917 times; 19 % (18-21) are links. Decides 72. In the gold, 1,153 of 4,917 are links.
-0.37 :: align(E, F) :- free(E), upos(E, det).

% less likely: noun ↔ noun
% Holds 5,704 times; 52 % (50-53) are links. Decides 103. In the gold, 2,995 of 5,704 are links.
-0.42 :: align(E, F) :- upos(E, noun), upos(F, noun).

% less likely: right neighbour (not linked yet) ↔ right neighbour
% Holds 11,582 times; 77 % (76-78) are links. Decides 110. In the gold, 8,868 of 11,584 are links.
-0.29 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), free(E).

% less likely: auxiliary (not linked yet) ↔ any word
% Holds 2,781 times; 31 % (29-33) are links. Decides 57. In the gold, 936 of 2,781 are links.
-0.4 :: align(E, F) :- free(E), upos(E, aux).

% less likely: left neighbour ↔ left neighbour (not linked yet)
% Holds 10,266 times; 85 % (84-85) are links. Decides 79. In the gold, 8,515 of 10,268 are links.
-0.2 :: align(E, F) :- next(E, E2), next(F, F2), aw(E2, F2), free(F).

% less likely: right neighbour ↔ right neighbour (not linked yet)
% Holds 10,310 times; 85 % (84-86) are links. Decides 148. In the gold, 8,602 of 10,313 are links.
-0.47 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), free(F).

% less likely: punctuation ↔ any word
% Holds 3,068 times; 50 % (48-52) are links. Decides 61. In the gold, 1,513 of 3,070 are links.
-1.68 :: align(E, F) :- upos(E, punct).

% less likely: any word ↔ punctuation
% Holds 2,893 times; 53 % (51-55) are links. Decides 28. In the gold, 1,513 of 2,895 are links.
-1.03 :: align(E, F) :- upos(F, punct).

% less likely: determiner ↔ “en”
% Holds 1,849 times; 33 % (31-35) are links. Decides 26. In the gold, 598 of 1,849 are links.
-0.61 :: align(E, F) :- lemma(F, en), upos(E, det).

% less likely: left neighbour (verb) ↔ governor
% Holds 1,537 times; 23 % (21-25) are links. Decides 10. In the gold, 357 of 1,538 are links.
-0.21 :: align(E, F) :- next(E, E2), governs(F, F2), aw(E2, F2), upos(E, verb).

% less likely: right neighbour ↔ verb with a subject
% Holds 1,684 times; 30 % (28-32) are links. Decides 10. In the gold, 531 of 1,686 are links.
-0.17 :: align(E, F) :- next(E2, E), subj(F, F2), aw(E2, F2).

% less likely: any word ↔ adverb (not linked yet)
% Holds 1,844 times; 49 % (46-51) are links. Decides 39. In the gold, 943 of 1,844 are links.
-0.22 :: align(E, F) :- free(F), upos(F, adv).

% less likely: left neighbour “the” ↔ left neighbour
% Holds 1,189 times; 24 % (22-27) are links. Decides 21. In the gold, 303 of 1,189 are links.
-0.73 :: align(E, F) :- next(E, E2), next(F, F2), aw(E2, F2), lemma(E, the).

% less likely: any word ↔ any word (not linked yet, plural)
% Holds 2,669 times; 67 % (66-69) are links. Decides 16. In the gold, 1,804 of 2,669 are links.
-0.11 :: align(E, F) :- free(F), xpos(F, plu).

% less likely: any word ↔ any word (tagged sub)
% Holds 1,337 times; 39 % (36-41) are links. Decides 26. In the gold, 548 of 1,337 are links.
-0.71 :: align(E, F) :- xpos(F, sub).

% less likely: determiner (not linked yet) ↔ any word (tagged neu)
% Holds 1,020 times; 27 % (24-30) are links. Decides 12. In the gold, 309 of 1,020 are links.
-0.17 :: align(E, F) :- free(E), upos(E, det), xpos(F, neu).

% less likely: “of” ↔ preposition
% Holds 1,051 times; 30 % (27-33) are links. Decides 37. In the gold, 310 of 1,051 are links.
-0.86 :: align(E, F) :- lemma(E, of), upos(F, adp).

% less likely: word + dependent ↔ word (tagged prs)
% Holds 789 times; 11 % (9-13) are links. Decides 83. In the gold, 134 of 789 are links.
-0.76 :: align(E, F) :- governs(E2, E), aw(E2, F), free(E), xpos(F, prs).

% less likely: right neighbour ↔ governor (not linked yet)
% Holds 3,934 times; 83 % (82-84) are links. Decides 17. In the gold, 3,204 of 3,935 are links.
-0.18 :: align(E, F) :- next(E2, E), governs(F, F2), aw(E2, F2), free(F).

% less likely: noun + determiner “the” ↔ noun (definite) with no determiner
% Holds 606 times; 0 % (0-1) are links. Decides 4. In the gold, 57 of 606 are links.
-0.48 :: align(E, F) :- det(E2, E), aw(E2, F), free(E), lemma(E, the), xpos(F, def), \+ det(F, _).

% less likely: adjective ↔ adjective
% Holds 1,569 times; 66 % (63-68) are links. Decides 22. In the gold, 1,033 of 1,569 are links.
-0.45 :: align(E, F) :- upos(E, adj), upos(F, adj).

% less likely: any word (linked already) ↔ verb (not linked yet)
% Holds 703 times; 24 % (21-27) are links. Decides 23. In the gold, 198 of 703 are links.
-0.29 :: align(E, F) :- free(F), linked(E), upos(F, verb).

% less likely: proper noun ↔ any word (not linked yet)
% Holds 1,314 times; 63 % (61-66) are links. Decides 15. In the gold, 848 of 1,316 are links.
-0.42 :: align(E, F) :- free(F), upos(E, propn).

% less likely: preposition ↔ “i”
% Holds 759 times; 39 % (36-43) are links. Decides 9. In the gold, 294 of 759 are links.
-0.36 :: align(E, F) :- lemma(F, i), upos(E, adp).

% less likely: any word (not linked yet) ↔ “att”
% Holds 746 times; 42 % (38-45) are links. Decides 26. In the gold, 307 of 746 are links.
-0.63 :: align(E, F) :- free(E), lemma(F, att).

% less likely: auxiliary (not linked yet, tagged vbp) ↔ any word
% Holds 529 times; 29 % (25-33) are links. Decides 7. In the gold, 158 of 529 are links.
-0.27 :: align(E, F) :- free(E), upos(E, aux), xpos(E, vbp).

% less likely: any word (not linked yet, modal) ↔ any word
% Holds 654 times; 43 % (40-47) are links. Decides 9. In the gold, 291 of 654 are links.
-0.44 :: align(E, F) :- free(E), xpos(E, md).

% less likely: left neighbour ↔ preposition (not linked yet) with a noun
% Holds 634 times; 64 % (60-67) are links. Decides 12. In the gold, 400 of 634 are links.
-0.23 :: align(E, F) :- next(E, E2), pcomp(F, F2), aw(E2, F2), free(F).

% less likely: any word ↔ “av” (not linked yet)
% Holds 411 times; 46 % (41-51) are links. Decides 12. In the gold, 184 of 411 are links.
-0.48 :: align(E, F) :- free(F), lemma(F, av).

% less likely: verb + auxiliary ↔ verb (tagged prs) with no auxiliary
% Holds 208 times; 5 % (3-9) are links. Decides 6. In the gold, 28 of 208 are links.
-0.42 :: align(E, F) :- aux(E2, E), aw(E2, F), free(E), xpos(F, prs), \+ aux(F, _).

% less likely: “of” ↔ preposition (not linked yet)
% Holds 496 times; 61 % (57-65) are links. Decides 11. In the gold, 282 of 496 are links.
-0.47 :: align(E, F) :- free(F), lemma(E, of), upos(F, adp).

% less likely: “do” ↔ any word
% Holds 197 times; 14 % (10-20) are links. Decides 10. In the gold, 33 of 197 are links.
-0.89 :: align(E, F) :- lemma(E, do).

% less likely: verb (past participle) + auxiliary “be” ↔ verb
% Holds 167 times; 3 % (1-7) are links. Decides 2. In the gold, 25 of 167 are links.
-0.4 :: align(E, F) :- aux(E2, E), aw(E2, F), free(E), lemma(E, be), xpos(E2, vbn).

% less likely: head + “of” ↔ head with no preposition
% Holds 182 times; 24 % (18-30) are links. Decides 11. In the gold, 62 of 182 are links.
-0.21 :: align(E, F) :- pp(E2, E), aw(E2, F), free(E), lemma(E, of), \+ pp(F, _).

% less likely: noun with no preposition ↔ noun + preposition
% Holds 130 times; 3 % (1-8) are links. Decides 1. In the gold, 7 of 130 are links.
-0.45 :: align(E, F) :- pcomp(F, F2), aw(E, F2), free(F), upos(E, noun), \+ pcomp(_, E).

% less likely: word ↔ word + governor (tagged neu)
% Holds 140 times; 34 % (26-42) are links. Decides 14. In the gold, 53 of 140 are links.
-0.46 :: align(E, F) :- governs(F, F2), aw(E, F2), free(F), xpos(F, neu).

% less likely: any word ↔ “ledamot”
% Holds 50 times; 34 % (22-48) are links. Decides 0. In the gold, 15 of 50 are links.
-0.63 :: align(E, F) :- lemma(F, ledamot).


% ── Questions: remove "% ask:" to say yes, or make it "% no:" ─────────────────────────────────────────────────────────

% noun + “of” ↔ noun with no preposition
% The source's preposition stays unlinked 152 times of 167. Link it to the target word?
% The gold says no: 32 of 167 are links.
% no: align(E, F) :- pcomp(E, E2), aw(E2, F), free(E), lemma(E, of), \+ pcomp(_, F).

% verb ↔ verb + marker (preposition)
% The target's marker stays unlinked 54 times of 55. Link it to the source word?
% The gold says no: 0 of 55 are links.
% no: align(E, F) :- mark(F2, F), aw(E, F2), free(F), upos(F, adp).
