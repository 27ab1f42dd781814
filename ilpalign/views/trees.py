"""Tree pairs in the common drawing, with links between their nodes."""

from dataclasses import replace

from ilpalign.corpus.links import Gold
from ilpalign.corpus.trees import TreePairs
from ilpalign.views.picture import DrawnLink, DrawnSentence, LinkKind, Picture, judge_links


def tree_picture(trees: TreePairs, pair: int, links: Gold, gold: Gold | None = None) -> Picture:
    """One pair, counted from 0. Its links are judged if the gold has any for it; if not, fuzzy links are dashed."""
    found, good = links.possible.of_pair(pair), set(links.sure.of_pair(pair))
    if gold is not None and (right := gold.possible.of_pair(pair)):
        drawn = judge_links(found, right, right)
    else:
        drawn = tuple(DrawnLink(*ends, LinkKind.PLAIN if ends in good else LinkKind.DOUBTFUL) for ends in found)
    notes = dict.fromkeys(found, "fuzzy") | dict.fromkeys(good, "good")
    noted = tuple(replace(link, note=notes.get(link.ends, "")) for link in drawn)
    return Picture(DrawnSentence.of_tree(trees.source, pair), DrawnSentence.of_tree(trees.target, pair), noted)
