% The relations that models of format 1 were learned with, where they differ from those of syntax.pl and heads.pl.
%
% For such a model, these clauses take the place of all the clauses of the same name and arity, so that its links stay
% the same. Before you change a relation that is not here, copy its clauses to this file.

subj(H, D) :- dep(H, D, nsubj), scheme(D, ud), \+ dep(H, _, cop).
subj(H, D) :- dep(P, H, cop), dep(P, D, nsubj), scheme(D, ud).
subj(H, D) :- dep(H, D, 'expl:subj'), scheme(D, ud).
subj(H, D) :- dep(H, D, nsubj), scheme(D, clearnlp).
subj(H, D) :- dep(H, D, nsubjpass).
subj(H, D) :- content_dep(H, D, sb), scheme(D, tiger).
subj(H, D) :- content_dep(H, D, subj), scheme(D, copenhagen).

obj(H, D) :- dep(H, D, obj), scheme(D, ud), \+ dep(D, _, case).
obj(H, D) :- dep(H, D, dobj), scheme(D, ud).
obj(H, D) :- dep(H, D, dobj), scheme(D, clearnlp).
obj(H, D) :- content_dep(H, D, oa), scheme(D, tiger).
obj(H, D) :- content_dep(H, D, dobj), scheme(D, copenhagen), \+ upos(D, verb).

iobj(H, D) :- dep(H, D, iobj), scheme(D, ud).
iobj(H, D) :- dep(H, D, dative), scheme(D, clearnlp), \+ dep(D, _, pobj).
iobj(H, D) :- content_dep(H, D, da), scheme(D, tiger).
iobj(H, D) :- content_dep(H, D, iobj), scheme(D, copenhagen).

pred(H, D) :- dep(D, H, cop), scheme(D, ud), \+ dep(D, _, case).
pred(H, D) :- dep(H, D, attr), scheme(D, clearnlp).
pred(H, D) :- dep(H, D, acomp), scheme(D, clearnlp).
pred(H, D) :- content_dep(H, D, pd), scheme(D, tiger).
pred(H, D) :- content_dep(H, D, pred), scheme(D, copenhagen), \+ upos(D, adp).

pp(H, P) :- ud_preposition(N, P), dep(H, N, _), \+ dep(_, N, conj), \+ dep(N, _, cop).
pp(H, P) :- ud_preposition(N, P), dep(N, H, cop).
pp(H, P) :- dep(H, P, prep), scheme(P, clearnlp).
pp(H, P) :- dep(H, P, agent), scheme(P, clearnlp).
pp(H, P) :- dep(H, P, dative), scheme(P, clearnlp), dep(P, _, pobj).
pp(H, P) :- content_dep(H, P, _), scheme(P, tiger), pos(P, adp), dep(P, _, nk), \+ dep(_, P, cj).
pp(H, P) :- content_dep(H, P, _), scheme(P, copenhagen), upos(P, adp), dep(P, _, nobj), \+ dep(_, P, conj).

pcomp(P, D) :- ud_preposition(D, P).
pcomp(P, D) :- dep(P, D, pobj), scheme(D, clearnlp).
pcomp(P, D) :- dep(P, D, pcomp), scheme(D, clearnlp).
pcomp(P, D) :- dep(P, D, nk), scheme(D, tiger), pos(P, adp), \+ pos(D, det), \+ pos(D, adj).
pcomp(P, D) :- content_dep(P, D, nobj), scheme(D, copenhagen), upos(P, adp).

det(H, D) :- dep(H, D, det), scheme(D, ud).
det(H, D) :- dep(H, D, det), scheme(D, clearnlp).
det(H, D) :- dep(H, D, predet), scheme(D, clearnlp).
det(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(D, det).
det(H, D) :- dep(D, N, nobj), scheme(D, copenhagen), upos(D, det), content_head(N, H).

poss(H, D) :- dep(H, D, 'nmod:poss'), scheme(D, ud).
poss(H, D) :- dep(H, D, 'det:poss'), scheme(D, ud).
poss(H, D) :- dep(H, D, poss), scheme(D, clearnlp).
poss(H, D) :- dep(H, D, ag), scheme(D, tiger).
poss(H, D) :- dep(D, N, possd), scheme(D, copenhagen), \+ dep(D, _, nobj), content_head(N, H).
poss(H, D) :- dep(A, N, possd), scheme(A, copenhagen), dep(A, D, nobj), content_head(N, H).

num(H, D) :- dep(H, D, nummod), scheme(D, ud).
num(H, D) :- dep(H, D, nummod), scheme(D, clearnlp).
num(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(D, num), \+ pos(H, adp).
num(H, D) :- dep(D, N, nobj), scheme(D, copenhagen), upos(D, num), content_head(N, H).

adj(H, D) :- dep(H, D, amod), scheme(D, ud).
adj(H, D) :- dep(H, D, amod), scheme(D, clearnlp).
adj(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(D, adj).
adj(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, adj), \+ upos(H, verb), \+ upos(H, adj).
adj(H, D) :- dep(D, N, nobj), scheme(D, copenhagen), upos(D, adj), content_head(N, H).

nn(H, D) :- dep(H, D, compound), scheme(D, ud), \+ dep(H, D, 'compound:prt').
nn(H, D) :- dep(H, D, nmod), scheme(D, ud), \+ dep(D, _, case), \+ dep(H, D, 'nmod:poss').
nn(H, D) :- dep(H, D, compound), scheme(D, clearnlp).
nn(H, D) :- dep(H, D, nmod), scheme(D, clearnlp).
nn(H, D) :- dep(H, D, nk), scheme(D, tiger), pos(H, noun), pos(D, noun).
nn(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(H, noun), upos(D, noun).
nn(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(H, noun), upos(D, propn).

name_part(H, D) :- dep(H, D, flat), scheme(D, ud).
name_part(H, D) :- dep(H, D, compound), scheme(D, clearnlp), pos(H, propn), pos(D, propn).
name_part(H, D) :- dep(H, D, pnc), scheme(D, tiger).
name_part(H, D) :- dep(H, D, namef), scheme(D, copenhagen).
name_part(H, D) :- dep(H, D, namel), scheme(D, copenhagen).
name_part(H, D) :- dep(H, D, name).
name_part(H, D) :- dep(H, D, title), scheme(D, copenhagen).

adv(H, D) :- dep(H, D, advmod), scheme(D, ud).
adv(H, D) :- dep(H, D, advmod), scheme(D, clearnlp).
adv(H, D) :- dep(H, D, neg).
adv(H, D) :- content_dep(H, D, mo), scheme(D, tiger), pos(D, adv).
adv(H, D) :- content_dep(H, D, ng), scheme(D, tiger).
adv(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(D, adv).

neg(H, D) :- dep(H, D, neg).
neg(H, D) :- dep(H, D, 'advmod:neg'), scheme(D, ud).
neg(H, D) :- dep(H, D, advmod), scheme(D, ud), pos(D, part).
neg(H, D) :- content_dep(H, D, ng), scheme(D, tiger).

mark(H, D) :- dep(H, D, mark), scheme(D, ud), \+ dep(H, _, cop).
mark(H, D) :- dep(P, H, cop), dep(P, D, mark), scheme(D, ud).
mark(H, D) :- dep(H, D, mark), scheme(D, clearnlp).
mark(H, D) :- dep(H, D, aux), scheme(D, clearnlp), pos(D, part).
mark(H, D) :- content_dep(H, D, cp), scheme(D, tiger).
mark(H, D) :- content_dep(H, D, pm), scheme(D, tiger).
mark(H, D) :- dep(D, V, vobj), scheme(D, copenhagen), \+ upos(D, verb), content_head(V, H).

expl(H, D) :- dep(H, D, expl), scheme(D, ud).
expl(H, D) :- dep(H, D, expl), scheme(D, clearnlp).
expl(H, D) :- content_dep(H, D, ep), scheme(D, tiger).
expl(H, D) :- content_dep(H, D, expl), scheme(D, copenhagen).

comp(H, D) :- dep(H, D, ccomp).
comp(H, D) :- dep(H, D, xcomp).
comp(H, D) :- content_dep(H, D, oc), scheme(D, tiger).
comp(H, D) :- content_dep(H, D, dobj), scheme(D, copenhagen), upos(D, verb).
comp(H, D) :- content_dep(H, D, qobj), scheme(D, copenhagen).

advcl(H, D) :- dep(H, D, advcl).
advcl(H, D) :- content_dep(H, D, mo), scheme(D, tiger), pos(D, verb).
advcl(H, D) :- content_dep(H, D, mod), scheme(D, copenhagen), upos(H, verb), upos(D, verb).

relcl(H, D) :- dep(H, D, acl).
relcl(H, D) :- dep(H, D, relcl), scheme(D, clearnlp).
relcl(H, D) :- content_dep(H, D, rc), scheme(D, tiger).
relcl(H, D) :- content_dep(H, D, rel), scheme(D, copenhagen).

conj(H, D) :- dep(H, D, conj), scheme(D, ud).
conj(H, D) :- dep(H, D, conj), scheme(D, clearnlp).
conj(H, D) :- content_dep(H, D, cj), scheme(D, tiger), \+ pos(H, cconj).
conj(H, D) :- content_dep(H, C, cd), scheme(C, tiger), content_dep(C, D, cj).
conj(H, D) :- content_dep(H, D, conj), scheme(D, copenhagen), \+ upos(H, cconj).
conj(H, D) :- content_dep(H, C, coord), scheme(C, copenhagen), content_dep(C, D, conj).

cc(H, D) :- dep(H, D, cc), scheme(D, ud).
cc(H, D) :- dep(A, D, cc), scheme(D, clearnlp), dep(A, H, conj).
cc(H, D) :- dep(H, D, cc), scheme(D, clearnlp), \+ dep(H, _, conj).
cc(H, D) :- content_dep(D, H, cj), scheme(D, tiger), pos(D, cconj).
cc(H, D) :- content_dep(H, D, ju), scheme(D, tiger).
cc(H, D) :- content_dep(D, H, conj), scheme(D, copenhagen), upos(D, cconj).

ud_preposition(N, P) :- dep(N, P, case), scheme(P, ud), \+ pos(P, part).
ud_preposition(V, P) :- dep(V, P, mark), scheme(P, ud), pos(P, adp).

function_head(H, D) :- dep(H, D, oc), scheme(D, tiger), pos(H, aux), \+ dep(D, _, sb).
function_head(H, D) :- dep(H, D, vobj), scheme(D, copenhagen).
function_head(H, D) :- dep(H, D, possd), scheme(D, copenhagen).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, det), \+ dep(H, _, possd).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, num).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, adj).
