% Helpers with which syntax.pl finds content words, whichever word a scheme makes the head of a phrase.

% ── Function words as heads: tiger and copenhagen ──

% function_head(Function, Word): a determiner, auxiliary or marker that the scheme makes the head of its phrase.
function_head(H, D) :- dep(H, D, oc), scheme(D, tiger), pos(H, aux), \+ dep(D, _, sb).
function_head(H, D) :- dep(H, D, vobj), scheme(D, copenhagen).
function_head(H, D) :- dep(H, D, possd), scheme(D, copenhagen).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, det), \+ dep(H, _, possd).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, num).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, adj), \+ dep(D, _, vobj).

% content_head(Word, Content): the content word of the phrase that Word heads; "years" for "the" in "the two years".
content_head(W, W) :- scheme(W, tiger), \+ function_head(W, _).
content_head(W, W) :- scheme(W, copenhagen), \+ function_head(W, _).
content_head(W, C) :- function_head(W, D), content_head(D, C).

% content_dep(Governor, Dependent, Label): dep/3 with each end moved to its content word.
content_dep(H, D, Label) :- content_head(A, H), dep(A, B, Label), content_head(B, D), H \== D.

% ── Tags ──

verbal_tag(verb). verbal_tag(aux).
nominal_tag(noun). nominal_tag(propn).

% verb_word(Word), noun_word(Word)
verb_word(W) :- verbal_tag(Tag), upos(W, Tag).
noun_word(W) :- nominal_tag(Tag), upos(W, Tag).

% ── Copular clauses ──

% clause_head(Word, Head): the word that stands for the clause that Word heads. UD's head is the predicate.
clause_head(W, C) :- dep(W, C, cop).
clause_head(W, W) :- scheme(W, _), \+ dep(W, _, cop).

% copula_of(Predicate, Copula): "be", and not "seem" or "become", where the tags tell them apart.
copula_of(P, C) :- dep(P, C, cop).
copula_of(P, C) :- dep(C, P, acomp), pos(C, aux).
copula_of(P, C) :- dep(C, P, attr), pos(C, aux), \+ dep(C, _, expl).
copula_of(P, C) :- dep(C, P, pd), scheme(P, tiger), pos(C, aux).
copula_of(P, C) :- content_dep(C, P, pred), scheme(P, copenhagen), \+ upos(P, adp), \+ verb_word(P).

% predicate_adjective(Copula, Adjective): German tags one as an adverb.
predicate_adjective(C, P) :- copula_of(P, C), upos(P, adj), \+ dep(P, _, case).
predicate_adjective(C, P) :- copula_of(P, C), scheme(P, tiger), pos(P, adv).

% ud_predicative(Verb, Predicate): UD labels what follows "seem" or "become" as it does a clause.
ud_predicative(V, P) :- dep(V, P, xcomp), scheme(P, ud), pos(P, _), \+ verb_word(P), \+ dep(P, _, cop),
    \+ dep(P, _, case), \+ dep(P, _, mark), \+ dep(V, _, obj), \+ dep(V, _, 'aux:pass').

% ── Subjects ──

% ud_dummy_subject(Head, Pronoun): an expletive that is the only subject, as "it" is. Not every scheme marks one.
ud_dummy_subject(H, D) :- dep(H, D, 'expl:subj'), \+ dep(H, _, nsubj).
ud_dummy_subject(H, D) :- ud_plain_expletive(H, D), dep(H, _, csubj).
ud_dummy_subject(H, D) :- ud_plain_expletive(H, D), feat(D, prontype, prs), \+ feat(D, clitic, yes).

ud_plain_expletive(H, D) :- dep(H, D, expl), scheme(D, ud), \+ dep(H, _, nsubj), \+ feat(D, reflex, yes),
    \+ dep(H, D, 'expl:pv'), \+ dep(H, D, 'expl:pass'), \+ dep(H, D, 'expl:impers'), \+ dep(H, D, 'expl:comp').

% ── Prepositions ──

% ud_case_marker(Noun, Marker): it marks a subject or an object as an ending would, and opens no phrase of its own.
% A preposition before an object is not one, since some treebanks label prepositional objects obj.
ud_case_marker(N, P) :- dep(_, N, nsubj), dep(N, P, case).
ud_case_marker(N, P) :- dep(_, N, obj), dep(N, P, case), feat(P, case, acc).
ud_case_marker(N, P) :- ud_after_object(N, P), dep(N, P, case).

% ud_after_object(Noun, Word): one of the dependents that follow an object with a case word, with no gap.
ud_after_object(N, W) :- dep(_, N, obj), dep(N, _, case), next(N, W), dep(N, W, _).
ud_after_object(N, W) :- ud_after_object(N, V), next(V, W), dep(N, W, _).

% ud_preposition(Noun, Preposition): UD hangs a preposition on its noun.
ud_preposition(N, P) :- dep(N, P, case), scheme(P, ud), \+ pos(P, part).

% ud_prepositional(Noun): the noun has a preposition that is more than a case marker.
ud_prepositional(N) :- ud_preposition(N, P), \+ ud_case_marker(N, P).

% preposition_over(Preposition, Complement): the other schemes hang a noun or a clause on its preposition.
preposition_over(P, D) :- dep(P, D, pobj), scheme(D, clearnlp).
preposition_over(P, D) :- dep(P, D, pcomp), scheme(D, clearnlp).
preposition_over(P, D) :- dep(P, D, nk), scheme(D, tiger), pos(P, adp), \+ pos(D, det), \+ pos(D, adj).
preposition_over(P, D) :- content_dep(P, D, nobj), scheme(D, copenhagen), upos(P, adp).

% preposition_over_clause(Preposition, Verb): as in "without stopping", which UD gives a marker and no preposition.
preposition_over_clause(P, V) :- preposition_over(P, V), \+ dep(P, V, pobj), verb_word(V).

% preposition_under(Governor, Preposition): where the scheme hangs it, with a copula at the head of its clause.
preposition_under(H, P) :- ud_preposition(N, P), dep(A, N, obl), \+ dep(N, _, cop), clause_head(A, H).
preposition_under(H, P) :- ud_preposition(N, P), \+ ud_case_marker(N, P), dep(H, N, _), \+ dep(H, N, obl),
    \+ dep(H, N, conj), \+ dep(N, _, cop).
preposition_under(H, P) :- ud_preposition(N, P), dep(N, H, cop).
preposition_under(H, P) :- dep(H, P, prep), scheme(P, clearnlp).
preposition_under(H, P) :- dep(H, P, agent), scheme(P, clearnlp).
preposition_under(H, P) :- dep(H, P, dative), scheme(P, clearnlp), dep(P, _, pobj).
preposition_under(H, P) :- content_dep(H, P, _), scheme(P, tiger), pos(P, adp), dep(P, _, nk), \+ dep(_, P, cj).
preposition_under(H, P) :- content_dep(H, N, cc), scheme(N, tiger), dep(N, P, cm), \+ verb_word(N).
preposition_under(H, P) :- content_dep(H, P, _), scheme(P, copenhagen), upos(P, adp), dep(P, _, nobj),
    \+ dep(_, P, conj).

% ── Nouns and names ──

% possessive_word(Word): a possessive that the labels do not tell from a determiner, an adjective or a noun modifier.
possessive_word(W) :- feat(W, poss, yes).
possessive_word(W) :- dep(_, W, 'det:poss').
possessive_word(W) :- dep(_, W, 'nmod:poss').
possessive_word(W) :- dep(_, W, nk), xpos(W, pposat).
possessive_word(W) :- dep(_, W, nmod), scheme(W, ud), \+ dep(W, _, case), feat(W, case, gen).

% bare_modifier(Noun, Modifier): a noun or numeral that modifies a noun with no preposition, in a name or not.
bare_modifier(H, D) :- dep(H, D, compound), \+ dep(H, D, 'compound:prt').
bare_modifier(H, D) :- dep(H, D, nmod), scheme(D, ud), \+ dep(D, _, case), \+ possessive_word(D), \+ verb_word(H).
bare_modifier(H, D) :- dep(H, D, nmod), scheme(D, clearnlp).
bare_modifier(H, D) :- dep(H, D, npadvmod), noun_word(H).
bare_modifier(H, D) :- dep(H, D, nk), scheme(D, tiger), noun_word(H), noun_word(D), \+ later_in_name(H, D).
bare_modifier(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), noun_word(H), noun_word(D).
bare_modifier(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), noun_word(H), upos(D, num).
bare_modifier(H, D) :- content_dep(H, D, nobj), scheme(D, copenhagen), noun_word(H), upos(D, num).

% later_in_name(First, Later): a name that the scheme hangs on its first word, or on a title.
later_in_name(H, D) :- dep(H, D, flat), scheme(D, ud), \+ dep(D, _, case).
later_in_name(H, D) :- dep(H, D, name), scheme(D, ud).
later_in_name(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(D, propn), noun_word(H), next(H, D).
later_in_name(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(D, propn), noun_word(H), next(H, W), dep(D, W, pnc).
later_in_name(H, D) :- dep(H, D, namel), scheme(D, copenhagen).

% name_goes_on(Word): a later word of such a name follows, at once or after a hyphen.
name_goes_on(D) :- later_in_name(H, D), next(D, W), later_in_name(H, W).
name_goes_on(D) :- later_in_name(H, D), next(D, V), next(V, W), later_in_name(H, W).

% ── Adverbials ──

% adverb_under(Governor, Adverb): where the scheme hangs an adverb, or a noun that is used as one.
adverb_under(H, D) :- dep(H, D, advmod).
adverb_under(H, D) :- dep(H, D, neg).
adverb_under(H, D) :- dep(H, D, obl), \+ dep(D, _, case), \+ dep(H, D, 'obl:arg').
adverb_under(H, D) :- dep(H, D, nmod), scheme(D, ud), \+ dep(D, _, case), \+ possessive_word(D), verb_word(H).
adverb_under(H, D) :- dep(H, D, npadvmod), \+ noun_word(H).
adverb_under(H, D) :- dep(H, D, quantmod).
adverb_under(H, D) :- content_dep(H, D, mo), scheme(D, tiger), \+ pos(D, adp), \+ verb_word(D).
adverb_under(H, D) :- content_dep(H, D, mnr), scheme(D, tiger), pos(D, adv).
adverb_under(H, D) :- content_dep(H, D, op), scheme(D, tiger), pos(D, adv).
adverb_under(H, D) :- content_dep(H, D, ng), scheme(D, tiger).
adverb_under(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, adv).
adverb_under(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(H, verb), noun_word(D).
adverb_under(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, adj), adverb_governor(H).
adverb_under(H, D) :- content_dep(H, D, avobj), scheme(D, copenhagen).

% adverb_governor(Word): an adjective under this word is an adverb, which Danish does not tag as one.
adverb_governor(W) :- scheme(W, copenhagen), upos(W, verb).
adverb_governor(W) :- scheme(W, copenhagen), upos(W, adj).

% adverbial_clause_under(Governor, Verb): where the scheme hangs an adverbial clause.
adverbial_clause_under(H, D) :- dep(H, B, advcl), clause_head(B, D).
adverbial_clause_under(H, D) :- preposition_over_clause(P, D), preposition_under(H, P), \+ noun_word(H).
adverbial_clause_under(H, D) :- content_dep(H, D, mo), scheme(D, tiger), verb_word(D).
adverbial_clause_under(H, D) :- content_dep(H, D, cc), scheme(D, tiger), verb_word(D).
adverbial_clause_under(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, verb), adverb_governor(H).

% negative_adverb(Word): by its label, its features or its lemma. A negated adverb such as "unhappily" has a degree.
negative_adverb(W) :- dep(_, W, neg).
negative_adverb(W) :- dep(_, W, 'advmod:neg').
negative_adverb(W) :- dep(_, W, ng), scheme(W, tiger).
negative_adverb(W) :- adverb_under(_, W), feat(W, polarity, neg), \+ feat(W, degree, _), \+ noun_word(W).
negative_adverb(W) :- adverb_under(_, W), feat(W, prontype, neg).
negative_adverb(W) :- adverb_under(_, W), lemma(W, Lemma), negative_lemma(Lemma).
negative_adverb(W) :- adverb_under(H, W), lemma(W, pas), adverb_under(H, V), lemma(V, Lemma), ne_lemma(Lemma).

% Without features, nothing but the word itself tells "not" from "still" under ud or copenhagen. A word that is another
% adverb in some language is left out, as Romanian "nu" is. French "pas" is one too, and counts only beside "ne".
negative_lemma(not). negative_lemma('n\'t'). negative_lemma('n’t'). negative_lemma(never).
negative_lemma(no). negative_lemma(non). negative_lemma('não'). negative_lemma(nunca). negative_lemma(jamais).
negative_lemma(nicht). negative_lemma(nie). negative_lemma(niemals). negative_lemma(niet). negative_lemma(nooit).
negative_lemma(inte). negative_lemma(ikke). negative_lemma(aldrig). negative_lemma('не').
negative_lemma(Lemma) :- ne_lemma(Lemma).
ne_lemma(ne). ne_lemma('n\''). ne_lemma('n’').

% ── Coordination ──

% conjunct_under(Earlier, Later): UD hangs a conjunct on the first one, and the other schemes on the one before it.
conjunct_under(H, D) :- dep(A, B, conj), scheme(B, ud), ud_clause(B), clause_head(A, H), clause_head(B, D).
conjunct_under(H, D) :- dep(H, D, conj), scheme(D, ud), \+ ud_clause(D).
conjunct_under(H, D) :- dep(H, D, conj), scheme(D, clearnlp).
conjunct_under(H, D) :- content_dep(H, D, cj), scheme(D, tiger), \+ pos(H, cconj).
conjunct_under(H, D) :- content_dep(H, C, cd), scheme(C, tiger), content_dep(C, D, cj).
conjunct_under(H, D) :- content_dep(H, D, conj), scheme(D, copenhagen), \+ upos(H, cconj).
conjunct_under(H, D) :- content_dep(H, C, coord), scheme(C, copenhagen), content_dep(C, D, conj).

% ud_clause(Conjunct): it is joined to the whole of a copular clause, and not to its predicate.
ud_clause(W) :- dep(_, W, conj), verb_word(W).
ud_clause(W) :- dep(_, W, conj), dep(W, _, cop).
ud_clause(W) :- dep(_, W, conj), dep(W, _, nsubj).

% conjunct_after(First, Later)
conjunct_after(H, D) :- conjunct_under(H, D), \+ conjunct_under(_, H).
conjunct_after(H, D) :- conjunct_after(H, M), conjunct_under(M, D).

% conjunction_before(Conjunct, Conjunction)
conjunction_before(H, D) :- dep(A, D, cc), scheme(D, ud), clause_head(A, H).
conjunction_before(H, D) :- dep(A, D, cc), scheme(D, clearnlp), \+ opening_conjunction(D), dep(A, H, conj).
conjunction_before(H, D) :- dep(H, D, cc), scheme(D, clearnlp), \+ dep(H, _, conj).
conjunction_before(H, D) :- opening_conjunction(D), dep(H, D, cc).
conjunction_before(H, D) :- dep(H, D, preconj).
conjunction_before(H, D) :- content_dep(D, H, cj), scheme(D, tiger), pos(D, cconj).
conjunction_before(H, D) :- content_dep(H, D, ju), scheme(D, tiger).
conjunction_before(H, D) :- content_dep(D, H, conj), scheme(D, copenhagen), upos(D, cconj).

opening_conjunction(W) :- dep(_, W, cc), scheme(W, clearnlp), \+ next(_, W).

% conjunct_word(Conjunct, Word): of a prepositional phrase its noun, which UD makes the head, and else the word itself.
conjunct_word(W, D) :- coordinated_word(W), preposition_over(W, D).
conjunct_word(W, W) :- coordinated_word(W), \+ preposition_over(W, _).

coordinated_word(W) :- conjunct_under(W, _).
coordinated_word(W) :- conjunct_under(_, W).
coordinated_word(W) :- conjunction_before(W, _).
