% The relations that models of format 1 were learned with. Such a model is read with this file in place of syntax.pl,
% general.pl, heads.pl and tags.pl, so that it gives the links that it always gave. This file never changes.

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

appos(H, D) :- dep(H, D, appos), scheme(D, ud).
appos(H, D) :- dep(H, D, appos), scheme(D, clearnlp).
appos(H, D) :- dep(H, D, app), scheme(D, tiger).
appos(H, D) :- content_dep(H, D, appa), scheme(D, copenhagen).
appos(H, D) :- content_dep(H, D, appr), scheme(D, copenhagen).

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

aux(H, D) :- dep(H, D, aux), scheme(D, ud), \+ dep(H, _, cop).
aux(H, D) :- dep(P, H, cop), dep(P, D, aux), scheme(D, ud).
aux(H, D) :- dep(H, D, aux), scheme(D, clearnlp), \+ pos(D, part).
aux(H, D) :- dep(H, D, auxpass).
aux(H, D) :- function_head(D, V), scheme(D, tiger), content_head(V, H).
aux(H, D) :- dep(D, V, vobj), scheme(D, copenhagen), upos(D, verb), content_head(V, H).

mark(H, D) :- dep(H, D, mark), scheme(D, ud), \+ dep(H, _, cop).
mark(H, D) :- dep(P, H, cop), dep(P, D, mark), scheme(D, ud).
mark(H, D) :- dep(H, D, mark), scheme(D, clearnlp).
mark(H, D) :- dep(H, D, aux), scheme(D, clearnlp), pos(D, part).
mark(H, D) :- content_dep(H, D, cp), scheme(D, tiger).
mark(H, D) :- content_dep(H, D, pm), scheme(D, tiger).
mark(H, D) :- dep(D, V, vobj), scheme(D, copenhagen), \+ upos(D, verb), content_head(V, H).

particle(H, D) :- dep(H, D, 'compound:prt'), scheme(D, ud).
particle(H, D) :- dep(H, D, prt), scheme(D, clearnlp).
particle(H, D) :- dep(H, D, svp), scheme(D, tiger).
particle(H, D) :- dep(H, D, part), scheme(D, copenhagen).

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

fixed(H, D) :- dep(H, D, fixed), scheme(D, ud).
fixed(H, D) :- dep(H, D, mwe), scheme(D, ud).
fixed(H, D) :- dep(H, D, avc), scheme(D, tiger).

punct(H, D) :- dep(H, D, punct).
punct(H, D) :- dep(H, D, pnct), scheme(D, copenhagen).

governs(H, D) :- dep(H, D, _).

role(W, Label) :- dep(_, W, Label).

sibling(A, B) :- governs(H, A), governs(H, B), A \== B.

root(W) :- governs(W, _), \+ governs(_, W).

unattached(W) :- scheme(W, _), \+ governs(_, W), \+ governs(W, _).

first(W) :- scheme(W, _), \+ next(_, W).
last(W) :- scheme(W, _), \+ next(W, _).

linked(E) :- aw(E, _).
linked(F) :- aw(_, F).

same_pos(E, F) :- source(E), upos(E, Tag), upos(F, Tag), target(F).

chunk(C, F) :- det(C, F).
chunk(C, F) :- poss(C, F), upos(F, pron).
chunk(C, F) :- poss(C, F), upos(F, det).
chunk(C, F) :- pcomp(F, C).
chunk(C, F) :- aux(C, F).
chunk(C, F) :- mark(C, F).
chunk(C, F) :- particle(C, F).
chunk(C, F) :- pred(F, C).

ud_preposition(N, P) :- dep(N, P, case), scheme(P, ud), \+ pos(P, part).
ud_preposition(V, P) :- dep(V, P, mark), scheme(P, ud), pos(P, adp).

function_head(H, D) :- dep(H, D, oc), scheme(D, tiger), pos(H, aux), \+ dep(D, _, sb).
function_head(H, D) :- dep(H, D, vobj), scheme(D, copenhagen).
function_head(H, D) :- dep(H, D, possd), scheme(D, copenhagen).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, det), \+ dep(H, _, possd).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, num).
function_head(H, D) :- dep(H, D, nobj), scheme(D, copenhagen), upos(H, adj).

content_head(W, W) :- scheme(W, tiger), \+ function_head(W, _).
content_head(W, W) :- scheme(W, copenhagen), \+ function_head(W, _).
content_head(W, C) :- function_head(W, D), content_head(D, C).

content_dep(H, D, Label) :- content_head(A, H), dep(A, B, Label), content_head(B, D), H \== D.

upos(W, Tag) :- pos(W, Tag), \+ nearest_upos(Tag, _).
upos(W, Tag) :- pos(W, Own), nearest_upos(Own, Tag).

nearest_upos(nn, noun). nearest_upos(nns, noun). nearest_upos(nc, noun).
nearest_upos(nnp, propn). nearest_upos(nnps, propn). nearest_upos(np, propn).
nearest_upos(vb, verb). nearest_upos(vbd, verb). nearest_upos(vbg, verb). nearest_upos(vbn, verb).
nearest_upos(vbp, verb). nearest_upos(vbz, verb). nearest_upos(md, verb). nearest_upos(va, verb).
nearest_upos(ve, verb).
nearest_upos(jj, adj). nearest_upos(jjr, adj). nearest_upos(jjs, adj). nearest_upos(an, adj).
nearest_upos(ao, adj).
nearest_upos(rb, adv). nearest_upos(rbr, adv). nearest_upos(rbs, adv). nearest_upos(wrb, adv).
nearest_upos(rp, adv). nearest_upos(rg, adv).
nearest_upos(in, adp). nearest_upos(to, adp). nearest_upos(sp, adp).
nearest_upos(dt, det). nearest_upos(pdt, det). nearest_upos(wdt, det). nearest_upos(pd, det).
nearest_upos(pi, det).
nearest_upos(prp, pron). nearest_upos('prp$', pron). nearest_upos(wp, pron). nearest_upos('wp$', pron).
nearest_upos(ex, pron). nearest_upos(pp, pron). nearest_upos(po, pron). nearest_upos(pt, pron).
nearest_upos(pc, pron).
nearest_upos(cd, num). nearest_upos(ac, num).
nearest_upos(cc, cconj).
nearest_upos(cs, sconj).
nearest_upos(u, part).
nearest_upos(uh, intj). nearest_upos(i, intj).
nearest_upos(',', punct). nearest_upos('.', punct). nearest_upos(':', punct). nearest_upos('(', punct).
nearest_upos(')', punct). nearest_upos('"', punct). nearest_upos('&quot;', punct). nearest_upos('``', punct).
nearest_upos('\'\'', punct). nearest_upos(xp, punct).
