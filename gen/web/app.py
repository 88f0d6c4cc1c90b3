"""Every address that is served."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from markupsafe import Markup
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from gen.campaign.folder import LOG
from gen.desk.session import log_of
from gen.errors import UserError
from gen.files import stamp_of
from gen.render import folders
from gen.web import campaigning, downloads, playing, preparing, screen, shelf_pages
from gen.web.asking import Asked, Served, endpoint, filled
from gen.web.guard import Guard
from gen.web.streams import stream

Answer = Callable[[Asked], Response]
_PAGES: dict[str, Answer] = {
    "/": shelf_pages.shelf,
    "/new": shelf_pages.form,
    "/new/{name}": shelf_pages.form,
    "/sheet/{name:path}": preparing.sheet,
    "/part/{name:path}": preparing.part,
    "/play/{name:path}": playing.page,
    "/download/{name:path}": downloads.sheet,
    "/thumbnail/{name:path}": downloads.thumbnail,
    "/campaign": campaigning.page,
    "/book": downloads.book,
}
_CHANGES: dict[str, Answer] = {
    "/new/{name}": shelf_pages.make,
    "/reroll/{name:path}": preparing.reroll,
    "/edit/{name:path}": preparing.edit,
    "/undo/{name:path}": preparing.undo,
    "/play/{name:path}": playing.move,
    "/campaign": campaigning.step,
}
_ASSETS = {".css": "text/css", ".ttf": "font/ttf", ".otf": "font/otf", ".woff": "font/woff", ".woff2": "font/woff2"}
_ASSETS |= {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".svg": "image/svg+xml"}


def app_for(served: Served) -> ASGIApp:
    shelf = served.shelf

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        await run_in_threadpool(served.press.close)

    def players_page(request: Request) -> Response:
        page = filled("screen", base=served.access.players_path, shown=Markup(screen.snapshot(shelf)))
        return HTMLResponse(page.encode(errors="replace"))

    def gm_events(request: Request) -> Response:
        return stream(served, partial(_state_of_files, served, request.query_params.get("name", "")))

    gm = [
        *(Route(path, endpoint(served, answer)) for path, answer in _PAGES.items()),
        *(Route(path, endpoint(served, answer), methods=["POST"]) for path, answer in _CHANGES.items()),
        Route("/events", gm_events),
        Route("/assets/{name:path}", lambda request: _asset(request, shelf.style.templates)),
    ]
    players = [
        Route("/", players_page),
        Route("/events", lambda request: stream(served, partial(screen.snapshot, shelf))),
        Route("/assets/{name:path}", lambda request: _asset(request, ())),
    ]
    routes = [Mount(served.access.gm_path, routes=gm), Mount(served.access.players_path, routes=players)]
    return Guard(Starlette(routes=routes, lifespan=lifespan), served.access)


def _asset(request: Request, templates: Sequence[Path]) -> Response:
    """Scripts are only ever ours."""
    name = request.path_params["name"]
    suffix = Path(name).suffix.lower()
    kind = "text/javascript" if suffix == ".js" else _ASSETS.get(suffix)
    with suppress(UserError, OSError):
        if kind and (path := folders.find(name, () if suffix == ".js" else templates)):
            if suffix == ".css":
                return Response(folders.text_of(path), media_type=kind)
            lasting = {"cache-control": "private, max-age=86400"} if kind.startswith("font") else {}
            return FileResponse(path, media_type=kind, headers=lasting)
    return PlainTextResponse("There is no such file.", 404)


def _state_of_files(served: Served, name: str) -> str:
    """It changes whenever the game master's page for that sheet, or for none, might."""
    shelf, watched = served.shelf, [served.shelf.folder / LOG]
    with suppress(UserError):
        watched += [shelf.file(name), log_of(shelf.file(name))] if name else []
    if not name:
        watched += [*shelf.places, *(file for place in shelf.places for file in [*place.glob("*.json")][:500])]
    screen_state = ""
    with suppress(UserError):
        screen_state = shelf.on_screen
    return str(hash((*map(stamp_of, watched), shelf.sources_stamp(), screen_state, len(served.press.problems))))
