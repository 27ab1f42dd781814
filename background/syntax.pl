% Syntactic relations, the same under every parser's labels. Each names its governor first.
%
% The schemes are ud (Universal Dependencies), clearnlp (spaCy's English), tiger (spaCy's German) and copenhagen.
% Whatever a scheme makes the head, these relations join content words: a subject hangs on the main verb or the
% copula and not on an auxiliary, and a noun governs its determiner. For the tree as it was parsed, use dep/3.
%
% A copula stands for its clause. UD does not tell the adverbials of a copula from those of its predicate, so under
% every scheme the copula takes the adverbs and adverbial clauses, and a predicate adjective the prepositional phrases.
% heads.pl has the helpers.

% subj(Verb, Noun): the subject, active or passive. It may be a dummy "it", a clause, or the noun after "there is".
subj(H, D) :- dep(A, D, nsubj), clause_head(A, H).
subj(H, D) :- dep(H, D, nsubjpass).
subj(H, D) :- ud_dummy_subject(A, D), clause_head(A, H).
subj(H, D) :- dep(A, B, csubj), \+ ud_dummy_subject(A, _), clause_head(A, H), clause_head(B, D).
subj(H, D) :- dep(H, D, csubjpass).
subj(H, D) :- dep(H, D, attr), dep(H, _, expl).
subj(H, D) :- content_dep(H, D, sb), scheme(D, tiger).
subj(H, D) :- content_dep(H, D, ep), scheme(D, tiger), \+ content_dep(H, _, sb).
subj(H, D) :- content_dep(H, D, subj), scheme(D, copenhagen).
subj(H, D) :- content_dep(H, _, expl), scheme(H, copenhagen), content_dep(H, D, dobj), \+ upos(D, verb).

% obj(Verb, Noun): the direct object, with no preposition. It may have a case marker, as in Japanese.
obj(H, D) :- dep(H, D, obj), scheme(D, ud), \+ ud_prepositional(D).
obj(H, D) :- dep(H, D, dobj), scheme(D, ud).
obj(H, D) :- dep(H, D, dobj), scheme(D, clearnlp).
obj(H, D) :- content_dep(H, D, oa), scheme(D, tiger).
obj(H, D) :- content_dep(H, D, dobj), scheme(D, copenhagen), \+ upos(D, verb), \+ content_dep(H, _, expl).

% iobj(Verb, Noun): the indirect object, with no preposition.
iobj(H, D) :- dep(H, D, iobj), scheme(D, ud), \+ ud_preposition(D, _).
iobj(H, D) :- dep(H, D, 'obl:arg'), \+ dep(D, _, case).
iobj(H, D) :- dep(H, D, dative), scheme(D, clearnlp), \+ dep(D, _, pobj).
iobj(H, D) :- content_dep(H, D, da), scheme(D, tiger).
iobj(H, D) :- content_dep(H, D, iobj), scheme(D, copenhagen).

% pred(Copula, Predicate): what the subject is said to be, seem or become.
pred(H, D) :- dep(D, H, cop), scheme(D, ud), \+ ud_preposition(D, _).
pred(H, D) :- ud_predicative(H, D).
pred(H, D) :- dep(H, D, attr), scheme(D, clearnlp), \+ dep(H, _, expl).
pred(H, D) :- dep(H, D, acomp), scheme(D, clearnlp).
pred(H, D) :- content_dep(H, D, pd), scheme(D, tiger).
pred(H, D) :- content_dep(H, D, pred), scheme(D, copenhagen), \+ upos(D, adp).

% pp(Governor, Preposition): the preposition that opens a phrase under the governor. Before a clause it is a marker.
pp(H, P) :- preposition_under(H, P), \+ preposition_over_clause(P, _), \+ predicate_adjective(H, _).
pp(H, P) :- predicate_adjective(C, H), preposition_under(C, P), \+ preposition_over_clause(P, _).

% pcomp(Preposition, Noun): the noun that a preposition or a case marker belongs to.
pcomp(P, D) :- ud_preposition(D, P).
pcomp(P, D) :- preposition_over(P, D), \+ preposition_over_clause(P, D).
pcomp(P, D) :- dep(D, P, cm), scheme(D, tiger), \+ verb_word(D).

% det(Noun, Determiner): not a possessive, where the labels or the features tell one.
det(H, D) :- dep(H, D, det), \+ possessive_word(D).
det(H, D) :- dep(H, D, predet), scheme(D, clearnlp).
det(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(D, det), \+ possessive_word(D).
det(H, D) :- dep(D, N, nobj), scheme(D, copenhagen), upos(D, det), content_head(N, H).
det(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, det), noun_word(H).

% poss(Noun, Possessor): a possessive pronoun or a genitive.
poss(H, D) :- possessive_word(D), dep(H, D, det).
poss(H, D) :- possessive_word(D), dep(H, D, amod).
poss(H, D) :- possessive_word(D), dep(H, D, nmod), \+ ud_preposition(D, _).
poss(H, D) :- possessive_word(D), dep(H, D, nk), \+ pos(H, adp).
poss(H, D) :- dep(H, D, poss), scheme(D, clearnlp).
poss(H, D) :- dep(H, D, ag), scheme(D, tiger).
poss(H, D) :- dep(D, N, possd), scheme(D, copenhagen), \+ dep(D, _, nobj), content_head(N, H).
poss(H, D) :- dep(A, N, possd), scheme(A, copenhagen), dep(A, D, nobj), content_head(N, H).

% num(Noun, Numeral): a count, or a number as in "April 1997".
num(H, D) :- dep(H, D, nummod).
num(H, D) :- bare_modifier(H, D), upos(D, num).
num(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(D, num), \+ pos(H, adp).
num(H, D) :- dep(H, D, nmc), scheme(D, tiger).
num(H, D) :- dep(D, N, nobj), scheme(D, copenhagen), upos(D, num), content_head(N, H).

% adj(Noun, Adjective)
adj(H, D) :- dep(H, D, amod), \+ possessive_word(D).
adj(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(D, adj).
adj(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, adj), \+ adverb_governor(H).
adj(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, verb), noun_word(H), \+ content_dep(D, _, _).
adj(H, D) :- dep(D, N, nobj), scheme(D, copenhagen), upos(D, adj), function_head(D, N), content_head(N, H).

% nn(Noun, Noun): a noun that modifies a common noun with no preposition, as in a compound.
nn(H, D) :- bare_modifier(H, D), \+ upos(H, propn), \+ upos(D, num).

% name_part(Name, Part): the last word of a name, and an earlier word of it or a title.
name_part(H, D) :- bare_modifier(H, D), upos(H, propn), \+ upos(D, num).
name_part(H, D) :- later_in_name(D, H), \+ name_goes_on(H).
name_part(H, D) :- later_in_name(First, H), \+ name_goes_on(H), later_in_name(First, D), name_goes_on(D).
name_part(H, D) :- dep(H, D, pnc), scheme(D, tiger).
name_part(H, D) :- dep(H, D, namef), scheme(D, copenhagen).
name_part(H, D) :- dep(H, D, name), scheme(D, copenhagen).
name_part(H, D) :- dep(H, D, title), scheme(D, copenhagen).

% appos(Noun, Noun): an apposition.
appos(H, D) :- dep(H, D, appos), scheme(D, ud).
appos(H, D) :- dep(H, D, appos), scheme(D, clearnlp).
appos(H, D) :- dep(H, D, app), scheme(D, tiger).
appos(H, D) :- content_dep(H, D, appa), scheme(D, copenhagen).
appos(H, D) :- content_dep(H, D, appr), scheme(D, copenhagen).

% adv(Governor, Adverb): or a noun that is used as one, as in "left last week". Negations are adverbs too.
adv(H, D) :- adverb_under(H, D), \+ copula_of(H, _).
adv(H, D) :- copula_of(P, H), adverb_under(P, D).

% neg(Governor, Negation): an adverb such as "not" or "never".
neg(H, D) :- negative_adverb(D), adv(H, D).

% aux(Verb, Auxiliary): of tense, mood or voice.
aux(H, D) :- dep(H, D, aux), scheme(D, ud), \+ dep(H, _, cop).
aux(H, D) :- dep(P, H, cop), dep(P, D, aux), scheme(D, ud).
aux(H, D) :- dep(H, D, aux), scheme(D, clearnlp), \+ pos(D, part).
aux(H, D) :- dep(H, D, auxpass).
aux(H, D) :- function_head(D, V), scheme(D, tiger), content_head(V, H).
aux(H, D) :- dep(D, V, vobj), scheme(D, copenhagen), upos(D, verb), content_head(V, H).

% mark(Verb, Marker): a subordinating conjunction, the marker of an infinitive, or a preposition before a clause.
mark(H, D) :- dep(A, D, mark), clause_head(A, H).
mark(H, D) :- preposition_over_clause(D, H).
mark(H, D) :- dep(H, D, aux), scheme(D, clearnlp), pos(D, part).
mark(H, D) :- content_dep(H, D, cp), scheme(D, tiger).
mark(H, D) :- content_dep(H, D, pm), scheme(D, tiger).
mark(H, D) :- content_dep(H, D, cm), scheme(D, tiger), verb_word(H).
mark(H, D) :- dep(D, V, vobj), scheme(D, copenhagen), \+ upos(D, verb), content_head(V, H).

% particle(Verb, Particle): of a phrasal or separable verb.
particle(H, D) :- dep(H, D, 'compound:prt'), scheme(D, ud).
particle(H, D) :- dep(H, D, prt), scheme(D, clearnlp).
particle(H, D) :- dep(H, D, svp), scheme(D, tiger).
particle(H, D) :- dep(H, D, part), scheme(D, copenhagen).

% expl(Verb, Pronoun): an expletive that is not the subject, or a reflexive that is part of the verb.
expl(H, D) :- dep(A, D, expl), scheme(D, ud), \+ ud_dummy_subject(A, D), clause_head(A, H).
expl(H, D) :- dep(H, D, expl), scheme(D, clearnlp).
expl(H, D) :- content_dep(H, D, ep), scheme(D, tiger), content_dep(H, _, sb).
expl(H, D) :- content_dep(H, D, ph), scheme(D, tiger).
expl(H, D) :- content_dep(H, D, expl), scheme(D, copenhagen).

% comp(Governor, Verb): a complement clause, finite or not, or a clause whose place a pronoun holds.
comp(H, D) :- dep(H, B, ccomp), clause_head(B, D).
comp(H, D) :- dep(H, B, xcomp), \+ ud_predicative(H, B), \+ ud_preposition(B, _), clause_head(B, D).
comp(H, D) :- dep(H, B, xcomp), ud_preposition(B, _), dep(B, D, cop).
comp(H, D) :- ud_dummy_subject(A, _), dep(A, B, csubj), clause_head(A, H), clause_head(B, D).
comp(H, D) :- dep(H, D, oprd).
comp(H, D) :- content_dep(H, D, oc), scheme(D, tiger), \+ noun_word(H).
comp(H, D) :- content_dep(Pronoun, D, re), scheme(D, tiger), verb_word(D), content_dep(H, Pronoun, _).
comp(H, D) :- content_dep(H, D, dobj), scheme(D, copenhagen), upos(D, verb).
comp(H, D) :- content_dep(H, D, qobj), scheme(D, copenhagen).
comp(H, D) :- content_dep(H, D, nobj), scheme(D, copenhagen), upos(D, verb), upos(H, adj).
comp(H, D) :- content_dep(Pronoun, D, nobj), scheme(D, copenhagen), upos(D, verb), upos(Pronoun, pron),
    content_dep(H, Pronoun, _).

% advcl(Governor, Verb): an adverbial clause.
advcl(H, D) :- adverbial_clause_under(H, D), \+ copula_of(H, _).
advcl(H, D) :- copula_of(P, H), adverbial_clause_under(P, D).

% relcl(Noun, Verb): a relative, participial or other clause on a noun.
relcl(H, D) :- dep(H, B, acl), clause_head(B, D).
relcl(H, D) :- preposition_over_clause(P, D), preposition_under(H, P), noun_word(H).
relcl(H, D) :- dep(H, D, relcl), scheme(D, clearnlp).
relcl(H, D) :- content_dep(H, D, rc), scheme(D, tiger).
relcl(H, D) :- content_dep(H, D, oc), scheme(D, tiger), noun_word(H).
relcl(H, D) :- content_dep(H, D, rel), scheme(D, copenhagen).
relcl(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, verb), noun_word(H), content_dep(D, _, _).

% conj(FirstConjunct, LaterConjunct)
conj(H, D) :- conjunct_after(A, B), conjunct_word(A, H), conjunct_word(B, D).

% cc(Conjunct, Conjunction): the conjunction that stands before a conjunct.
cc(H, D) :- conjunction_before(A, D), conjunct_word(A, H).

% fixed(Word, Part): a later word of a fixed expression.
fixed(H, D) :- dep(H, D, fixed), scheme(D, ud).
fixed(H, D) :- dep(H, D, mwe), scheme(D, ud).
fixed(H, D) :- dep(H, D, avc), scheme(D, tiger).

% punct(Governor, Punctuation)
punct(H, D) :- dep(H, D, punct).
punct(H, D) :- dep(H, D, pnct), scheme(D, copenhagen).
