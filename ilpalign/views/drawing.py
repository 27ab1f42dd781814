"""Draw a sentence pair as SVG that needs no style sheet, script or outside font."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, tostring

from ilpalign.views import strokes
from ilpalign.views.layout import LABEL_SIZE, WORD_SIZE, WordRow, lay_out, natural_width, right_to_left, text_width
from ilpalign.views.picture import DrawnLink, DrawnSentence, Highlight, LinkChange, LinkKind, Picture
from ilpalign.views.strokes import ACCENT, ACCENT_FILL, FAINT, FONT, HALOS, INK, PAPER, TREE, add, path_data

MARGIN = 8
WORD_HEIGHT, TAG_HEIGHT, ARC_STEP, NODE_STEP, NODE_HEIGHT, LEGEND_HEIGHT = 24, 15, 15, 26, 15, 24
MIN_BAND, MAX_BAND = 36, 190  # the height of the band that the links cross
BAND_SLOPE = 0.22  # the band grows with the longest link, since nearly level lines cannot be told apart
FOOT = 4  # arcs leave a governor beside its middle, and arrive at a dependent's middle
CORNER = 5
DIMMED = 0.42  # the opacity of links that are not highlighted
SMALLEST_SCALE = 0.8  # a long pair shrinks this far to fit a page, and then scrolls
SAMPLE_LENGTH = 30  # of a line in the legend
CHOSEN_HALO, PREMISE_HALO = "#c7adff", "#e6dbff"
FOUND_FILL = "#ffe98a"
ERRORS = LinkKind.WRONG, LinkKind.MISSED


@dataclass(frozen=True)
class Drawing:
    """An SVG image and its size in pixels. A notebook shows it as a picture."""

    svg: str
    width: float
    height: float
    inner_height: float = 0  # from the top of the source words to the foot of the target words

    @property
    def legible_width(self) -> int:
        return round(SMALLEST_SCALE * self.width)

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True)
class _PlacedSentence:
    """One sentence in its place. `edge` is the y of its words' side that faces the links; `outward` is -1 for up."""

    side: int
    sentence: DrawnSentence
    row: WordRow
    edge: float
    outward: int

    def y(self, depth: float) -> float:
        return self.edge + self.outward * depth

    def depth(self, vertex: int) -> float:
        """Return how far from `edge` the vertex's box begins."""
        node = vertex - len(self.sentence.words)
        return 0 if node < 0 else _text_height(self.sentence) + NODE_STEP * self.row.node_levels[node] - NODE_HEIGHT


def draw(picture: Picture, legend: bool = True) -> Drawing:
    """Draw the source above with its tree over it, the target below with its tree under it, and the links between."""
    keys = _legend_keys(picture) if legend else []
    labels = max((text_width(link.label, LABEL_SIZE) for link in picture.links), default=0)
    width = max(max(map(natural_width, picture.sentences)) + labels, sum(map(_key_width, keys)))
    upper, lower = (lay_out(each, width, picture.reading_order and right_to_left(each)) for each in picture.sentences)
    top = _height(picture.source, upper)
    bottom = top + _band_height(picture, upper, lower)
    sentences = _PlacedSentence(0, picture.source, upper, top, -1), _PlacedSentence(1, picture.target, lower, bottom, 1)
    height = bottom + _height(picture.target, lower)

    whole_height = height + (LEGEND_HEIGHT if keys else 0)
    svg = _canvas(width, whole_height)
    focus = picture.highlight or Highlight()
    add(svg, "rect", y=top, width=1, height=bottom - top, fill="none", class_="band")  # for a viewer to scroll to
    _draw_links(add(svg, "g", fill="none"), picture, *sentences)
    for placed in sentences:
        _draw_arcs(svg, placed, focus)
        _draw_branches(svg, placed)
        _draw_vertices(svg, placed, focus)
    _draw_legend(svg, keys, height + LEGEND_HEIGHT / 2 + 2)
    inner_height = bottom - top + 2 * WORD_HEIGHT
    return Drawing(tostring(svg, encoding="unicode"), width + 2 * MARGIN, whole_height + 2 * MARGIN, inner_height)


def legend_of(picture: Picture) -> Drawing:
    """Draw the legend alone, for a page that keeps it in sight while the drawing scrolls."""
    keys = _legend_keys(picture)
    width = sum(map(_key_width, keys))
    svg = _canvas(width, 4)
    _draw_legend(svg, keys, 2)
    return Drawing(tostring(svg, encoding="unicode"), width + 2 * MARGIN, 4 + 2 * MARGIN)


def _canvas(width: float, height: float) -> Element:
    width, height = round(width) + 2 * MARGIN, round(height) + 2 * MARGIN
    box = path_data(-MARGIN, -MARGIN, width, height)
    fonts = {"font-family": FONT, "font-size": str(LABEL_SIZE), "text-anchor": "middle", "class": "drawn"}
    svg = Element("svg", fonts, xmlns="http://www.w3.org/2000/svg", width=str(width), height=str(height), viewBox=box)
    add(svg, "rect", x=-MARGIN, y=-MARGIN, width=width, height=height, fill=PAPER)
    return svg


def _text_height(sentence: DrawnSentence) -> float:
    return WORD_HEIGHT + (TAG_HEIGHT if any(sentence.tags) else 0)


def _height(sentence: DrawnSentence, row: WordRow) -> float:
    arcs = ARC_STEP * max(row.arc_levels.values()) + LABEL_SIZE / 2 if row.arc_levels else 0
    return _text_height(sentence) + max(arcs, NODE_STEP * max(row.node_levels, default=0))


def _band_height(picture: Picture, upper: WordRow, lower: WordRow) -> float:
    """Return the gap between the sentences. It ignores the links, so that correcting them moves nothing."""
    words = max(len(sentence.words) for sentence in picture.sentences)
    reach = max((*upper.x, *lower.x), default=0) / 3
    return min(MAX_BAND, MIN_BAND + max(BAND_SLOPE * reach, 2 * words))


def _draw_links(group: Element, picture: Picture, upper: _PlacedSentence, lower: _PlacedSentence) -> None:
    focus = picture.highlight or Highlight()
    links = list(picture.links)
    if focus.chosen and all(link.ends != focus.chosen for link in links):
        links.append(DrawnLink(*focus.chosen, LinkKind.ABSENT))
    for link in sorted(links, key=lambda link: (link.ends == focus.chosen, link.ends in focus.links)):
        path = _link_path(link, upper, lower)
        in_focus = link.ends == focus.chosen or link.ends in focus.links
        drawn = add(group, "g", class_="link", data_pick=f"link {link.source} {link.target}", data_kind=link.kind)
        names = f"{picture.source.name(link.source)} – {picture.target.name(link.target)}"
        notes = (link.kind if link.kind is not LinkKind.PLAIN else "", link.change, link.note)
        add(drawn, "title", ", ".join([names, *filter(None, notes)]))
        if in_focus and link.kind not in (LinkKind.ABSENT, LinkKind.MISSED):
            strokes.draw_halo(drawn, path, CHOSEN_HALO if link.ends == focus.chosen else PREMISE_HALO)
        else:  # a halo with no colour is unseen, but makes the link wide enough to point at
            strokes.draw_halo(drawn, path, HALOS[link.change] if link.change else "none")
        if focus.dim and focus.chosen and not in_focus and not link.change and link.kind not in ERRORS:
            drawn.set("opacity", str(DIMMED))
        strokes.draw_line(drawn, path, link.kind)
        if link.label:
            way = 0.3 if link.ends == focus.chosen else 0.72  # not in the middle, where links cross
            x = (1 - way) * upper.row.x[link.source] + way * lower.row.x[link.target]
            _draw_label(drawn, link.label, x, (1 - way) * upper.edge + way * lower.edge, INK)


def _link_path(link: DrawnLink, upper: _PlacedSentence, lower: _PlacedSentence) -> str:
    x1, y1 = upper.row.x[link.source], upper.y(upper.depth(link.source))
    x2, y2 = lower.row.x[link.target], lower.y(lower.depth(link.target))
    if (y1, y2) == (upper.edge, lower.edge):
        return path_data("M", x1, y1, "L", x2, y2)
    bulge = (y2 - y1) / 6  # a link between nodes bows out, to be told from the branches under them
    return path_data("M", x1, y1, "C", x1 + bulge, upper.edge, x2 + bulge, lower.edge, x2, y2)


def _draw_arcs(svg: Element, placed: _PlacedSentence, focus: Highlight) -> None:
    lines, labels = add(svg, "g", fill="none"), add(svg, "g")
    foot, out = placed.y(_text_height(placed.sentence)), placed.outward
    for arc, level in sorted(placed.row.arc_levels.items(), key=lambda item: item[0] in focus.arcs[placed.side]):
        in_focus = arc in focus.arcs[placed.side]
        colour, thickness, style = (ACCENT, 2, "lit") if in_focus else (TREE, 1, "arc")
        end = placed.row.x[arc.dependent]
        way = 1 if end > placed.row.x[arc.governor] else -1
        start = placed.row.x[arc.governor] + way * FOOT
        top = foot + out * ARC_STEP * level
        rise = ("M", start, foot, "V", top - out * CORNER, "Q", start, top, start + way * CORNER, top)
        fall = ("H", end - way * CORNER, "Q", end, top, end, top - out * CORNER, "V", foot + out * 4)
        add(lines, "path", d=path_data(*rise, *fall), stroke=colour, stroke_width=thickness, class_=style)
        add(lines, "path", d=path_data("M", end, foot, "l", -2.8, out * 6, "h", 5.6, "z"), fill=colour)
        _draw_label(labels, arc.label, (start + end) / 2, top, ACCENT if in_focus else FAINT)


def _draw_branches(svg: Element, placed: _PlacedSentence) -> None:
    words, x = len(placed.sentence.words), placed.row.x
    for vertex, node in enumerate(placed.sentence.nodes, words):
        bar = placed.y(placed.depth(vertex) + NODE_HEIGHT / 2)
        for child in node.children:
            foot = placed.y(_text_height(placed.sentence) if child < words else placed.depth(child) + NODE_HEIGHT)
            add(svg, "path", d=path_data("M", x[vertex], bar, "H", x[child], "V", foot), stroke=TREE, fill="none")


def _draw_vertices(svg: Element, placed: _PlacedSentence, focus: Highlight) -> None:
    names = focus.names[placed.side]
    for vertex, (x, width) in enumerate(zip(placed.row.x, placed.row.widths, strict=True)):
        is_word = vertex < len(placed.sentence.words)
        height, size = (WORD_HEIGHT, WORD_SIZE) if is_word else (NODE_HEIGHT, LABEL_SIZE)
        y = placed.y(placed.depth(vertex) + height / 2)
        chosen = focus.chosen is not None and focus.chosen[placed.side] == vertex
        fill = ACCENT_FILL if chosen or vertex in names else PAPER
        outline = ACCENT if chosen else "none" if is_word else TREE
        group = add(svg, "g", class_="word chosen" if chosen else "word", data_pick=f"word {placed.side} {vertex}")
        _box(group, x, y, width, height, rx=5, fill=fill, stroke=outline)
        if focus.cursor == (placed.side, vertex):
            group[0].attrib |= {"fill": ACCENT_FILL, "stroke": ACCENT, "stroke-width": "2.5", "class": "cursor"}
        if (placed.side, vertex) in focus.found:
            _box(group, x, y, width - 6, height - 6, rx=3, fill=FOUND_FILL, class_="found")
        _text(group, placed.sentence.name(vertex), x, y, size, fill=INK, font_size=size, style="unicode-bidi:plaintext")
        if vertex < len(placed.sentence.tags):
            tag_y = placed.y(WORD_HEIGHT + TAG_HEIGHT / 2 - 1)
            _text(group, placed.sentence.tags[vertex], x, tag_y, LABEL_SIZE, fill=FAINT, font_style="italic")
        if vertex in names:
            _draw_badge(group, names[vertex], x - width / 2, placed.y(-4))


def _draw_label(parent: Element, label: str, x: float, y: float, colour: str) -> None:
    room = text_width(label, LABEL_SIZE) + 2
    add(parent, "rect", x=x - room / 2, y=y - 5, width=room, height=11, fill=PAPER)
    _text(parent, label, x, y, LABEL_SIZE, fill=colour)


def _draw_badge(group: Element, name: str, x: float, y: float) -> None:
    _box(group, x, y, text_width(name, LABEL_SIZE) + 6, 14, rx=7, fill=ACCENT)
    _text(group, name, x, y, LABEL_SIZE, fill=PAPER, font_weight="bold")


def _box(parent: Element, x: float, y: float, width: float, height: float, **attributes: str | float) -> None:
    add(parent, "rect", None, x=x - width / 2, y=y - height / 2, width=width, height=height, **attributes)


def _text(parent: Element, text: str, x: float, middle: float, size: float, **attributes: str | float) -> None:
    """Add text centred on (x, middle). The baseline is computed, since PDF converters ignore `dominant-baseline`."""
    add(parent, "text", text, x=x, y=middle + size / 3, **attributes)


def _legend_keys(picture: Picture) -> list[LinkKind | LinkChange]:
    used = {link.kind for link in picture.links} | {link.change for link in picture.links}
    return [key for key in (*LinkKind, *LinkChange) if key in used] if used - {LinkKind.PLAIN, None} else []


def _key_width(key: LinkKind | LinkChange) -> float:
    return SAMPLE_LENGTH + text_width(key, LABEL_SIZE) + 20


def _draw_legend(svg: Element, keys: list[LinkKind | LinkChange], y: float) -> None:
    x = 4.0
    for key in keys:
        sample = path_data("M", x, y, "h", SAMPLE_LENGTH)
        if isinstance(key, LinkKind):
            strokes.draw_line(svg, sample, key)
        else:
            strokes.draw_halo(svg, sample, HALOS[key])
        _text(svg, key, x + SAMPLE_LENGTH + 7, y, LABEL_SIZE, fill=FAINT, text_anchor="start")
        x += _key_width(key)
