from xml.sax.saxutils import escape

import pytest
from hypothesis import given, strategies as st

from ilpalign.corpus.errors import InputError
from ilpalign.formats.bitexts import joint_batches
from ilpalign.reading.files import read_bitext
from ilpalign.reading.options import Reading
from tests.files import pairs_of, saved, words


def tmx(*units, start='<?xml version="1.0"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">'):
    variant = '<tuv xml:lang="{}"><note>not text</note><seg>{}</seg></tuv>'.format
    body = "".join(f"<tu>{''.join(variant(*item) for item in unit.items())}</tu>\n" for unit in units)
    return f'{start}\n<tmx version="1.4"><header srclang="en-US"/><body>\n{body}</body></tmx>'


def segments(folder, content, **options):
    batches = list(joint_batches(saved(folder, content), 100, **options))
    return [
        tuple(lines)
        for pairs in batches
        for lines in zip(*(raw.batch.text.split("\n")[:-1] for raw in pairs.sides), strict=True)
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_source_is_the_headers_language_and_the_text_is_tokenised(tmp_path, encoding):
    content = tmx({"DE-de": "Schön, danke!", "en-us": "It's fine,\n thanks!"}).encode(encoding)
    assert pairs_of(read_bitext(saved(tmp_path, content))) == [("It 's fine , thanks !", "Schön , danke !")]


def test_inline_codes_go_and_highlighted_text_stays(tmp_path):
    marked = '<bpt i="1">&lt;b></bpt>R<ept i="1">&lt;/b></ept>&amp;D<ph>&lt;img alt="<sub>x</sub>"></ph><hi>now</hi>'
    assert segments(tmp_path, tmx({"en": marked, "de": "jetzt"})) == [("R&D now", "jetzt")]


@pytest.mark.parametrize(
    ("langs", "pairs"),
    [
        (("en-GB", "en-US"), [("colour", "color"), ("", "fall")]),
        (("fr-CA", "en"), [("couleur", "color"), ("automne", "fall")]),
    ],
)
def test_languages_and_regions_are_chosen_and_every_unit_keeps_its_place(tmp_path, langs, pairs):
    content = tmx({"en-US": "color", "en-GB": "colour", "fr": "couleur"}, {"en-US": "fall", "fr-CA": "automne"})
    assert segments(tmp_path, content, langs=langs) == pairs


def test_a_wrong_declaration_can_be_overruled(tmp_path):
    content = tmx({"en": "coffee", "fr": "café"}, start='<?xml version="1.0" encoding="UTF-16"?>').encode("latin-1")
    assert segments(tmp_path, content, encoding="latin-1") == [("coffee", "café")]


@given(st.lists(st.tuples(*[words.filter(str.isprintable)] * 2), min_size=1, max_size=4))
def test_any_words_read_back(tmp_path_factory, pairs):
    content = tmx(*({"en": escape(source), "fr": escape(target)} for source, target in pairs))
    assert segments(tmp_path_factory.mktemp("tmx"), content) == pairs


@pytest.mark.parametrize(
    ("content", "langs", "message"),
    [
        (tmx({"en": "a", "fr": "b", "de": "c"}), None, "text in en, fr, de.*--langs en:fr"),
        (tmx({"en": "a", "fr": "b"}), ("en", "de"), "No unit .* has both en and de. It has en, fr"),
        (tmx({"en": "a & b", "fr": "b"}), None, r"file:4:\d+: broken XML"),
        (tmx({"en": "&a;"}, start='<!DOCTYPE tmx [<!ENTITY a "aaaa">]>'), None, "&a; is not expanded"),
        (tmx({"en": "&a;"}, start='<!DOCTYPE tmx [<!ENTITY a SYSTEM "file">]>'), None, "&a; is not expanded"),
        ('<?xml version="1.0"?><xliff/>', None, "not TMX"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_explained(tmp_path, content, langs, message):
    with pytest.raises(InputError, match=message):
        read_bitext(saved(tmp_path, content), reading=Reading(langs, parse=(False, False)))
