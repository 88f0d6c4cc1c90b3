import http.server
import threading
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

import gen
from gen.publish.worlds import faults_of
from tests.helpers import DATA, by_hand, markdown, pdf, text_of

SHEET = "title: Night market\n"
SHEET += "fields:\n  weather: ${weather}\n  stalls: {count: 2, each: '${stall as s}. ${s.secret}'}\n"
TABLES = "weather: [rain, fog, hail]\nstall:\n  - {text: Eels, secret: A drone.}\n  - {text: Keys, secret: A drone.}\n"


@pytest.fixture(autouse=True)
def _market(write):
    write("templates/market.yaml", SHEET)
    write("tables/market.yaml", TABLES)


def shown(cli, *more):
    return cli("make", "market", "--seed", 1, "--format", "html", "--out", "-", *more)


def test_one_yaml_file_gives_a_whole_sheet(cli):
    assert "market" in cli("make").out
    assert len(cli("make", "market", "--seed", 1, "--format", "pdf,html,json,md,png").lines) == 9
    assert "drone" in text_of(pdf("out/market-1.pdf"))
    (players,) = Path("out").glob("night-market-*.players.pdf")
    assert "Eels" in text_of(pdf(players)) and "drone" not in text_of(pdf(players))
    before = gen.load("out/market-1.json").data
    cli("reroll", "out/market-1.json", "weather", "--format", "json")
    after = gen.load("out/market-1.json").data
    assert after["weather"] != before["weather"] and after["stalls"] == before["stalls"]


def test_a_saved_sheet_renders_without_its_tables_or_definition(cli):
    cli("make", "market", "--seed", 1, "--format", "json")
    Path("tables/market.yaml").unlink()
    Path("templates/market.yaml").unlink()
    assert "Eels" in cli("render", "out/market-1.json", "--format", "md", "--out", "-").out


def test_built_in_files_are_overridden_one_at_a_time(cli, write):
    write("templates/custom.css", "h2 { color: teal }")
    write("templates/market.html.j2", "<p>Today: {{ weather }}</p>")
    page = shown(cli).out
    assert "Today: " in page and "teal" in page and "<footer" in page


@pytest.mark.parametrize(
    "mistake",
    [
        "{{ wether }}",
        "{% if %}",
        "{{ title.__class__.__mro__ }}",
        "{{ draw._medium }}",
        "{{ cycler.__init__.__globals__ }}",
        "{% include '../private.txt' %}",
        "{{ asset('../private.txt') }}",
    ],
)
def test_a_templates_mistake_or_trespass_is_reported_with_its_line(cli, write, mistake):
    write("private.txt", "hunter2")
    write("templates/market.html.j2", f"<p>Fine</p>\n{mistake}")
    result = shown(cli)
    assert result.code == 1 and "market.html.j2, line 2" in result.err
    assert "hunter2" not in result.out


def test_a_template_reaches_no_file_and_no_network(cli, write):
    asked = []

    class Listener(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    private = write("private.txt", "hunter2").resolve().as_uri()
    with http.server.HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        remote = f"http://127.0.0.1:{server.server_port}/x"
        for markup in (
            f'<img src="{remote}">',
            f'<a rel="attachment" href="{private}">x</a>',
            f"<style>@import '{remote}';</style>",
        ):
            write("templates/market.html.j2", markup)
            result = cli("make", "market", "--format", "pdf")
            assert result.code == 1 and "outside the template folders" in result.err
        server.shutdown()
    assert asked == [] and not Path("out").exists()


def test_users_text_stays_text(cli, write):
    write("templates/market.yaml", "fields:\n  rows: {count: 9, each: '${t}'}")
    result = cli("make", "market", "--seed", 1, "--format", "pdf,html,md", "--tables", DATA / "inputs/markup.yaml")
    assert "U+1F512" in result.err
    page, markdown = (Path(f"out/market-1.{suffix}").read_text("utf-8") for suffix in ("html", "md"))
    assert "&lt;script&gt;" in page and page.count("<script") == 1
    assert "\\<script" in markdown
    assert "<script>" in PdfDocument("out/market-1.pdf")[0].get_textpage().get_text_range()


def test_users_text_stays_text_on_a_map():
    site = gen.edit(gen.generate("site", "1"), "devices.a.name", "<a>&</a>")
    assert "&lt;a&gt;&amp;&lt;/a&gt;</text>" in gen.render_document(site, "html").decode()
    assert gen.render_document(site, "png").startswith(b"\x89PNG")


PARTY = """
people: [host, guests]
places: hall
things: [prize]
title: ${host}’s party
fields:
  hall: {name: "${weather} hall"}
  host: {name: "${names/person}", at: "${hall}", says: "I am ${name}."}
  guests: {count: 3, each: {name: "${names/person}", wants: "to meet ${host} in ${hall}"}}
  prize: {name: a cup, at: "${guests}"}
"""


def test_a_sheet_can_declare_people_places_and_things(write):
    write("templates/party.yaml", PARTY)
    document = gen.generate("party", "1", tables=gen.load_tables("tables"), templates=["templates"])
    entities = {one["part"]: one for one in gen.world(document)["entities"]}
    assert entities["host"]["at"] == entities["hall"]["id"] and entities["guests.0"]["offstage"]
    assert entities["prize"]["at"] in [entities[f"guests.{n}"]["id"] for n in range(3)] and faults_of(document) == []
    name = document.data["host"]["name"]
    for after in (gen.edit(document, f"{name}.name", "Ines Roy"), gen.reroll(document, "host.name")):
        page = markdown(after)
        assert name not in page and page.count(after.data["host"]["name"]) == 6 and "Entity" not in page
        assert [one["name"] for one in after.data["guests"]] == [one["name"] for one in document.data["guests"]]
    assert "no longer on this sheet" in faults_of(by_hand(document, lambda data: data.pop("host")))[0]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("[host, guests]", "[hots]", "'host'"), ("{name: a cup,", "{text: a cup,", "needs a 'name'")],
)
def test_a_wrong_declaration_is_explained(write, old, new, said):
    write("templates/party.yaml", PARTY.replace(old, new))
    with pytest.raises(gen.UserError, match=said):
        gen.generate("party", "1", templates=["templates"])


def test_a_reroll_keeps_what_an_earlier_field_bound_and_follows_what_it_binds(write):
    write("templates/shop.yaml", "fields:\n  sells: ${stall as s}\n  sign: ${s} in the ${weather}\n  sky: ${weather}")
    tables = gen.load_tables("tables")
    document = gen.generate("shop", "1", tables=tables, templates=["templates"])
    after = gen.reroll(document, "sign", tables=tables).data
    assert after["sign"] != document.data["sign"] and after["sign"].startswith(document.data["sells"])
    after = gen.reroll(document, "sells", tables=tables).data
    assert after["sign"].startswith(after["sells"]) and after["sky"] == document.data["sky"]
