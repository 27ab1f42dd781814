"""Identify a side's scheme of dependency labels, such as Universal Dependencies, from the labels that it uses."""

import numpy as np

from ilpalign.corpus import NO_SCHEME, InputError, Side

MAX_FOREIGN_SHARE = 0.05  # of the words; a treebank's own extra labels stay below this

# In order of preference, for a text so short that two schemes fit it equally. UD has its first version's labels too.
LABELS = {
    "ud": "acl advcl advmod amod appos aux auxpass case cc ccomp clf compound conj cop csubj csubjpass dep det "
    "discourse dislocated dobj expl fixed flat goeswith iobj list mark mwe name neg nmod nsubj nsubjpass nummod obj "
    "obl orphan parataxis punct reparandum vocative xcomp",
    "clearnlp": "acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj csubj csubjpass "
    "dative dep det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass nummod oprd parataxis pcomp pobj poss "
    "preconj predet prep prt punct quantmod relcl xcomp",
    "tiger": "ac adc ag ams app avc cc cd cj cm cp cvc da dep dm ep ju mnr mo ng nk nmc oa oc og op par pd pg ph pm "
    "pnc punct rc re rs sb sbp svp uc vo",
    "copenhagen": "aobj appa appr avobj conj coord dobj expl iobj mod modp name namef namel nobj numa numm part pnct "
    "pobj possd pred qobj rel subj title vobj voc xpl xtop",
}
SCHEMES = (*LABELS, NO_SCHEME)
MIN_KNOWN_SHARE = 0.5  # of the labelled words; below it the labels are another scheme's, and serve through dep/3 alone


def scheme_of(side: Side) -> str:
    """Return the scheme that has the labels of the most words, or NO_SCHEME if it has too few of them."""
    counts = np.bincount(side.deprel.codes, minlength=len(side.deprel.names))
    labels = [name.partition(":")[0] for name in side.deprel.names]
    known = {scheme: counts[np.isin(labels, names.split())].sum() for scheme, names in LABELS.items() if labels}
    best = max(known, key=lambda scheme: known[scheme], default=NO_SCHEME)
    labelled = counts[~np.isin(labels, ["", "root"])].sum() if labels else 0
    return best if known.get(best, 0) > MIN_KNOWN_SHARE * labelled else NO_SCHEME


def scheme_pair(text: str) -> tuple[str, str]:
    """Parse `--scheme` into (source, target): `ud` names the scheme of both sides, and `clearnlp:ud` one for each."""
    names = text.split(":")
    if len(names) > 2 or not set(names) <= set(SCHEMES):
        raise InputError(f"--scheme {text} is not known. Write one of {', '.join(SCHEMES)}, or two as in clearnlp:ud.")
    return names[0], names[-1]


def confirm_scheme(side: Side, expected: str) -> str:
    """Return the expected scheme, unless too many labels are foreign to it; then return the best fit."""
    known = {"", "root", *LABELS.get(expected, "").split()}
    foreign = np.array([label.partition(":")[0] not in known for label in side.deprel.names], bool)
    return scheme_of(side) if foreign[side.deprel.codes].sum() > MAX_FOREIGN_SHARE * len(side.deprel) else expected
