import pytest
from starlette.datastructures import Headers

from ilpalign.workbench.guard import is_trusted

OWN = {"host": "127.0.0.1:8765"}


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        (OWN, True),
        (OWN | {"origin": "http://127.0.0.1:8765", "sec-fetch-site": "same-origin"}, True),
        ({"host": "localhost:9000", "origin": "http://localhost:9000"}, True),
        (OWN | {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}, True),
        ({}, False),
        ({"host": "other.example:8765"}, False),
        ({"host": "localhost.example:8765", "origin": "http://localhost.example:8765"}, False),
        ({"host": "localhost:1@other.example"}, False),
        (OWN | {"origin": "http://other.example"}, False),
        (OWN | {"origin": "http://127.0.0.1:3000"}, False),
        (OWN | {"origin": "null"}, False),
        (OWN | {"sec-fetch-site": "cross-site", "sec-fetch-dest": "script"}, False),
        (OWN | {"sec-fetch-site": "same-site", "sec-fetch-dest": "iframe"}, False),
    ],
)
def test_only_the_workbenchs_own_page_is_trusted(headers, expected):
    assert is_trusted(Headers(headers)) is expected
