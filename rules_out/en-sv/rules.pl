% Word alignment rules, learned by ilpalign. This file is yours to edit: the next run uses it as it stands.
%
% E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. Links
% start from the anchors, and each round adds those that the rules support. The weights of the rules that hold for two
% words are summed. The words are linked if the sum is above 4.38 and no rival for either word has more.
%
% A title reads source ↔ target. The counts are from 971 sentence pairs and the 16,935 links that this file gives them.
% A rule holds for two words, and so many percent of those are links, with a 95 % interval. It decides the links that
% would change without it. #12 is pair 12 of the text, and the two words stand in brackets.

:- op(700, xfx, ::).
:- discontiguous align/2, block/2, (::)/2.

setting(threshold, 4.38).
setting(even, 4.7).


% ── Word statistics ───────────────────────────────────────────────────────────────────────────────────────────────────

% What the corpus says of the two words and their places, in log odds.
% Besides the 11,308 anchors, it decides 5,626.
S :: align(E, F) :- statistics(E, F, S).


% ── General rules: the same for every language pair ───────────────────────────────────────────────────────────────────

% less likely: the source word has a link already
% Holds 20,732 times; 6 % (6-6) are links. Decides 324. In the gold, 2,403 of 20,733 are links.
-0.46 :: align(E, F) :- linked(E).

% less likely: the target word has a link already
% Holds 26,132 times; 7 % (7-8) are links. Decides 1,577. In the gold, 3,424 of 26,134 are links.
-1.35 :: align(E, F) :- linked(F).

% word ↔ word + right neighbour
% Holds 2,105 times; 25 % (23-26) are links. Decides 344. In the gold, 662 of 2,106 are links.
1.86 :: align(E, F) :- next(F2, F), aw(E, F2), free(F).

% word + right neighbour ↔ word
% Holds 3,548 times; 25 % (23-26) are links. Decides 333. In the gold, 1,027 of 3,549 are links.
1.41 :: align(E, F) :- next(E2, E), aw(E2, F), free(E).

% word ↔ word + left neighbour
% Holds 2,215 times; 24 % (22-26) are links. Decides 126. In the gold, 670 of 2,216 are links.
1.35 :: align(E, F) :- next(F, F2), aw(E, F2), free(F).

% word + left neighbour ↔ word
% Holds 3,718 times; 24 % (22-25) are links. Decides 234. In the gold, 1,150 of 3,719 are links.
1.28 :: align(E, F) :- next(E, E2), aw(E2, F), free(E).

% word ↔ word + dependent
% Holds 2,336 times; 16 % (14-17) are links. Decides 178. In the gold, 539 of 2,338 are links.
1.15 :: align(E, F) :- governs(F2, F), aw(E, F2), free(F).

% word + dependent ↔ word
% Holds 4,046 times; 20 % (19-22) are links. Decides 260. In the gold, 1,158 of 4,047 are links.
0.97 :: align(E, F) :- governs(E2, E), aw(E2, F), free(E).

% word ↔ word + governor
% Holds 1,041 times; 31 % (28-33) are links. Decides 70. In the gold, 360 of 1,042 are links.
0.69 :: align(E, F) :- governs(F, F2), aw(E, F2), free(F).

% word + governor ↔ word
% Holds 1,963 times; 40 % (38-42) are links. Decides 146. In the gold, 872 of 1,964 are links.
0.87 :: align(E, F) :- governs(E, E2), aw(E2, F), free(E).

% left neighbour ↔ right neighbour
% Holds 15,136 times; 3 % (3-3) are links. Decides 38. In the gold, 672 of 15,139 are links.
0.54 :: align(E, F) :- next(E, E2), next(F2, F), aw(E2, F2).

% right neighbour ↔ left neighbour
% Holds 15,066 times; 3 % (3-3) are links. Decides 45. In the gold, 674 of 15,068 are links.
0.28 :: align(E, F) :- next(E2, E), next(F, F2), aw(E2, F2).

% governor ↔ governor
% Holds 11,020 times; 33 % (32-34) are links. Decides 190. In the gold, 3,805 of 11,022 are links.
0.59 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2).

% dependent ↔ dependent
% Holds 46,852 times; 14 % (14-15) are links. Decides 203. In the gold, 7,192 of 46,856 are links.
0.43 :: align(E, F) :- governs(E2, E), governs(F2, F), aw(E2, F2).

% governor ↔ dependent
% Holds 14,837 times; 13 % (13-14) are links. Decides 92. In the gold, 2,178 of 14,840 are links.
0.4 :: align(E, F) :- governs(E, E2), governs(F2, F), aw(E2, F2).

% dependent ↔ governor
% Holds 14,551 times; 13 % (13-14) are links. Decides 62. In the gold, 2,097 of 14,555 are links.
0.35 :: align(E, F) :- governs(E2, E), governs(F, F2), aw(E2, F2).


% ── Where the languages agree ─────────────────────────────────────────────────────────────────────────────────────────

% right neighbour ↔ right neighbour
% Holds 15,961 times; 58 % (57-59) are links. Decides 107. In the gold, 9,372 of 15,965 are links.
0.2 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2).

% right neighbour (not linked yet) ↔ right neighbour (not linked yet)
% Holds 8,822 times; 95 % (95-96) are links. Decides 156. In the gold, 8,198 of 8,824 are links.
0.69 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), free(E), free(F).

% governor ↔ dependent (preposition)
% Holds 2,133 times; 57 % (55-59) are links. Decides 70. In the gold, 1,235 of 2,133 are links.
0.85 :: align(E, F) :- governs(E, E2), governs(F2, F), aw(E2, F2), upos(F, adp).

% governor (verb) ↔ right neighbour
% Holds 5,740 times; 19 % (18-20) are links. Decides 20. In the gold, 1,184 of 5,743 are links.
0.19 :: align(E, F) :- governs(E, E2), next(F2, F), aw(E2, F2), upos(E, verb).

% preposition with a noun ↔ preposition with a noun
% Holds 1,182 times; 92 % (90-94) are links. Decides 24. In the gold, 1,056 of 1,182 are links.
0.8 :: align(E, F) :- pcomp(E, E2), pcomp(F, F2), aw(E2, F2).

% object of a preposition ↔ object of a preposition
% Holds 1,283 times; 85 % (83-87) are links. Decides 30. In the gold, 1,067 of 1,283 are links.
0.53 :: align(E, F) :- pcomp(E2, E), pcomp(F2, F), aw(E2, F2).

% subject ↔ subject
% Holds 1,302 times; 77 % (74-79) are links. Decides 17. In the gold, 989 of 1,302 are links.
0.58 :: align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2).

% verb with a subject ↔ verb with a subject
% Holds 1,198 times; 83 % (81-85) are links. Decides 50. In the gold, 985 of 1,198 are links.
0.69 :: align(E, F) :- subj(E, E2), subj(F, F2), aw(E2, F2).

% preposition ↔ preposition
% Holds 1,098 times; 69 % (66-72) are links. Decides 20. In the gold, 739 of 1,098 are links.
0.77 :: align(E, F) :- pp(E2, E), pp(F2, F), aw(E2, F2).

% determiner ↔ determiner
% Holds 811 times; 93 % (91-94) are links. Decides 20. In the gold, 726 of 811 are links.
1.02 :: align(E, F) :- det(E2, E), det(F2, F), aw(E2, F2).

% noun with a determiner ↔ noun with a determiner
% Holds 838 times; 89 % (87-91) are links. Decides 7. In the gold, 732 of 838 are links.
0.35 :: align(E, F) :- det(E, E2), det(F, F2), aw(E2, F2).

% noun with an adjective ↔ noun with an adjective
% Holds 788 times; 94 % (93-96) are links. Decides 6. In the gold, 724 of 788 are links.
0.37 :: align(E, F) :- adj(E, E2), adj(F, F2), aw(E2, F2).

% head with a preposition ↔ head with a preposition
% Holds 1,199 times; 61 % (58-64) are links. Decides 28. In the gold, 723 of 1,199 are links.
0.49 :: align(E, F) :- pp(E, E2), pp(F, F2), aw(E2, F2).

% prepositional object ↔ prepositional object
% Holds 1,081 times; 61 % (58-64) are links. Decides 18. In the gold, 651 of 1,081 are links.
0.48 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), pp(F2, F3), pcomp(F3, F), aw(E2, F2).

% head with a prepositional object ↔ head with a prepositional object
% Holds 1,097 times; 58 % (55-61) are links. Decides 31. In the gold, 638 of 1,097 are links.
0.44 :: align(E, F) :- pp(E, E2), pcomp(E2, E3), pp(F, F2), pcomp(F2, F3), aw(E3, F3).

% governor ↔ governor (plural)
% Holds 1,769 times; 35 % (32-37) are links. Decides 15. In the gold, 624 of 1,769 are links.
0.48 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2), xpos(F, plu).

% governor ↔ verb with an object
% Holds 901 times; 65 % (62-68) are links. Decides 19. In the gold, 595 of 901 are links.
0.47 :: align(E, F) :- governs(E, E2), obj(F, F2), aw(E2, F2).

% adverb ↔ adverb
% Holds 789 times; 63 % (60-67) are links. Decides 10. In the gold, 501 of 789 are links.
0.48 :: align(E, F) :- adv(E2, E), adv(F2, F), aw(E2, F2).

% object ↔ object
% Holds 607 times; 77 % (74-80) are links. Decides 5. In the gold, 459 of 607 are links.
0.32 :: align(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).

% marker ↔ marker
% Holds 572 times; 78 % (75-82) are links. Decides 33. In the gold, 425 of 572 are links.
0.53 :: align(E, F) :- mark(E2, E), mark(F2, F), aw(E2, F2).

% conjunction ↔ conjunction
% Holds 394 times; 95 % (93-97) are links. Decides 0. In the gold, 370 of 394 are links.
0.82 :: align(E, F) :- cc(E2, E), cc(F2, F), aw(E2, F2).

% auxiliary ↔ auxiliary
% Holds 491 times; 75 % (71-79) are links. Decides 6. In the gold, 368 of 491 are links.
0.67 :: align(E, F) :- aux(E2, E), aux(F2, F), aw(E2, F2).

% adverb ↔ left neighbour
% Holds 1,202 times; 29 % (27-32) are links. Decides 11. In the gold, 373 of 1,202 are links.
0.43 :: align(E, F) :- adv(E2, E), next(F, F2), aw(E2, F2).

% later conjunct ↔ later conjunct
% Holds 562 times; 55 % (51-59) are links. Decides 5. In the gold, 307 of 562 are links.
0.32 :: align(E, F) :- conj(E2, E), conj(F2, F), aw(E2, F2).

% possessor ↔ possessor
% Holds 173 times; 97 % (93-98) are links. Decides 3. In the gold, 165 of 173 are links.
1.08 :: align(E, F) :- poss(E2, E), poss(F2, F), aw(E2, F2).

% relative clause ↔ relative clause
% Holds 166 times; 84 % (77-89) are links. Decides 2. In the gold, 135 of 166 are links.
0.27 :: align(E, F) :- relcl(E2, E), relcl(F2, F), aw(E2, F2).

% complement clause ↔ complement clause
% Holds 188 times; 71 % (64-77) are links. Decides 1. In the gold, 131 of 188 are links.
0.27 :: align(E, F) :- comp(E2, E), comp(F2, F), aw(E2, F2).

% negation ↔ negation
% Holds 102 times; 99 % (95-100) are links. Decides 0. In the gold, 101 of 102 are links.
1.36 :: align(E, F) :- neg(E2, E), neg(F2, F), aw(E2, F2).

% adverbial clause ↔ adverbial clause
% Holds 119 times; 61 % (52-70) are links. Decides 0. In the gold, 71 of 119 are links.
0.39 :: align(E, F) :- advcl(E2, E), advcl(F2, F), aw(E2, F2).

% numeral ↔ numeral
% Holds 52 times; 96 % (87-99) are links. Decides 1. In the gold, 49 of 52 are links.
0.93 :: align(E, F) :- num(E2, E), num(F2, F), aw(E2, F2).


% ── Where they differ ─────────────────────────────────────────────────────────────────────────────────────────────────

% word + dependent (noun) ↔ word
% Holds 3,343 times; 8 % (7-9) are links. Decides 70. In the gold, 394 of 3,343 are links.
1.18 :: align(E, F) :- governs(E2, E), aw(E2, F), upos(E, noun).

% word + governor ↔ word (definite)
% Holds 3,463 times; 7 % (7-8) are links. Decides 50. In the gold, 370 of 3,463 are links.
1.54 :: align(E, F) :- governs(E, E2), aw(E2, F), xpos(F, def).

% noun modifier + noun ↔ noun with no noun modifier
% Holds 209 times; 96 % (92-98) are links. Decides 15. In the gold, 190 of 209 are links.
0.77 :: align(E, F) :- nn(E, E2), aw(E2, F), free(E), upos(F, noun), \+ nn(F, _).

% adjective + noun ↔ noun
% Holds 105 times; 93 % (87-97) are links. Decides 12. In the gold, 95 of 105 are links.
1.04 :: align(E, F) :- adj(E, E2), aw(E2, F), free(E), upos(F, noun).

% one word ↔ marker (preposition) + marker “att”
% Holds 105 times; 84 % (76-90) are links. Decides 37. In the gold, 68 of 105 are links.
1.58 :: align(E, F) :- mark(F2, F), mark(F2, F3), aw(E, F3), free(F), lemma(F, att), upos(F3, adp), F \== F3.

% verb with a marker ↔ verb with an auxiliary
% Holds 87 times; 93 % (86-97) are links. Decides 4. In the gold, 80 of 87 are links.
0.66 :: align(E, F) :- mark(E, E2), aux(F, F2), aw(E2, F2).

% “of” + noun ↔ possessor (genitive)
% Holds 58 times; 86 % (75-93) are links. Decides 0. In the gold, 52 of 58 are links.
0.88 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), poss(F2, F), aw(E2, F2), lemma(E3, of), xpos(F, gen).

% complement clause ↔ adverbial clause
% Holds 90 times; 53 % (43-63) are links. Decides 2. In the gold, 48 of 90 are links.
0.36 :: align(E, F) :- comp(E2, E), advcl(F2, F), aw(E2, F2).

% object ↔ object of a preposition
% Holds 46 times; 93 % (82-98) are links. Decides 0. In the gold, 41 of 46 are links.
0.79 :: align(E, F) :- obj(E2, E), pcomp(F2, F), aw(E2, F2).

% name part ↔ adjective of a noun (definite)
% Holds 48 times; 88 % (75-94) are links. Decides 0. In the gold, 42 of 48 are links.
0.73 :: align(E, F) :- name_part(E2, E), adj(F2, F), aw(E2, F2), xpos(F2, def).

% prepositional object ↔ object
% Holds 75 times; 55 % (43-65) are links. Decides 0. In the gold, 43 of 75 are links.
0.46 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), obj(F2, F), aw(E2, F2), \+ obj(E2, _), \+ pp(F2, _).

% verb with an object ↔ verb with a subject
% Holds 63 times; 63 % (51-74) are links. Decides 2. In the gold, 40 of 64 are links.
0.43 :: align(E, F) :- obj(E, E2), subj(F, F2), aw(E2, F2).

% object of a preposition ↔ object
% Holds 50 times; 78 % (65-87) are links. Decides 0. In the gold, 41 of 50 are links.
0.55 :: align(E, F) :- pcomp(E2, E), obj(F2, F), aw(E2, F2).

% object of a preposition ↔ verb with a marker
% Holds 62 times; 63 % (50-74) are links. Decides 6. In the gold, 42 of 62 are links.
0.76 :: align(E, F) :- pcomp(E2, E), mark(F, F2), aw(E2, F2).

% subject (pronoun) ↔ expletive
% Holds 45 times; 80 % (66-89) are links. Decides 2. In the gold, 35 of 45 are links.
0.67 :: align(E, F) :- subj(E2, E), expl(F2, F), aw(E2, F2), upos(E, pron).

% noun with a determiner ↔ noun with an adjective
% Holds 37 times; 95 % (82-99) are links. Decides 0. In the gold, 34 of 37 are links.
0.75 :: align(E, F) :- det(E, E2), adj(F, F2), aw(E2, F2).

% word ↔ fixed part (noun) + “i”
% Holds 35 times; 97 % (85-99) are links. Decides 24. In the gold, 29 of 35 are links.
3.3 :: align(E, F) :- fixed(F, F2), aw(E, F2), free(F), lemma(F, i), upos(F2, noun).

% verb with an object ↔ head (infinitive) with a prepositional object
% Holds 40 times; 72 % (57-84) are links. Decides 9. In the gold, 29 of 40 are links.
0.72 :: align(E, F) :- obj(E, E2), pp(F, F2), pcomp(F2, F3), aw(E2, F3), xpos(F, inf).

% noun with a noun modifier ↔ noun with an adjective
% Holds 33 times; 85 % (69-93) are links. Decides 0. In the gold, 24 of 33 are links.
0.65 :: align(E, F) :- nn(E, E2), adj(F, F2), aw(E2, F2).

% object of a preposition ↔ fixed part (noun)
% Holds 40 times; 65 % (50-78) are links. Decides 1. In the gold, 25 of 40 are links.
0.57 :: align(E, F) :- pcomp(E2, E), fixed(F2, F), aw(E2, F2), upos(F, noun).

% adverb of a copula with a predicate ↔ adverb
% Holds 50 times; 52 % (39-65) are links. Decides 0. In the gold, 28 of 50 are links.
0.38 :: align(E, F) :- adv(E2, E), pred(E2, E3), adv(F2, F), aw(E3, F2).

% head with an adverb ↔ verb with a subject
% Holds 39 times; 67 % (51-79) are links. Decides 1. In the gold, 25 of 39 are links.
0.5 :: align(E, F) :- adv(E, E2), subj(F, F2), aw(E2, F2).

% verb with a subject ↔ copula with a predicate
% Holds 32 times; 78 % (61-89) are links. Decides 0. In the gold, 28 of 32 are links.
1.0 :: align(E, F) :- subj(E, E2), pred(F, F2), aw(E2, F2).

% verb with an auxiliary “be” ↔ predicate
% Holds 29 times; 86 % (69-95) are links. Decides 1. In the gold, 25 of 29 are links.
1.01 :: align(E, F) :- aux(E, E2), pred(F2, F), aw(E2, F2), lemma(E2, be).

% verb with a prepositional object ↔ verb with an adverb
% Holds 30 times; 83 % (66-93) are links. Decides 0. In the gold, 24 of 30 are links.
0.68 :: align(E, F) :- pp(E, E2), pcomp(E2, E3), adv(F, F2), aw(E3, F2), upos(E, verb), upos(F, verb).

% noun modifier ↔ possessor
% Holds 45 times; 51 % (37-65) are links. Decides 0. In the gold, 28 of 45 are links.
0.82 :: align(E, F) :- nn(E2, E), poss(F2, F), aw(E2, F2).

% head with a preposition ↔ verb with a particle
% Holds 29 times; 79 % (62-90) are links. Decides 1. In the gold, 23 of 29 are links.
0.77 :: align(E, F) :- pp(E, E2), particle(F, F2), aw(E2, F2).

% predicate ↔ object
% Holds 36 times; 64 % (48-78) are links. Decides 1. In the gold, 20 of 36 are links.
0.63 :: align(E, F) :- pred(E2, E), obj(F2, F), aw(E2, F2).

% verb with a subject ↔ head with an adverb
% Holds 32 times; 53 % (36-69) are links. Decides 0. In the gold, 17 of 32 are links.
0.45 :: align(E, F) :- subj(E, E2), adv(F, F2), aw(E2, F2).

% verb with an auxiliary “will” ↔ verb with a marker
% Holds 19 times; 84 % (62-94) are links. Decides 0. In the gold, 16 of 19 are links.
0.96 :: align(E, F) :- aux(E, E2), mark(F, F2), aw(E2, F2), lemma(E2, will).

% “of” + noun ↔ noun with an adjective
% Holds 19 times; 63 % (41-81) are links. Decides 0. In the gold, 13 of 19 are links.
0.46 :: align(E, F) :- pp(E2, E3), pcomp(E3, E), adj(F, F2), aw(E2, F2), lemma(E3, of).


% ── Exceptions: votes against ─────────────────────────────────────────────────────────────────────────────────────────

% less likely: governor ↔ right neighbour
% Holds 14,949 times; 22 % (21-22) are links. Decides 32. In the gold, 3,432 of 14,952 are links.
-0.13 :: align(E, F) :- governs(E, E2), next(F2, F), aw(E2, F2).

% less likely: any word ↔ noun
% Holds 11,722 times; 35 % (34-36) are links. Decides 73. In the gold, 4,479 of 11,725 are links.
-0.12 :: align(E, F) :- upos(F, noun).

% less likely: any word (linked already) ↔ any word (not linked yet)
% Holds 8,120 times; 13 % (13-14) are links. Decides 667. In the gold, 1,564 of 8,121 are links.
-1.01 :: align(E, F) :- free(F), linked(E).

% less likely: left neighbour ↔ left neighbour
% Holds 15,848 times; 58 % (58-59) are links. Decides 203. In the gold, 9,336 of 15,851 are links.
-0.32 :: align(E, F) :- next(E, E2), next(F, F2), aw(E2, F2).

% less likely: subject ↔ dependent
% Holds 5,157 times; 18 % (17-19) are links. Decides 17. In the gold, 960 of 5,157 are links.
-0.29 :: align(E, F) :- subj(E2, E), governs(F2, F), aw(E2, F2).

% less likely: “the” ↔ any word
% Holds 4,252 times; 9 % (8-10) are links. Decides 87. In the gold, 518 of 4,252 are links.
-0.77 :: align(E, F) :- lemma(E, the).

% less likely: dependent ↔ governor (noun)
% Holds 5,032 times; 24 % (23-26) are links. Decides 26. In the gold, 1,242 of 5,032 are links.
-0.41 :: align(E, F) :- governs(E2, E), governs(F, F2), aw(E2, F2), upos(F, noun).

% less likely: any word ↔ any word (plural)
% Holds 5,973 times; 36 % (35-38) are links. Decides 30. In the gold, 2,340 of 5,973 are links.
-0.14 :: align(E, F) :- xpos(F, plu).

% less likely: governor ↔ governor (noun)
% Holds 5,035 times; 34 % (33-36) are links. Decides 24. In the gold, 1,761 of 5,036 are links.
-0.23 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2), upos(F, noun).

% less likely: left neighbour (not linked yet) ↔ right neighbour
% Holds 3,153 times; 13 % (11-14) are links. Decides 37. In the gold, 455 of 3,153 are links.
-0.43 :: align(E, F) :- next(E, E2), next(F2, F), aw(E2, F2), free(E).

% less likely: right neighbour (not linked yet) ↔ right neighbour
% Holds 11,589 times; 77 % (76-78) are links. Decides 142. In the gold, 8,852 of 11,591 are links.
-0.32 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), free(E).

% less likely: governor (verb) ↔ governor
% Holds 3,487 times; 42 % (40-43) are links. Decides 18. In the gold, 1,463 of 3,489 are links.
-0.14 :: align(E, F) :- governs(E, E2), governs(F, F2), aw(E2, F2), upos(E, verb).

% less likely: auxiliary (not linked yet) ↔ any word
% Holds 2,823 times; 31 % (29-33) are links. Decides 85. In the gold, 971 of 2,823 are links.
-0.47 :: align(E, F) :- free(E), upos(E, aux).

% less likely: right neighbour ↔ right neighbour (not linked yet)
% Holds 10,317 times; 85 % (84-85) are links. Decides 196. In the gold, 8,598 of 10,320 are links.
-0.53 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), free(F).

% less likely: punctuation ↔ any word
% Holds 3,068 times; 50 % (48-52) are links. Decides 77. In the gold, 1,513 of 3,070 are links.
-1.85 :: align(E, F) :- upos(E, punct).

% less likely: any word ↔ “att”
% Holds 1,913 times; 22 % (20-24) are links. Decides 43. In the gold, 459 of 1,913 are links.
-0.39 :: align(E, F) :- lemma(F, att).

% less likely: any word (plural) ↔ any word
% Holds 2,421 times; 39 % (37-41) are links. Decides 38. In the gold, 1,018 of 2,421 are links.
-0.32 :: align(E, F) :- xpos(E, nns).

% less likely: any word (not linked yet) ↔ determiner
% Holds 2,095 times; 43 % (41-45) are links. Decides 23. In the gold, 878 of 2,095 are links.
-0.24 :: align(E, F) :- free(E), upos(F, det).

% less likely: any word (personal pronoun) ↔ any word
% Holds 1,778 times; 41 % (38-43) are links. Decides 14. In the gold, 751 of 1,779 are links.
-0.31 :: align(E, F) :- xpos(E, prp).

% less likely: any word ↔ subordinating conjunction
% Holds 1,395 times; 25 % (23-28) are links. Decides 13. In the gold, 382 of 1,395 are links.
-0.21 :: align(E, F) :- upos(F, sconj).

% less likely: any word ↔ adverb (not linked yet)
% Holds 1,852 times; 49 % (46-51) are links. Decides 30. In the gold, 947 of 1,852 are links.
-0.15 :: align(E, F) :- free(F), upos(F, adv).

% less likely: any word ↔ “,”
% Holds 1,287 times; 32 % (30-35) are links. Decides 17. In the gold, 399 of 1,288 are links.
-0.79 :: align(E, F) :- lemma(F, ',').

% less likely: any word ↔ any word (tagged sub)
% Holds 1,337 times; 39 % (36-41) are links. Decides 21. In the gold, 548 of 1,337 are links.
-0.65 :: align(E, F) :- xpos(F, sub).

% less likely: “of” ↔ preposition
% Holds 1,051 times; 30 % (27-33) are links. Decides 63. In the gold, 310 of 1,051 are links.
-1.19 :: align(E, F) :- lemma(E, of), upos(F, adp).

% less likely: right neighbour (auxiliary) ↔ right neighbour
% Holds 1,236 times; 43 % (40-45) are links. Decides 26. In the gold, 550 of 1,236 are links.
-0.58 :: align(E, F) :- next(E2, E), next(F2, F), aw(E2, F2), upos(E, aux).

% less likely: any word ↔ any word (tagged prt)
% Holds 637 times; 28 % (25-32) are links. Decides 12. In the gold, 200 of 637 are links.
-0.39 :: align(E, F) :- xpos(F, prt).

% less likely: any word (past) ↔ any word
% Holds 560 times; 23 % (20-27) are links. Decides 19. In the gold, 157 of 560 are links.
-0.33 :: align(E, F) :- xpos(E, vbd).

% less likely: numeral ↔ any word
% Holds 561 times; 31 % (27-35) are links. Decides 7. In the gold, 185 of 561 are links.
-0.54 :: align(E, F) :- upos(E, num).

% less likely: word + governor ↔ word (definite)
% Holds 487 times; 51 % (47-56) are links. Decides 41. In the gold, 267 of 487 are links.
-0.84 :: align(E, F) :- governs(E, E2), aw(E2, F), free(E), xpos(F, def).

% less likely: “of” ↔ “av”
% Holds 335 times; 39 % (34-44) are links. Decides 3. In the gold, 122 of 335 are links.
-0.47 :: align(E, F) :- lemma(E, of), lemma(F, av).

% less likely: verb + auxiliary ↔ verb (tagged prs) with no auxiliary
% Holds 209 times; 4 % (2-8) are links. Decides 4. In the gold, 28 of 209 are links.
-0.53 :: align(E, F) :- aux(E2, E), aw(E2, F), free(E), xpos(F, prs), \+ aux(F, _).

% less likely: word + dependent (noun) ↔ word
% Holds 459 times; 59 % (54-63) are links. Decides 30. In the gold, 279 of 459 are links.
-0.57 :: align(E, F) :- governs(E2, E), aw(E2, F), free(E), upos(E, noun).


% ── Questions: remove "% ask:" to say yes, or make it "% no:" ─────────────────────────────────────────────────────────

% noun + determiner “the” ↔ noun (definite) with no determiner
% The source's determiner stays unlinked 609 times of 614. Link it to the target word?
% The gold says no: 60 of 614 are links.
% no: align(E, F) :- det(E2, E), aw(E2, F), free(E), lemma(E, the), xpos(F, def), \+ det(F, _).

% verb (past participle) + auxiliary “be” ↔ verb
% The source's auxiliary stays unlinked 164 times of 170. Link it to the target word?
% The gold says no: 25 of 170 are links.
% no: align(E, F) :- aux(E2, E), aw(E2, F), free(E), lemma(E, be), xpos(E2, vbn).

% noun + “of” ↔ noun with no preposition
% The source's preposition stays unlinked 160 times of 177. Link it to the target word?
% The gold says no: 36 of 177 are links.
% no: align(E, F) :- pcomp(E, E2), aw(E2, F), free(E), lemma(E, of), \+ pcomp(_, F).

% head + “of” ↔ head with no preposition
% The source's preposition stays unlinked 146 times of 185. Link it to the target word?
% The gold says no: 63 of 185 are links.
% no: align(E, F) :- pp(E2, E), aw(E2, F), free(E), lemma(E, of), \+ pp(F, _).

% verb ↔ verb + marker (preposition)
% The target's marker stays unlinked 55 times of 55. Link it to the source word?
% The gold says no: 0 of 55 are links.
% no: align(E, F) :- mark(F2, F), aw(E, F2), free(F), upos(F, adp).
