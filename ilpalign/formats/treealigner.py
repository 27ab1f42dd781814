"""Stockholm TreeAligner XML: typed links between the nodes of two treebanks, which it names by file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from xml.etree.ElementTree import Element as Output, SubElement

import numpy as np

from ilpalign.corpus import SIDES, Gold, InputError, Links, TreePairs, Trees
from ilpalign.formats.text import File, name_of
from ilpalign.formats.xml import Element, format_xml, read_elements

GOOD, FUZZY = "good", "fuzzy"
SURE_TYPES = (GOOD, "exact")  # the second is the older name; any other type counts as fuzzy
COLOURS = {GOOD: "#33e533", FUZZY: "#e53333"}  # the TreeAligner's own
OTHER_COLOUR = "#888888"
UNKNOWN = "Unknown"  # a treebank's language


@dataclass(frozen=True)
class TreebankHeader:
    """What a TreeAligner file says of one of its treebanks."""

    id: str
    filename: str
    language: str = UNKNOWN


@dataclass(frozen=True)
class NodeLink:
    nodes: tuple[str, str]  # the ids of a source node and a target node
    type: str = GOOD
    attributes: Mapping[str, str] = field(default_factory=dict)  # such as `author` and `last_change`
    positions: tuple[str, str] = field(default=("", ""), compare=False, repr=False)  # file:line:column, for errors


@dataclass(frozen=True)
class TreeAlignment:
    treebanks: tuple[TreebankHeader, TreebankHeader]  # the first is the source
    links: tuple[NodeLink, ...]


def read_treealigner(path: File) -> TreeAlignment:
    elements = list(read_elements(path, ("treealign",), ("treebank", "align"), "a Stockholm TreeAligner file"))
    treebanks = [
        TreebankHeader(each.attribute("id"), each.attribute("filename"), each.attributes.get("language", UNKNOWN))
        for each in elements
        if each.tag == "treebank"
    ]
    if len(treebanks) != 2 or treebanks[0].id == treebanks[1].id:
        raise InputError(f"{name_of(path)} must name two treebanks with different ids, and it names {len(treebanks)}.")
    ids = [treebank.id for treebank in treebanks]
    links = (link for element in elements if element.tag == "align" for link in _links(element, ids))
    return TreeAlignment((treebanks[0], treebanks[1]), tuple(links))


def format_treealigner(alignment: TreeAlignment) -> bytes:
    root = Output("treealign", subversion="3", version="2")
    head = SubElement(root, "head")
    SubElement(SubElement(head, "alignment-metadata"), "size").text = str(len(alignment.links))
    treebanks = SubElement(head, "treebanks")
    for treebank in alignment.treebanks:
        SubElement(treebanks, "treebank", id=treebank.id, language=treebank.language, filename=treebank.filename)
    types = SubElement(head, "alignment-features")
    for name in dict.fromkeys([GOOD, FUZZY, *(link.type for link in alignment.links)]):
        SubElement(types, "alignment-feature", color=COLOURS.get(name, OTHER_COLOUR), name=name).text = name
    SubElement(head, "consistency-checks")
    settings = SubElement(head, "settings")
    SubElement(SubElement(settings, "display-options"), "top-treebank", {"treebank-id": ""})
    SubElement(settings, "auto-align", active="False")
    links = SubElement(root, "alignments")
    for link in alignment.links:
        element = SubElement(links, "align", {"type": link.type, **link.attributes})
        for treebank, node in zip(alignment.treebanks, link.nodes, strict=True):
            SubElement(element, "node", treebank_id=treebank.id, node_id=node)
    return format_xml(root)


def pair_trees(links: Sequence[NodeLink], source: Trees, target: Trees) -> TreePairs:
    """Pair the trees by position if the links allow it. Otherwise pair any two trees with a link between them."""
    nodes = [_index_nodes(source), _index_nodes(target)]
    sentences = np.array([list(map(min, _ends(link, nodes))) for link in links], np.int64).reshape(-1, 2)
    if len(source) == len(target) and (sentences[:, 0] == sentences[:, 1]).all():
        return TreePairs(source, target)
    pairs = np.unique(sentences, axis=0)
    return TreePairs(source.take(pairs[:, 0]), target.take(pairs[:, 1]))


def links_by_number(alignment: TreeAlignment, trees: TreePairs) -> Gold:
    """Return the links by node number: the good ones are sure, and the fuzzy ones possible."""
    nodes = [_index_nodes(side) for side in trees.sides]
    pair, source, target = (
        np.array([_pair_and_nodes(link, nodes) for link in alignment.links], np.int64).reshape(-1, 3).T
    )
    good = np.array([link.type in SURE_TYPES for link in alignment.links], bool)
    sure = Links.of_arrays(pair[good], source[good], target[good], len(trees))
    return Gold(sure, Links.of_arrays(pair, source, target, len(trees)))


def links_by_id(
    links: Gold, trees: TreePairs, treebanks: tuple[TreebankHeader, TreebankHeader], author: str
) -> TreeAlignment:
    """Return the links by node id, ready to be written: the reverse of `links_by_number`."""
    every = links.possible
    source = trees.source.node_id.take(trees.source.starts[every.pair] + every.source).strings()
    target = trees.target.node_id.take(trees.target.starts[every.pair] + every.target).strings()
    rows = zip(source, target, every.among(links.sure).tolist(), strict=True)
    node_links = (NodeLink((s, t), GOOD if good else FUZZY, {"author": author}) for s, t, good in rows)
    return TreeAlignment(treebanks, tuple(node_links))


def _links(align: Element, treebanks: list[str]) -> Iterator[NodeLink]:
    """Yield the links of an <align> element: each of its source nodes with each of its target nodes."""
    sides: dict[str, list[Element]] = {treebank: [] for treebank in treebanks}
    for node in align.descendants("node"):
        if (treebank := node.attribute("treebank_id")) not in sides:
            raise node.error(f"there is no treebank {treebank}. The file names {' and '.join(treebanks)}.")
        sides[treebank].append(node)
    if not all(sides.values()):
        raise align.error("this link needs a node from each treebank.")
    attributes = dict(align.attributes)
    link_type = attributes.pop("type", GOOD)
    for source, target in product(*sides.values()):
        nodes = source.attribute("node_id"), target.attribute("node_id")
        yield NodeLink(nodes, link_type, attributes, (source.position, target.position))


NodeIndex = Mapping[str, Mapping[int, int]]  # by node id: the sentences that have it, and its number in each


def _index_nodes(trees: Trees) -> NodeIndex:
    index: dict[str, dict[int, int]] = {}
    for sentence in range(len(trees)):
        for number, name in enumerate(trees.node_id.strings(*trees.starts[sentence : sentence + 2])):
            index.setdefault(name, {})[sentence] = number
    return index


def _ends(link: NodeLink, nodes: list[NodeIndex]) -> list[Mapping[int, int]]:
    """Return, for each end of the link, its node's number by the sentences that have it."""
    for side, name, position, known in zip(SIDES, link.nodes, link.positions, nodes, strict=True):
        if name not in known:
            raise InputError(f"{position}: the {side} treebank has no node {name}.")
    return [known[name] for name, known in zip(link.nodes, nodes, strict=True)]


def _pair_and_nodes(link: NodeLink, nodes: list[NodeIndex]) -> tuple[int, int, int]:
    source, target = _ends(link, nodes)
    if (pair := min(source.keys() & target.keys(), default=None)) is None:
        raise InputError(f"{link.positions[0]}: the nodes {' and '.join(link.nodes)} are in different tree pairs.")
    return pair, source[pair], target[pair]
