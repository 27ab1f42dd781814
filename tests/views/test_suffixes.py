from pathlib import Path

import pytest
from typer.testing import CliRunner

from ilpalign.cli.main import app
from ilpalign.corpus import InputError
from ilpalign.views.suffixes import check_drawing_name


@pytest.mark.parametrize(
    ("command", "name", "advice"),
    [
        ("draw", "x.jpg", "is SVG, not .jpg. Write x.svg"),
        ("draw", "x.PNG.gz", "Write x.svg"),
        ("report", "x.pdf", "is HTML, not .pdf. Write x.html"),
    ],
)
def test_a_name_that_promises_another_format_is_refused_before_the_text_is_read(command, name, advice):
    with pytest.raises(InputError, match=advice):
        CliRunner().invoke(app, [command, "absent.txt", "--model", "en-fr", "-o", name], catch_exceptions=False)


@pytest.mark.parametrize("name", ["x.svg", "x.SVG", "x.svg.gz", "pair", "-", "/dev/stdout"])
def test_a_name_that_promises_no_other_format_is_taken(name):
    check_drawing_name(Path(name))
