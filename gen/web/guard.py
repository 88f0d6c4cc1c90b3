"""Who may ask for what. Every request passes through here first."""

from dataclasses import dataclass
from hmac import compare_digest
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}
_UNKNOWN = "This is not an address that 'cyberprep serve' has printed. The game master's changes each time it starts."


@dataclass(frozen=True)
class Access:
    gm_token: str
    players_token: str
    own_addresses: tuple[str, ...] = ()  # By which other machines reach this one. Without any, none may.

    @property
    def gm_path(self) -> str:
        return f"/gm/{self.gm_token}"

    @property
    def players_path(self) -> str:
        return f"/p/{self.players_token}"

    def refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers, asked = Headers(scope=scope), "/".join(scope["path"].split("/")[:3]).encode(errors="replace")
        host, is_here = headers.get("host", ""), _is_loopback(scope.get("client"))
        is_gm, is_players = (compare_digest(asked, path.encode()) for path in (self.gm_path, self.players_path))
        if host.partition(":")[0].lower() not in (*_LOOPBACK_NAMES, *self.own_addresses):
            return 400, "That is not this machine's address."
        if not is_here and not (is_players and self.own_addresses):
            return 403, "Other machines can reach only the players' screen, and only with --lan."
        if not is_gm and not is_players:
            return 403, _UNKNOWN
        if scope["method"] not in ("GET", "HEAD"):
            if is_players:
                return 403, "The players' screen can change nothing."
            if headers.get("origin") != f"http://{host}":
                return 403, "Changes are taken only from cyberprep's own pages."
        return None


@dataclass
class Guard:
    app: ASGIApp
    access: Access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif scope["type"] == "http":
            refusal = self.access.refusal(scope)
            await (PlainTextResponse(refusal[1], refusal[0]) if refusal else self.app)(scope, receive, with_headers)


def _is_loopback(client: tuple[str, int] | None) -> bool:
    try:
        return client is not None and ip_address(client[0]).is_loopback
    except ValueError:
        return False
