"""A request as the pages see it, and their answers as responses."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response

from gen import limits
from gen.errors import UserError, quoted
from gen.render.templating import environment
from gen.web.guard import Access
from gen.web.press import Press
from gen.web.shelf import MissingError, Paper, Shelf

T = TypeVar("T")


class StaleError(UserError):
    """The page that asked for a change was behind the file."""


@dataclass
class Served:
    shelf: Shelf
    access: Access
    players_address: str = ""
    press: Press = field(default_factory=Press)
    changed: asyncio.Event = field(default_factory=asyncio.Event)  # Set once, and replaced.
    is_closing: Callable[[], bool] = bool

    def announce_change(self) -> None:
        done, self.changed = self.changed, asyncio.Event()
        done.set()


@dataclass(frozen=True)
class Asked:
    served: Served
    name: str  # Of the sheet, from the address.
    fields: QueryParams

    @property
    def shelf(self) -> Shelf:
        return self.served.shelf

    @property
    def paper(self) -> Paper:
        return self.shelf.paper(self.name)

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def number(self, name: str, low: int, high: int) -> int | None:
        """None if it was left empty."""
        typed = self[name].replace(",", "").replace(" ", "").replace("−", "-")
        if typed and not (len(typed) < 20 and typed.removeprefix("-").isdecimal() and low <= int(typed) <= high):
            raise UserError(f"{quoted(self[name])} is not a whole number from {low:,} to {high:,}.")
        return int(typed) if typed else None

    def one_of(self, name: str, known: tuple[T, ...]) -> T:
        """The first if it was left empty."""
        for one in (one for one in known if one == (self[name] or known[0])):
            return one
        raise UserError(f"{quoted(self[name])} is not one of {', '.join(map(str, known))}.")

    def address(self, page: str = "", name: str = "") -> str:
        return f"{self.served.access.gm_path}/{page}{'/' if name else ''}{quote(name, errors='replace')}"

    def page(self, template: str, status: int = 200, **names: Any) -> Response:
        common = {"at": self.address, "name": self.name, "is_campaign": self.shelf.is_campaign}
        late = (problem for problems in self.served.press.problems.copy().values() for problem in problems)
        problems = dict.fromkeys([*names.pop("problems", ()), *self.shelf.problems(), *late])
        html = filled(template, **common, problems=problems, players_address=self.served.players_address, **names)
        return HTMLResponse(html.encode(errors="replace"), status)


def filled(template: str, **names: Any) -> str:
    return environment(()).get_template(f"web/{template}.html.j2").render(names)


def done(notice: str = "", **more: object) -> Response:
    """The page shows the notice, and then either fetches itself afresh or goes to `go`."""
    return JSONResponse({"notice": notice, **more})


def endpoint(served: Served, answer: Callable[[Asked], Response]) -> Callable[[Request], Awaitable[Response]]:
    def explained(asked: Asked, is_change: bool) -> Response:
        try:
            return answer(asked)
        except (UserError, OSError) as error:
            problem = error if isinstance(error, UserError) else UserError(f"{error.strerror}: {error.filename}.")
            status = 404 if isinstance(error, MissingError) else 409 if isinstance(error, StaleError) else 422
            if is_change:
                return PlainTextResponse(str(problem).encode(errors="replace"), status)
            return asked.page("trouble", status, problems=problem.problems)

    async def respond(request: Request) -> Response:
        is_change, body = request.method == "POST", b""
        try:
            async for chunk in request.stream():
                if len(body := body + chunk) > limits.REQUEST_BYTES:
                    return PlainTextResponse(f"That is over the limit of {limits.REQUEST_BYTES:,} bytes.", 413)
        except ClientDisconnect:
            return Response(status_code=400)
        fields = QueryParams(body.decode(errors="replace")) if is_change else request.query_params
        asked = Asked(served, request.path_params.get("name", ""), fields)
        response = await run_in_threadpool(explained, asked, is_change)
        if is_change:
            served.announce_change()
        return response

    return respond
