"""Tiger-XML treebanks. Secondary edges are left out, so that each node has one parent."""

from xml.etree import ElementTree

from ilpalign.corpus import NO_HEAD, Tree, Trees, bottom_up_order
from ilpalign.formats.text import File
from ilpalign.formats.xml import Element, format_xml, read_elements

NO_VALUE = "--"
LEMMAS = ("lemma", "root")  # the second is Alpino's name


def read_tiger(path: File) -> Trees:
    seen_ids: set[str] = set()
    parts = read_elements(path, ("corpus", "subcorpus"), ("s", "subcorpus"), "a Tiger-XML treebank")
    return Trees.of([_tree(s, seen_ids) for part in parts for s in _sentences(part)])


def format_tiger(trees: Trees, name: str) -> bytes:
    """Return the treebank as Tiger-XML. That allows one root, so a tree with several gets a phrase above them."""
    corpus = ElementTree.Element("corpus", id=name)
    annotation = ElementTree.SubElement(ElementTree.SubElement(corpus, "head"), "annotation")
    for feature, domain in (("word", "T"), ("lemma", "T"), ("pos", "T"), ("cat", "NT")):
        ElementTree.SubElement(annotation, "feature", name=feature, domain=domain)
    labels = ElementTree.SubElement(annotation, "edgelabel")
    for role in sorted({role or NO_VALUE for role in trees.role.names} | {NO_VALUE}):
        ElementTree.SubElement(labels, "value", name=role)
    ElementTree.SubElement(corpus, "body").extend(
        _sentence_element(trees.tree(sentence)) for sentence in range(len(trees))
    )
    return format_xml(corpus)


def _sentences(part: Element) -> list[Element]:
    if part.tag == "subcorpus" and "external" in part.attributes:
        raise part.error("this subcorpus is in another file. Give that file, or paste its sentences here.")
    return [part] if part.tag == "s" else part.descendants("s")


def _tree(sentence: Element, seen_ids: set[str]) -> Tree:
    words, phrases = sentence.descendants("t"), sentence.descendants("nt")
    numbers: dict[str, int] = {}
    for element in (*words, *phrases):
        if (name := element.attribute("id")) in seen_ids:
            raise element.error(f"a second node has the id {name}.")
        seen_ids.add(name)
        numbers[name] = len(numbers)
    labels = [_value(word, "pos") for word in words] + [_value(phrase, "cat") for phrase in phrases]
    parents, roles = [NO_HEAD] * len(labels), [""] * len(labels)
    for parent, phrase in enumerate(phrases, len(words)):
        for edge in phrase.descendants("edge"):
            if (child := numbers.get(name := edge.attribute("idref"))) is None:
                raise edge.error(f"this sentence has no node {name}.")
            if parents[child] != NO_HEAD:
                raise edge.error(f"the node {name} already has a parent. Make one of its edges a <secedge>.")
            parents[child], roles[child] = parent, _value(edge, "label")
    if (order := bottom_up_order(parents, len(words))) is None:
        raise sentence.error("the edges of this sentence form a cycle.")
    forms = [word.attribute("word") for word in words]
    lemmas = [_value(word, *LEMMAS) or form.lower() for word, form in zip(words, forms, strict=True)]
    return Tree(labels, parents, forms, roles, list(numbers), lemmas, sentence.attribute("id")).renumber(order)


def _value(element: Element, *attributes: str) -> str:
    return next((value for name in attributes if (value := element.attributes.get(name, NO_VALUE)) != NO_VALUE), "")


def _sentence_element(tree: Tree) -> ElementTree.Element:
    ids, labels, children = tree.node_ids, tree.labels, tree.children
    roots = [node for node, parent in enumerate(tree.parents) if parent == NO_HEAD]
    if len(roots) != 1:
        ids, labels, children = [*ids, f"{tree.sentence_id}_top"], [*labels, "top"], [*children, roots]
    element = ElementTree.Element("s", id=tree.sentence_id)
    graph = ElementTree.SubElement(element, "graph", root=ids[-1])
    terminals, nonterminals = (ElementTree.SubElement(graph, tag) for tag in ("terminals", "nonterminals"))
    for name, form, lemma, tag in zip(ids, tree.forms, tree.lemmas, labels, strict=False):
        ElementTree.SubElement(terminals, "t", id=name, word=form, lemma=lemma, pos=tag or NO_VALUE)
    for node in range(len(tree.forms), len(ids)):
        phrase = ElementTree.SubElement(nonterminals, "nt", id=ids[node], cat=labels[node] or NO_VALUE)
        for child in children[node]:
            ElementTree.SubElement(phrase, "edge", idref=ids[child], label=tree.roles[child] or NO_VALUE)
    return element
