"""Other machines are only ever faked, in this process."""

import socket
from pathlib import Path

import pytest
from starlette.testclient import TestClient

import gen
from gen.web import serving
from gen.web.shelf import Shelf
from tests.helpers import make
from tests.web.conftest import HERE, Site

PHONE, LAPTOP = "192.0.2.7", "192.0.2.1"
GM_PAGES = ("", "new", "sheet/floor", "play/floor", "part/floor?part=title", "download/floor?format=json", "campaign")


def test_nothing_is_served_without_a_whole_token(site):
    site.save("floor")
    gm = site.access.gm_path
    for path in ("/", "/gm/", f"{gm[:-1]}/", f"{gm}x/", f"/p/{site.access.gm_token}/", "/gm/é/", "/assets/base.css"):
        assert site.client.get(path).status_code == 403, path
    assert site.client.get(f"{gm}/").status_code == 200


def test_the_players_token_reads_only_its_screen_and_changes_nothing(site, write):
    title, players = site.save("floor").title, site.access.players_path
    write("templates/secret.css", "/* the butler */")
    before = site.files()
    for page in (*GM_PAGES[1:], "thumbnail/floor", "assets/secret.css", "assets/web/play.html.j2", "%2e%2e/floor.json"):
        answer = site.client.get(f"{players}/{page}")
        assert answer.status_code == 404 and title not in answer.text, page
    assert site.client.get(f"/gm/{site.access.players_token}/").status_code == 403
    for page in ("", "play/floor", "events"):
        assert site.client.post(f"{players}/{page}", data={"do": "turn"}, headers={"origin": HERE}).status_code == 403
    assert site.files() == before and site.access.gm_token not in site.screen
    assert site.get("assets/secret.css").text == "/* the butler */"


@pytest.mark.parametrize("host", ["cyberprep.example:8642", "127.0.0.1.example", "", f"{LAPTOP}:8642"])
def test_a_foreign_host_is_refused(site, host):
    for path in (site.access.gm_path, site.access.players_path):
        assert site.client.get(f"{path}/", headers={"host": host}).status_code == 400


@pytest.mark.parametrize(
    "origin", [None, "null", "http://cyberprep.example", "http://127.0.0.1:8643", f"{HERE}.example"]
)
def test_a_change_needs_our_own_origin(site, origin):
    site.save("floor")
    before, headers = site.files(), {"origin": origin} if origin else {}
    assert (
        site.client.post(f"{site.access.gm_path}/play/floor", data={"do": "turn"}, headers=headers).status_code == 403
    )
    assert site.files() == before


def test_another_machine_reaches_only_the_players_screen_and_only_with_lan():
    closed, shared = Site(), Site(lan=(LAPTOP,))
    shared.save("floor")
    assert closed.client_at(PHONE).get(f"{closed.access.players_path}/").status_code == 403
    phone = shared.client_at(PHONE)
    assert phone.get(f"{shared.access.players_path}/", headers={"host": f"{LAPTOP}:8642"}).status_code == 200
    for page in GM_PAGES:
        for headers in ({"host": f"{LAPTOP}:8642"}, {"x-forwarded-for": "127.0.0.1"}):
            assert phone.get(f"{shared.access.gm_path}/{page}", headers=headers).status_code == 403


def test_the_server_believes_no_proxy_even_if_the_environment_does(monkeypatch):
    shared, configs = Site(lan=(LAPTOP,)), []
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")
    monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets: configs.append(server.config))
    monkeypatch.setattr("sys.setswitchinterval", lambda seconds: None)
    serving.run(shared.served, None)
    configs[0].load()
    for address, status in (("127.0.0.1", 200), (PHONE, 403)):
        client = TestClient(configs[0].loaded_app, HERE, client=(address, 50000))
        assert client.get(f"{shared.access.gm_path}/", headers={"x-forwarded-for": "127.0.0.1"}).status_code == status


def test_lan_listens_widely_and_shows_a_code(cli, monkeypatch):
    asked, real = [], serving.listen
    monkeypatch.setattr(serving, "own_addresses", lambda: (LAPTOP,))
    monkeypatch.setattr(serving, "listen", lambda port, lan: asked.append(lan) or real(port, lan=False))
    monkeypatch.setattr(serving, "run", lambda served, listener: asked.append(served.access.own_addresses))
    shared, private = cli("serve", "--port", 0, "--lan"), cli("serve", "--port", 0)
    assert asked == [True, (LAPTOP,), False, ()] and "█" in shared.err and "█" not in private.err
    assert [line.split(":")[1] for line in (*shared.lines, *private.lines)] == [
        f"//{host}" for host in ("127.0.0.1", LAPTOP, "127.0.0.1", "127.0.0.1")
    ]
    renewed = cli("serve", "--port", 0, "--new-tokens")
    gm, players = ([run.lines[n].split("/")[4] for run in (shared, private, renewed)] for n in (0, 1))
    assert players[0] == players[1] != players[2] and len({*gm, *players}) == 5
    assert Path("out/.cyberprep/.gitignore").read_text() == "*\n"


def test_it_listens_on_loopback_and_names_a_port_in_use(cli):
    with serving.listen(0, lan=False) as taken:
        host, port = taken.getsockname()
        result = cli("serve", "--port", port)
    assert host == "127.0.0.1" and taken.family == socket.AF_INET
    assert (result.code, result.out) == (1, "") and f"Port {port} is in use" in result.err


def test_no_path_leaves_the_folder(site, write):
    site.save("floor")
    outside = write("elsewhere/floor.json", make("floor", "2").to_json())
    write("elsewhere/system.yaml", "currency: eddies")
    Path("out/link.json").symlink_to(outside.resolve())
    Path("out/floor.play.jsonl").symlink_to(write("elsewhere/log", "").resolve())
    before = site.files()
    for name in ("..%2Felsewhere%2Ffloor", outside.resolve().with_suffix("").as_posix(), "link", "a%00b", "x" * 400):
        assert [site.get(f"{page}/{name}").status_code for page in ("sheet", "download", "thumbnail")] == [404] * 3, (
            name
        )
        assert site.post(f"edit/{name}", part="title", text="x", was=make("floor", "2").title).status_code == 404
    for name in ("..%2F..%2Fpyproject.toml", "..%2Fdocs%2Fpictures%2Ffloor.png", "a%00.css"):
        assert site.get(f"assets/{name}").status_code == 404
    assert "outside the folder" in site.post("new/job", system="../elsewhere/system.yaml").text
    assert "outside the folder" in site.post("play/floor", do="turn").text
    assert site.files() == before and Shelf(site.folder).names() == ["floor"]
    assert site.post("new/npc", seed="../../x").status_code == 200 and Path("out/npc--x.json").exists()


def test_a_request_has_a_size_limit(site):
    document = site.save("floor")
    answer = site.post("edit/floor", part="title", was=document.title, text="x" * 1_000_001)
    assert (
        answer.status_code == 413 and "1,000,000" in answer.text and gen.load("out/floor.json").title == document.title
    )


def test_the_size_limit_counts_every_piece_of_a_request(site):
    """A real server hands a long body over in pieces, which the test client does not."""
    pieces = [b"do=turn&padding=", *[b"x" * 65_536] * 20]

    async def next_piece():
        return {"type": "http.request", "body": pieces.pop(0), "more_body": bool(pieces)}

    async def in_pieces(scope, receive, send):
        await site.app(scope, next_piece, send)

    site.save("floor")
    site.client, before = TestClient(in_pieces, HERE, client=("127.0.0.1", 50000)), site.files()
    assert site.post("play/floor").status_code == 413 and pieces and site.files() == before


@pytest.mark.parametrize("sheet", ["floor", "job", "everling", "empire"])
def test_users_text_stays_text(site, sheet):
    document, words = make(sheet), '<img src=x onerror="alert(1)"> </textarea> &amp; **bold**'
    place = next(one for one in gen.world(document)["entities"] if one["kind"] == "place" and not one.get("offstage"))
    path = f"{place['part']}.name"
    site.save(sheet, document=gen.edit(gen.edit(document, path, words), "title", words))
    site.play(sheet, f"show {place['id']}")
    pages = [site.get(page).text for page in ("", f"sheet/{sheet}", f"play/{sheet}", f"part/{sheet}?part=title")]
    for page in (*pages, site.screen):
        assert "&lt;img src=x" in page and "<img src=x" not in page and "&amp;amp;" in page
    assert pages[-1].count("</textarea>") == 1
    assert "script-src 'self';" in site.get("").headers["content-security-policy"]
