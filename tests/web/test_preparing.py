import io
import re
from html import unescape
from pathlib import Path
from zipfile import ZipFile

import pytest

import gen
from gen.desk.copies import bring_up_to_date
from gen.document.parts import get
from gen.files import stamp_of
from gen.publish import output
from gen.render.style import FORMATS, Style
from gen.text import plain
from tests.helpers import BIG_SHEETS, DATA, SHEETS, pdf, text_of
from tests.web.conftest import Site


def words_in(html):
    return " ".join(unescape(re.sub(r"(?s)<(svg|button|style|script)\b.*?</\1>|<[^>]*>", "", html)).split())


def sheet_in(html):
    return re.search(r"(?s)<article.*</article>", html)[0]


def parts_in(html):
    return [*dict.fromkeys(map(unescape, re.findall(r'data-part="(.*?)"', html)))]


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_sheet_reads_as_its_own_page_does_and_most_of_it_can_be_picked(site, sheet):
    document, page = site.save(sheet), sheet_in(site.get(f"sheet/{sheet}").text)
    assert words_in(page) == words_in(sheet_in(gen.render_document(document, "html").decode()))
    spans = re.findall(r'<span data-part="(.*?)">(.*?)</span>', page)
    assert sum(len(words_in(words)) for _, words in spans) > 0.5 * len(words_in(page.partition("<footer")[0]))
    for path, words in spans:
        assert words_in(words).lower() in " ".join(plain(get(document.data, unescape(path))).lower().split())
    assert {*re.findall(r'href="#(.*?)"', page)} <= {*re.findall(r' id="(.*?)"', page)}
    assert site.get(f"new/{sheet}").status_code == site.get(f"play/{sheet}").status_code == 200


@pytest.mark.parametrize("file", sorted((DATA / "format-1").glob("*-[fcmh]*.json")), ids=lambda file: file.stem)
def test_a_file_from_the_first_release_can_be_prepared_and_played(site, write, file):
    write("out/old.json", file.read_bytes())
    assert parts_in(site.get("sheet/old").text)
    for sight in {*re.findall(r'data-show="(.*?)"', site.get("play/old").text)} or ["copy"]:
        site.play("old", f"show {sight}")
    site.play("old", "turn")
    assert "will begin shortly" not in site.screen


@pytest.mark.parametrize("sheet", BIG_SHEETS)
def test_every_room_and_person_has_an_entry_that_can_be_rerolled_and_explained(site, sheet):
    document, page = site.save(sheet), site.get(f"sheet/{sheet}").text
    some = [one for one in gen.world(document)["entities"] if one["kind"] in ("place", "person") and "." in one["part"]]
    some = [one for one in some if one["part"] != "site.name"]
    assert [one["part"] for one in some if f'id="e-{one["id"]}"' not in page] == []
    for one in some[::5]:
        path = next(path for path in reversed(parts_in(page)) if path.startswith(f"{one['part']}."))
        tools = site.get(f"part/{sheet}", part=path).text
        for part in re.findall(r'<button name="part" value="(.*?)"', tools)[:1]:
            assert gen.reroll(document, part).data != document.data
    tools = site.get(f"part/{sheet}", part="title").text
    assert re.search("Reroll (the whole story|this and all)", tools) and re.search(
        r"tables/\w+/[\w-]+\.yaml, line \d+", tools
    )


def test_a_click_makes_the_file_that_the_command_does(site, cli):
    document = site.save("floor")
    Path("twin.json").write_text(document.to_json())
    site.change("reroll", "floor", part="cells.B2")
    site.change("edit", "floor", part="title", was=document.title, text="Goats\r\nabove")
    for words in (("reroll", "twin.json", "cells.B2"), ("edit", "twin.json", "title", "Goats above")):
        assert cli(*words, "--format", "json", "--for", "gm").code == 0
    assert Path("out/floor.json").read_bytes() == Path("twin.json").read_bytes()
    site.change("undo", "floor")
    site.change("undo", "floor")
    assert gen.load("out/floor.json").data == document.data
    site.change("undo", "floor", again="yes")
    assert gen.load("out/floor.json").data == gen.reroll(document, "cells.B2").data
    assert site.served.press.later == [("floor.json", False)] * 5


def test_a_stale_tab_is_merged_or_refused_and_loses_nothing(site, cli):
    document, seen = site.save("floor"), stamp_of(Path("out/floor.json"))
    cli("edit", "out/floor.json", "title", "From the terminal", "--format", "json")
    before = site.files()
    for what, fields in {"reroll": {"part": "premise"}, "undo": {}, "edit": {"part": "title", "text": "Mine"}}.items():
        assert site.change(what, "floor", version=seen, was=document.title, **fields).status_code == 409
    assert site.files() == before
    site.change("edit", "floor", version=seen, part="look", was=document.data["look"], text="A barn")
    assert [gen.load("out/floor.json").data[name] for name in ("title", "look")] == ["From the terminal", "A barn"]


def test_the_form_is_a_sheets_own_options_and_users_sheets_are_there(site, write):
    assert "Nothing on the shelf" in site.get("").text
    write("templates/market.yaml", "title: Night market\nfields:\n  sky: ${weather}\n")
    write("tables/market.yaml", "weather: [rain]\n")
    form = site.get("new/job").text
    assert all(words in form for words in ("/new/market", 'name="monthly_spend"', "<option>siege", 'value="clinic"'))
    assert site.post("new/job", seed="7", shape="siege", heat="4").json()["go"].endswith("/sheet/job-7")
    assert gen.load("out/job-7.json").data == gen.generate("job", "7", {"shape": "siege", "heat": 4}).data
    assert "from 1 to the limit of 40" in site.post("new/job", heat="99").text
    site.post("new/market", seed="1")
    assert parts_in(site.get("sheet/market-1").text) == ["title", "sky"] and "Night market" in site.get("").text
    assert site.get("thumbnail/job-7").content.startswith(b"\x89PNG")


def test_edits_to_files_show_at_once_and_mistakes_have_their_lines(site, write):
    document = site.save("job")
    write("tables/mine.yaml", "job/twist:\n  - fine\n  - [unclosed\n")
    assert re.search(r"tables/mine.yaml, line [34]", site.get("sheet/job").text)
    assert "mine.yaml" in site.change("reroll", "job", part="twist").text
    write("tables/mine.yaml", "job/twist: [The goat did it.]\n")
    site.change("reroll", "job", part="twist")
    assert "The goat did it" in site.get("sheet/job").text and "Mistake" not in site.get("").text
    write("out/job.json", document.to_json().replace('"sheet"', "sheet", 1))
    assert "out/job.json, line 4" in site.get("sheet/job").text and "line 4" in site.get("").text
    write("out/job.json", document.to_json().replace(document.title, "By hand"))
    assert "By hand" in site.get("sheet/job").text


def test_every_format_can_be_downloaded(site):
    document = site.save("floor")
    for form in FORMATS:
        answer = site.get("download/floor", format=form)
        assert answer.status_code == 200 and "attachment" in answer.headers["content-disposition"], form
    assert site.get("download/floor", format="md", **{"for": "players"}).content == gen.render_document(
        document, "md", players=True
    )
    assert len(ZipFile(io.BytesIO(site.get("download/floor", format="md", **{"for": "both"}).content)).namelist()) == 2
    assert site.get("download/floor", format="exe").status_code == 422


def test_copies_are_brought_up_to_date_as_they_were_printed(cli):
    cli("floor", "--seed", 1, "--format", "pdf,json,md", "--for", "gm", "--paper", "letter", "--ink", "low")
    site, before = Site(), {*Path("out").iterdir()}
    site.change("edit", "floor-1", part="title", was=gen.load("out/floor-1.json").title, text="Goats")
    bring_up_to_date(Path("out/floor-1.json"), Style())
    reader = pdf("out/floor-1.pdf")
    assert "Goats" in text_of(reader) and "Goats" in Path("out/floor-1.md").read_text()
    assert (reader.pages[0].mediabox.width, reader.metadata.keywords) == (612, "low ink")
    assert {*Path("out").iterdir()} == before


def test_copies_are_not_written_if_the_sheet_changed_while_they_were_printed(cli, monkeypatch):
    cli("floor", "--seed", 1, "--format", "json,md", "--for", "gm")
    saved, files_for = Path("out/floor-1.json"), output.files_for
    saved.write_text(gen.edit(gen.load(saved), "title", "Goats").to_json())

    def overtaken(*arguments):
        monkeypatch.setattr(output, "files_for", files_for)
        assert cli("edit", saved, "title", "Llamas", "--format", "md", "--for", "gm").code == 0
        return files_for(*arguments)

    monkeypatch.setattr(output, "files_for", overtaken)
    bring_up_to_date(saved, Style())
    assert "Llamas" in Path("out/floor-1.md").read_text()


def test_a_campaign_is_run_by_the_same_steps_as_its_commands(cli):
    for folder in ("clicked", "typed"):
        cli("campaign", "new", folder, "--seed", 3)
    site = Site("clicked")

    def step(what, **fields):
        assert site.get("campaign").status_code == 200
        return site.post("campaign", **{"do": what, "version": stamp_of(Path("clicked/log.jsonl"))} | fields)

    step("look", patron="45")
    assert step("decline", version="old").status_code == 409 and "Decline" in site.get("campaign").text
    name = step("accept").json()["go"].partition("/sheet/")[2]
    patron = gen.load(f"clicked/{name}.json").data["patron"]["name"]
    site.change("edit", name, part="patron.name", was=patron, text="Ines Roy")
    assert "not a whole number" in step("report", paid="lots").text
    step("report", outcome="failed", harmed="Ines Roy", note="It rained.")
    step("spend", amount="1,200", why="a van")
    step("rest", weeks="2")
    step("undo")
    for words in (["look", "--patron", 45], ["accept", "--format", "json", "--for", "gm"]):
        cli("campaign", *words, "--dir", "typed")
    cli("edit", f"typed/{name}.json", "patron.name", "Ines Roy", "--format", "json", "--for", "gm")
    cli("campaign", "report", "--dir", "typed", "--outcome", "failed", "--harmed", "Ines Roy", "--note", "It rained.")
    cli("campaign", "spend", "--dir", "typed", 1200, "a van")
    assert Path("clicked/log.jsonl").read_text() == Path("typed/log.jsonl").read_text()
    assert "It rained." in site.get("campaign").text and b"Ines Roy" in site.get("book", format="md").content
