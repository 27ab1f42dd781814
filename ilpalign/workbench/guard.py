"""Keep other web sites out of the workbench.

Listening on 127.0.0.1 is not enough: any page in the user's browser may send requests and open websockets to that
address, or have its own host name resolve to it.
"""

from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

ADDRESS = "127.0.0.1"
NAMES = (ADDRESS, "localhost")
HEADERS = {
    # The page loads nothing from elsewhere and cannot be framed. NiceGUI needs inline scripts and `eval`.
    "Content-Security-Policy": (
        "default-src 'self' data: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'none'; form-action 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_trusted(headers: Headers) -> bool:
    """Return whether the request names this machine and comes from the workbench's own page, or from no page.

    The port may be any, since a tunnel can change it, but the origin must be exactly the host that is asked.
    """
    host = headers.get("host", "")
    name, _, port = host.partition(":")
    own_page = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    followed_link = headers.get("sec-fetch-dest") == "document"
    return (
        name in NAMES
        and (port.isdigit() or not port)
        and headers.get("origin", f"http://{host}") == f"http://{host}"
        and (own_page or followed_link)
    )


@dataclass(frozen=True)
class Guard:
    """ASGI middleware that refuses requests from other sites, and adds HEADERS to each response."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        if scope["type"] == "lifespan" or is_trusted(Headers(scope=scope)):
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # before the handshake, this is answered with status 403
        else:
            await PlainTextResponse("The workbench answers only its own page.", 403)(scope, receive, send)
