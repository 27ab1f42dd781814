"""The one drawing of a sentence pair, as SVG that needs no style sheet, script or outside font."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, tostring

from ilpalign.views.layout import LABEL_SIZE, WORD_SIZE, WordRow, lay_out, natural_width, right_to_left, text_width
from ilpalign.views.picture import DrawnLink, DrawnSentence, LinkChange, LinkKind, Picture, Spotlight
from ilpalign.views.strokes import FAINT, FONT, HALOS, INK, LIT, LIT_FILL, PAPER, TREE, add, course, halo, stroke

MARGIN = 8
WORD_HEIGHT, TAG_HEIGHT, ARC_STEP, NODE_STEP, NODE_HEIGHT, LEGEND_HEIGHT = 24, 15, 15, 26, 15, 24
MIN_BAND, MAX_BAND = 36, 190  # the height of the band that the links cross
BAND_SLOPE = 0.22  # the band grows with the longest link, since nearly level lines cannot be told apart
FOOT = 4  # arcs leave a governor beside its middle, and arrive at a dependent's middle
CORNER = 5
DIMMED = 0.42  # the opacity of links outside the spotlight
SMALLEST_SCALE = 0.8  # a long pair shrinks this far to fit a page, and then scrolls
SAMPLE_LENGTH = 30  # of a line in the legend
CHOSEN_HALO, PREMISE_HALO = "#c7adff", "#e6dbff"


@dataclass(frozen=True)
class Drawing:
    """A notebook shows it as a picture."""

    svg: str
    width: float

    @property
    def legible_width(self) -> int:
        return round(SMALLEST_SCALE * self.width)

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True)
class _Half:
    """One sentence in its place. `edge` is the y of its words' inner side, and `outward` is -1 for up."""

    side: int
    sentence: DrawnSentence
    row: WordRow
    edge: float
    outward: int

    def y(self, depth: float) -> float:
        return self.edge + self.outward * depth

    def depth(self, vertex: int) -> float:
        """Of the vertex's inner side."""
        node = vertex - len(self.sentence.words)
        return 0 if node < 0 else _base(self.sentence) + NODE_STEP * self.row.node_levels[node] - NODE_HEIGHT


def draw(picture: Picture, legend: bool = True) -> Drawing:
    """The source is above with its tree over it, and the target below with its tree under it."""
    keys = _legend_keys(picture) if legend else []
    labels = max((text_width(link.label, LABEL_SIZE) for link in picture.links), default=0)
    width = max(max(map(natural_width, picture.sentences)) + labels, sum(map(_key_width, keys)))
    upper, lower = (lay_out(each, width, picture.reading_order and right_to_left(each)) for each in picture.sentences)
    top = _height(picture.source, upper)
    bottom = top + _band(picture, upper, lower)
    halves = _Half(0, picture.source, upper, top, -1), _Half(1, picture.target, lower, bottom, 1)
    height = bottom + _height(picture.target, lower)

    svg = _canvas(width, height + (LEGEND_HEIGHT if keys else 0))
    light = picture.spotlight or Spotlight()
    add(svg, "rect", y=top, width=1, height=bottom - top, fill="none", class_="band")  # for a viewer to scroll to
    _links(add(svg, "g", fill="none"), picture, *halves)
    for half in halves:
        _arcs(svg, half, light)
        _branches(svg, half)
        _vertices(svg, half, light)
    _legend(svg, keys, height + LEGEND_HEIGHT / 2 + 2)
    return Drawing(tostring(svg, encoding="unicode"), width + 2 * MARGIN)


def legend_of(picture: Picture) -> Drawing:
    """The legend alone, for a page that keeps it in sight while the drawing scrolls."""
    keys = _legend_keys(picture)
    width = sum(map(_key_width, keys))
    svg = _canvas(width, 4)
    _legend(svg, keys, 2)
    return Drawing(tostring(svg, encoding="unicode"), width + 2 * MARGIN)


def _canvas(width: float, height: float) -> Element:
    width, height = round(width) + 2 * MARGIN, round(height) + 2 * MARGIN
    box = course(-MARGIN, -MARGIN, width, height)
    fonts = {"font-family": FONT, "font-size": str(LABEL_SIZE), "text-anchor": "middle", "class": "drawn"}
    svg = Element("svg", fonts, xmlns="http://www.w3.org/2000/svg", width=str(width), height=str(height), viewBox=box)
    add(svg, "rect", x=-MARGIN, y=-MARGIN, width=width, height=height, fill=PAPER)
    return svg


def _base(sentence: DrawnSentence) -> float:
    return WORD_HEIGHT + (TAG_HEIGHT if any(sentence.tags) else 0)


def _height(sentence: DrawnSentence, row: WordRow) -> float:
    arcs = ARC_STEP * max(row.arc_levels.values()) + LABEL_SIZE / 2 if row.arc_levels else 0
    return _base(sentence) + max(arcs, NODE_STEP * max(row.node_levels, default=0))


def _band(picture: Picture, upper: WordRow, lower: WordRow) -> float:
    """It depends on the words alone, so that the drawing keeps its shape while links are corrected."""
    words = max(len(sentence.words) for sentence in picture.sentences)
    reach = max((*upper.x, *lower.x), default=0) / 3
    return min(MAX_BAND, MIN_BAND + max(BAND_SLOPE * reach, 2 * words))


def _links(group: Element, picture: Picture, upper: _Half, lower: _Half) -> None:
    light = picture.spotlight or Spotlight()
    links = list(picture.links)
    if light.chosen and all(link.ends != light.chosen for link in links):
        links.append(DrawnLink(*light.chosen, LinkKind.ABSENT))
    for link in sorted(links, key=lambda link: (link.ends == light.chosen, link.ends in light.links)):
        path = _course_of(link, upper, lower)
        lit = link.ends == light.chosen or link.ends in light.links
        drawn = add(group, "g", class_="link", data_pick=f"link {link.source} {link.target}", data_kind=link.kind)
        names = f"{picture.source.name(link.source)} – {picture.target.name(link.target)}"
        notes = (link.kind if link.kind is not LinkKind.PLAIN else "", link.change, link.note)
        add(drawn, "title", ", ".join([names, *filter(None, notes)]))
        if lit and link.kind is not LinkKind.ABSENT and link.kind is not LinkKind.MISSED:
            halo(drawn, path, CHOSEN_HALO if link.ends == light.chosen else PREMISE_HALO)
        elif link.change:
            halo(drawn, path, HALOS[link.change])
        else:
            halo(drawn, path, "none")  # unseen, but wide enough to point at
        if light.dim and light.chosen and not lit and not link.change:
            drawn.set("opacity", str(DIMMED))
        stroke(drawn, path, link.kind)
        if link.label:
            way = 0.3 if link.ends == light.chosen else 0.72  # not in the middle, where links cross
            x = (1 - way) * upper.row.x[link.source] + way * lower.row.x[link.target]
            _label(drawn, link.label, x, (1 - way) * upper.edge + way * lower.edge, INK)


def _course_of(link: DrawnLink, upper: _Half, lower: _Half) -> str:
    x1, y1 = upper.row.x[link.source], upper.y(upper.depth(link.source))
    x2, y2 = lower.row.x[link.target], lower.y(lower.depth(link.target))
    if (y1, y2) == (upper.edge, lower.edge):
        return course("M", x1, y1, "L", x2, y2)
    bulge = (y2 - y1) / 6  # a link between nodes bows out, to be told from the branches under them
    return course("M", x1, y1, "C", x1 + bulge, upper.edge, x2 + bulge, lower.edge, x2, y2)


def _arcs(svg: Element, half: _Half, light: Spotlight) -> None:
    lines, labels = add(svg, "g", fill="none"), add(svg, "g")
    foot, out = half.y(_base(half.sentence)), half.outward
    for arc, level in sorted(half.row.arc_levels.items(), key=lambda item: item[0] in light.arcs[half.side]):
        lit = arc in light.arcs[half.side]
        colour, thickness = (LIT, 2) if lit else (TREE, 1)
        end = half.row.x[arc.dependent]
        way = 1 if end > half.row.x[arc.governor] else -1
        start = half.row.x[arc.governor] + way * FOOT
        top = foot + out * ARC_STEP * level
        rise = ("M", start, foot, "V", top - out * CORNER, "Q", start, top, start + way * CORNER, top)
        fall = ("H", end - way * CORNER, "Q", end, top, end, top - out * CORNER, "V", foot + out * 4)
        add(
            lines, "path", d=course(*rise, *fall), stroke=colour, stroke_width=thickness, class_="lit" if lit else "arc"
        )
        add(lines, "path", d=course("M", end, foot, "l", -2.8, out * 6, "h", 5.6, "z"), fill=colour)
        _label(labels, arc.label, (start + end) / 2, top, LIT if lit else FAINT)


def _branches(svg: Element, half: _Half) -> None:
    words, x = len(half.sentence.words), half.row.x
    for vertex, node in enumerate(half.sentence.nodes, words):
        bar = half.y(half.depth(vertex) + NODE_HEIGHT / 2)
        for child in node.children:
            foot = half.y(_base(half.sentence) if child < words else half.depth(child) + NODE_HEIGHT)
            add(svg, "path", d=course("M", x[vertex], bar, "H", x[child], "V", foot), stroke=TREE, fill="none")


def _vertices(svg: Element, half: _Half, light: Spotlight) -> None:
    names = light.names[half.side]
    for vertex, (x, width) in enumerate(zip(half.row.x, half.row.widths, strict=True)):
        is_word = vertex < len(half.sentence.words)
        height, size = (WORD_HEIGHT, WORD_SIZE) if is_word else (NODE_HEIGHT, LABEL_SIZE)
        y = half.y(half.depth(vertex) + height / 2)
        chosen = light.chosen is not None and light.chosen[half.side] == vertex
        fill = LIT_FILL if chosen or vertex in names else PAPER
        outline = LIT if chosen else "none" if is_word else TREE
        group = add(svg, "g", class_="word", data_pick=f"word {half.side} {vertex}")
        add(
            group,
            "rect",
            x=x - width / 2,
            y=y - height / 2,
            width=width,
            height=height,
            rx=5,
            fill=fill,
            stroke=outline,
        )
        if light.cursor == (half.side, vertex):
            group[0].attrib |= {"fill": LIT_FILL, "stroke": LIT, "stroke-width": "2.5", "class": "cursor"}
        _text(group, half.sentence.name(vertex), x, y, size, fill=INK, font_size=size, style="unicode-bidi:plaintext")
        if vertex < len(half.sentence.tags):
            tag_y = half.y(WORD_HEIGHT + TAG_HEIGHT / 2 - 1)
            _text(group, half.sentence.tags[vertex], x, tag_y, LABEL_SIZE, fill=FAINT, font_style="italic")
        if vertex in names:
            _badge(group, names[vertex], x - width / 2, half.y(-4))


def _label(parent: Element, label: str, x: float, y: float, colour: str) -> None:
    room = text_width(label, LABEL_SIZE) + 2
    add(parent, "rect", x=x - room / 2, y=y - 5, width=room, height=11, fill=PAPER)
    _text(parent, label, x, y, LABEL_SIZE, fill=colour)


def _badge(group: Element, name: str, x: float, y: float) -> None:
    width = text_width(name, LABEL_SIZE) + 6
    add(group, "rect", x=x - width / 2, y=y - 7, width=width, height=14, rx=7, fill=LIT)
    _text(group, name, x, y, LABEL_SIZE, fill=PAPER, font_weight="bold")


def _text(parent: Element, text: str, x: float, middle: float, size: float, **attributes: str | float) -> None:
    """The baseline is worked out here because converters to PDF ignore `dominant-baseline`."""
    add(parent, "text", text, x=x, y=middle + size / 3, **attributes)


def _legend_keys(picture: Picture) -> list[LinkKind | LinkChange]:
    used = {link.kind for link in picture.links} | {link.change for link in picture.links}
    return [key for key in (*LinkKind, *LinkChange) if key in used] if used - {LinkKind.PLAIN, None} else []


def _key_width(key: LinkKind | LinkChange) -> float:
    return SAMPLE_LENGTH + text_width(key, LABEL_SIZE) + 20


def _legend(svg: Element, keys: list[LinkKind | LinkChange], y: float) -> None:
    x = 4.0
    for key in keys:
        sample = course("M", x, y, "h", SAMPLE_LENGTH)
        if isinstance(key, LinkKind):
            stroke(svg, sample, key)
        else:
            halo(svg, sample, HALOS[key])
        _text(svg, key, x + SAMPLE_LENGTH + 7, y, LABEL_SIZE, fill=FAINT, text_anchor="start")
        x += _key_width(key)
