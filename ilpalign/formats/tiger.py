"""Tiger-XML treebanks. Secondary edges are left out, so that each node has one parent."""

from xml.etree import ElementTree

from ilpalign.corpus.side import NO_HEAD
from ilpalign.corpus.trees import Node, Tree, Trees, bottom_up, reorder_nodes
from ilpalign.formats.text import File
from ilpalign.formats.xml import Element, format_xml, read_elements

NO_VALUE = "--"
LEMMAS = ("lemma", "root")  # the second is Alpino's name


def read_tiger(path: File) -> Trees:
    seen: set[str] = set()
    sentences = read_elements(path, ("corpus", "subcorpus"), ("s", "subcorpus"), "a Tiger-XML treebank")
    return Trees.of([_tree(s, seen) for part in sentences for s in ([part] if part.tag == "s" else _inline(part))])


def format_tiger(trees: Trees, name: str) -> bytes:
    """A sentence with several roots gets one more phrase above them, since Tiger-XML allows only one."""
    corpus = ElementTree.Element("corpus", id=name)
    annotation = ElementTree.SubElement(ElementTree.SubElement(corpus, "head"), "annotation")
    for feature, domain in (("word", "T"), ("lemma", "T"), ("pos", "T"), ("cat", "NT")):
        ElementTree.SubElement(annotation, "feature", name=feature, domain=domain)
    labels = ElementTree.SubElement(annotation, "edgelabel")
    for role in sorted({role or NO_VALUE for role in trees.role.names} | {NO_VALUE}):
        ElementTree.SubElement(labels, "value", name=role)
    ElementTree.SubElement(corpus, "body").extend(_sentence(trees, sentence) for sentence in range(len(trees)))
    return format_xml(corpus)


def _inline(subcorpus: Element) -> list[Element]:
    if "external" in subcorpus.attributes:
        raise subcorpus.fault("this subcorpus is in another file. Give that file, or paste its sentences here.")
    return subcorpus.within("s")


def _tree(sentence: Element, seen: set[str]) -> Tree:
    words, phrases = sentence.within("t"), sentence.within("nt")
    numbers: dict[str, int] = {}
    for element in (*words, *phrases):
        if (name := element.required("id")) in seen:
            raise element.fault(f"a second node has the id {name}.")
        seen.add(name)
        numbers[name] = len(numbers)
    labels = [_value(word, "pos") for word in words] + [_value(phrase, "cat") for phrase in phrases]
    nodes = [Node(label, NO_HEAD, "", name) for label, name in zip(labels, numbers, strict=True)]
    for parent, phrase in enumerate(phrases, len(words)):
        for edge in phrase.within("edge"):
            if (child := numbers.get(name := edge.required("idref"))) is None:
                raise edge.fault(f"this sentence has no node {name}.")
            if nodes[child].parent != NO_HEAD:
                raise edge.fault(f"the node {name} already has a parent. Make one of its edges a <secedge>.")
            nodes[child] = nodes[child]._replace(parent=parent, role=_value(edge, "label"))
    order = bottom_up([node.parent for node in nodes], len(words))
    if order is None:
        raise sentence.fault("the edges of this sentence form a cycle.")
    forms = [word.required("word") for word in words]
    lemmas = [_value(word, *LEMMAS) or form.lower() for word, form in zip(words, forms, strict=True)]
    return Tree(forms, reorder_nodes(nodes, order), sentence.required("id"), lemmas)


def _value(element: Element, *attributes: str) -> str:
    return next((value for name in attributes if (value := element.attributes.get(name, NO_VALUE)) != NO_VALUE), "")


def _sentence(trees: Trees, sentence: int) -> ElementTree.Element:
    span = trees.starts[sentence : sentence + 2]
    ids, labels, roles = (column.strings(*span) for column in (trees.node_id, trees.label, trees.role))
    forms, lemmas = (
        trees.words.tokens(sentence),
        trees.words.lemma.strings(*trees.words.starts[sentence : sentence + 2]),
    )
    children = trees.children(sentence)
    roots = [node for node, parent in enumerate(trees.parents(sentence)) if parent == NO_HEAD]
    if len(roots) != 1:
        ids, labels, children = [*ids, f"{trees.sentence_id[sentence]}_top"], [*labels, "top"], [*children, roots]
    element = ElementTree.Element("s", id=trees.sentence_id[sentence])
    graph = ElementTree.SubElement(element, "graph", root=ids[-1])
    terminals, nonterminals = (ElementTree.SubElement(graph, tag) for tag in ("terminals", "nonterminals"))
    for name, form, lemma, tag in zip(ids, forms, lemmas, labels, strict=False):
        ElementTree.SubElement(terminals, "t", id=name, word=form, lemma=lemma, pos=tag or NO_VALUE)
    for node in range(len(forms), len(ids)):
        phrase = ElementTree.SubElement(nonterminals, "nt", id=ids[node], cat=labels[node] or NO_VALUE)
        for child in children[node]:
            ElementTree.SubElement(phrase, "edge", idref=ids[child], label=roles[child] or NO_VALUE)
    return element
