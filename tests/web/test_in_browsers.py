"""The real command, with one browser for the game master and another for the players."""

import signal
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gen
from tests.helpers import COMMAND, make, needs_chromium, pdf, text_of

pytestmark = needs_chromium
expect.set_options(timeout=20_000)


class Server:
    def __init__(self, *words):
        self.process = subprocess.Popen([*COMMAND, "serve", *map(str, words)], stdout=subprocess.PIPE, text=True)
        self.gm, self.players = (self.process.stdout.readline().strip() for _ in range(2))
        self.port = self.gm.split(":")[2].partition("/")[0]

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        self.process.wait(60)
        assert self.process.stdout.read() == ""


@pytest.fixture
def serve():
    servers = []
    yield lambda *words: servers.append(Server(*words or ("--port", 0))) or servers[-1]
    for server in servers:
        server.stop()


@pytest.fixture
def visit(browser):
    pages, problems = [], []

    def open_page(address, width=1300, **settings):
        pages.append(page := browser.new_context(viewport={"width": width, "height": 700}, **settings).new_page())
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: "Content Security" in message.text and problems.append(message.text))
        page.on("request", lambda request: "//127.0.0.1:" in request.url or problems.append(request.url))
        page.goto(address)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert problems == []


def test_preparing_by_mouse_and_by_keyboard(serve, visit, write):
    server = serve()
    page = visit(server.gm)
    page.get_by_text("A dungeon floor").click()
    page.get_by_label("Seed").fill("7")
    page.keyboard.press("Enter")
    page.wait_for_url("**/sheet/floor-7")
    before = gen.load("out/floor-7.json").data
    line = page.locator("[data-part='encounters.0.omen']").first
    line.click()
    expect(page.locator("#tools")).to_be_visible()
    top = line.bounding_box()["y"]
    page.keyboard.press("r")
    expect(page.locator(".changed").first).to_be_attached()
    assert gen.load("out/floor-7.json").data != before and abs(line.bounding_box()["y"] - top) < 2
    assert page.evaluate("scrollY") > 300 and page.locator("[data-part=title].changed").count() == 0
    page.keyboard.press("u")
    expect(line).to_contain_text(before["encounters"][0]["omen"].strip("“")[:12])

    page.keyboard.press("e")
    page.get_by_label("Your words").fill("A **goat** coughs")
    write("out/floor-7.json", gen.edit(gen.load("out/floor-7.json"), "title", "From an editor").to_json())
    expect(page).to_have_title("From an editor · cyberprep")
    page.keyboard.press("Enter")
    expect(page.locator(".changed", has_text="goat")).to_be_visible()
    expect(page.locator("h1")).to_have_text("From an editor")
    page.keyboard.press("j")
    page.keyboard.press("x")
    expect(page.locator("#sources")).to_contain_text("encounters.0")
    page.keyboard.press("Escape")

    page.locator("svg a[href$='-B2']").hover()
    expect(page.locator(".entry.pointed")).to_contain_text("B2")
    page.locator("[data-part='premise.text'] a").first.click()
    assert page.evaluate("document.querySelector(':target').id").startswith("e-")
    write("tables/t.yaml", "t: [unclosed\n")
    expect(page.locator("#problems")).to_contain_text("tables/t.yaml, line")
    Path("tables/t.yaml").unlink()
    expect(page.locator("#problems p")).to_have_count(0)
    page.get_by_text("Download").click()
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="PDF").click()
    assert "goat" in text_of(pdf(Path(download.value.path()).read_bytes()))
    server.stop()
    assert "goat" in text_of(pdf("out/floor-7.pdf"))


def test_playing_on_two_screens_through_a_restart(serve, visit, write):
    document = make("job", patron="45", shape="break-in")
    write("out/job.json", document.to_json())
    site, server = document.data["site"], serve()
    gm, players = visit(f"{server.gm}play/job"), visit(server.players, 360)
    expect(players.locator("h1")).to_have_text("The game will begin shortly")
    gm.get_by_text("Show the briefing").click()
    expect(players.locator("h1")).to_have_text(document.title)
    gm.keyboard.type("3")
    gm.keyboard.press("Enter")
    expect(gm.locator("#latest")).to_contain_text("3, the building changes")
    gm.locator("#main [data-show]").first.click()
    expect(players.locator(".latest h3")).to_contain_text(site["rooms"]["1"]["name"])
    assert site["rooms"][site["goal"]["room"]]["name"] not in players.content()
    gm.locator(".wounds input").first.check()
    for _ in range(3):
        gm.keyboard.press("n")
    expect(gm.locator(".gauge b").first).to_have_text("4")
    assert gm.evaluate("scrollY") > 300 and gm.locator("#bar").bounding_box()["y"] == 0

    server.stop()
    expect(players.locator("#lost")).to_be_visible()
    gm.goto(f"{serve('--port', server.port).gm}play/job")
    expect(gm.locator(".wounds input").first).to_be_checked()
    gm.keyboard.press("u")
    expect(gm.locator(".gauge b").first).to_have_text("3")
    gm.locator("#side [data-show]").nth(1).click()
    expect(players.locator(".latest h3")).to_contain_text(site["rooms"]["2"]["name"])
    expect(players.locator("#lost")).to_be_hidden()


def test_every_screen_fits_a_phone_and_a_tablet_and_can_be_dark(serve, visit, cli):
    cli("campaign", "new", "c", "--seed", 1)
    cli("campaign", "look", "--dir", "c", "--patron", 45)
    name = cli("campaign", "accept", "--dir", "c", "--format", "json", "--for", "gm").lines[0][2:-5]
    server = serve("c", "--port", 0)
    page = visit(f"{server.gm}play/{name}", color_scheme="dark")
    page.locator("#side [data-show]").first.click()
    expect(page.locator("#side [aria-pressed=true]")).to_have_count(1)
    pages = ("", "new", "campaign", "sheet/none", f"sheet/{name}", f"play/{name}")
    for address in (server.players, *(server.gm + one for one in pages)):
        page.goto(address)
        for width in (360, 820):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, (address, width)
        assert page.evaluate("getComputedStyle(document.documentElement).color") == "rgb(207, 202, 192)"
    page.locator("#theme").click()
    page.reload()
    assert page.evaluate("getComputedStyle(document.documentElement).color") == "rgb(0, 0, 0)"
