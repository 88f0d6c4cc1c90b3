import io
import json
import re
from base64 import b64decode
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import gen
from gen.publish.generating import view_of
from gen.publish.output import Order, warnings_for
from gen.render.html import fragment_of
from gen.render.imposition import booklet_order
from gen.render.style import PAPERS, Style
from gen.text import plain
from tests.helpers import SHEETS, make, pdf, seeds, text_of

MOST_PAGES = {
    "floor": 2,
    "job": 4,
    "site": 4,
    "everling": 4,
    "empire": 5,
    "cloak": 4,
    "dungeon": 10,
    "atlas": 8,
    "court": 5,
}


def check_nothing_is_clipped(content, *, has_blank_backs=False):
    """No character lies off the page or on the footer's rule, and no page is all but empty."""
    for page in pypdfium2.PdfDocument(content):
        characters = page.get_textpage()
        if has_blank_backs and "left blank" in characters.get_text_bounded():
            continue
        boxes = [
            characters.get_charbox(n)
            for n in range(characters.count_chars())
            if characters.get_text_range(n, 1).strip()
        ]
        assert len(boxes) > 450
        assert min(box[0] for box in boxes) > 22 and max(box[2] for box in boxes) < page.get_width() - 22
        assert min(box[1] for box in boxes) > 10 and max(box[3] for box in boxes) < page.get_height() - 22


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sheet", SHEETS)
def test_sheets_keep_to_their_pages(sheet, paper):
    quick, thorough = {"floor": (6, 100), "job": (2, 100), "everling": (2, 40), "empire": (2, 40)}.get(sheet, (1, 6))
    for seed in seeds(quick, thorough):
        document = make(sheet, seed)
        content = gen.render_document(document, paper=paper)
        reader = pdf(content)
        assert len(reader.pages) <= MOST_PAGES.get(sheet, 1), seed
        assert float(reader.pages[0].mediabox.width) == pytest.approx(PAPERS[paper][0], abs=0.1)
        assert (reader.metadata.title, reader.root_object["/Lang"]) == (plain(document.title), "en")
        assert reader.outline
        check_nothing_is_clipped(content, has_blank_backs=sheet == "court")
        if sheet == "floor":
            first = "".join(reader.pages[0].extract_text().split())
            assert all("".join(plain(cell["text"]).split()) in first for cell in document.data["cells"].values()), seed
            assert len(pdf(gen.render_document(document, paper=paper, players=True)).pages) == 1, seed


def test_a_dungeon_has_a_bookmark_for_each_floor():
    document = make("dungeon", floors=2)
    marks = [mark.title for mark in pdf(gen.render_document(document)).outline[1]]
    assert all(floor["title"] in marks for floor in document.data["floors"])


def test_the_players_pdf_hides_the_seed_and_shares_a_code(cli):
    paths = cli("floor", "--seed", "xyzzy").lines
    code = gen.load("out/floor-xyzzy.json").code
    (players,) = [path for path in paths if path.endswith(f"-{code}.players.pdf")]
    assert "xyzzy" not in players + text_of(pdf(players)) + str(pdf(players).metadata)
    assert code in text_of(pdf("out/floor-xyzzy.pdf"))


def test_booklet_order():
    assert booklet_order(7) == [[7, 0], [1, 6], [5, 2], [3, 4]]


@pytest.mark.parametrize("layout", ["booklet", "trifold"])
def test_folded_floors_put_the_cover_on_the_right(cli, layout):
    cli("floor", "--seed", 1, "--layout", layout, "--format", "pdf", "--for", "gm")
    for name, on_the_right in ((layout, True), (f"{layout}-screen", False)):
        page = pypdfium2.PdfDocument(f"out/floor-1.{name}.pdf")[0]
        characters = page.get_textpage()
        left = characters.get_charbox(characters.search("INTEROFFICE").get_next()[0])[0]
        assert (left > page.get_width() / 2) == on_the_right
    assert len(pdf(f"out/floor-1.{layout}.pdf").pages) == 2


@pytest.mark.parametrize("layout", ["page", "booklet", "trifold"])
def test_body_text_stays_at_9_points(layout):
    sizes = {}
    for page in pypdfium2.PdfDocument(gen.render_document(make("floor"), layout=layout)):
        characters = page.get_textpage()
        for index in range(characters.count_chars()):
            size = round(pypdfium2.raw.FPDFText_GetFontSize(characters, index) * 0.75, 1)
            sizes[size] = sizes.get(size, 0) + 1
    assert max(sizes, key=sizes.get) == 9


def test_what_cannot_be_a_pamphlet_stays_on_pages(cli):
    result = cli("job", "--seed", 1, "--patron", 45, "--layout", "trifold", "--format", "pdf")
    assert "job-1.pdf would not fit" in result.err
    assert [len(pdf(path).pages) for path in result.lines] == [4, 2, 2]


def test_low_ink_uses_less():
    def ink(setting):
        image = pypdfium2.PdfDocument(gen.render_document(make("floor"), ink=setting))[0].render().to_pil().convert("L")
        return sum((255 - level) * count for level, count in enumerate(image.histogram()))

    assert ink("low") < 0.75 * ink("normal")


@pytest.mark.parametrize("sheet", ["floor", "site"])
def test_a_virtual_tabletops_walls_lie_on_the_drawn_walls(cli, sheet):
    path, *_ = cli(sheet, "--seed", 4, "--format", "uvtt", "--pixels", 50).lines
    scene = json.loads(Path(path).read_bytes())
    image, size = Image.open(io.BytesIO(b64decode(scene["image"]))), scene["resolution"]["map_size"]
    assert (path.endswith(".dd2vtt"), scene["format"], scene["resolution"]["pixels_per_grid"]) == (True, 0.3, 50)
    assert image.size == (50 * size["x"], 50 * size["y"])
    walls = [wall for line in scene["line_of_sight"] for wall in pairwise(line)]
    assert len(walls) > 20
    for a, b in walls:
        for x, y in ([a[axis] + (b[axis] - a[axis]) * share for axis in "xy"] for share in (0.1, 0.5, 0.9)):
            assert image.getpixel((int(50 * x), int(50 * y))) < 60
    assert scene["portals"] and all(len(portal["bounds"]) == 2 for portal in scene["portals"])


@pytest.mark.parametrize(("layout", "edge"), [("page", "Long"), ("booklet", "Short"), ("trifold", "Short")])
def test_a_pdf_asks_for_its_duplex_and_no_scaling(layout, edge):
    asked = pdf(gen.render_document(make("floor"), players=True, layout=layout)).viewer_preferences
    assert (asked["/Duplex"], asked["/PrintScaling"]) == (f"/DuplexFlip{edge}Edge", "/None")


def test_a_trifolds_inner_panel_is_narrower():
    outside, inside = pdf(gen.render_document(make("floor"), players=True, layout="trifold")).pages
    for side, folds in ((outside, (97, 197)), (inside, (100, 200))):
        lefts = [float(one) * 25.4 / 72 for one in re.findall(rb"([\d.]+) 0 cm /Laid", side.get_contents().get_data())]
        panels = zip(lefts, pairwise((0, *folds, 297)), strict=True)
        assert all(left + 97 / 2 == pytest.approx((start + end) / 2, abs=0.1) for left, (start, end) in panels)


@pytest.mark.parametrize(("sheet", "players"), [("empire", 8), ("crew", 12), ("court", 7), ("empire", 4)])
def test_nothing_is_on_the_back_of_cards(sheet, players):
    document = make(sheet, players=players)
    for theirs in (False, True) if sheet == "empire" else (False,):
        pages = [
            page.extract_text() for page in pdf(gen.render_document(document, players=theirs, paper="letter")).pages
        ]
        carded = [number for number, text in enumerate(pages) if re.search("HURT|Carries:|Your Motive:", text)]
        assert carded and all(number % 2 == 0 for number in carded)
        assert all(
            "left blank" in back and len(back) < 500 for number in carded for back in pages[number + 1 : number + 2]
        )


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("players", range(3, 8))
def test_every_courtiers_card_is_on_the_front_of_a_leaf(players, paper):
    for seed in seeds(2, 20):
        pages = pdf(gen.render_document(make("court", seed, players=players), paper=paper)).pages
        assert sum(page.extract_text().count("Your Motive:") for page in pages[2::2]) == players, seed
        assert all("left blank" in page.extract_text() for page in pages[3::2]), seed


def test_a_book_keeps_spreads_facing_and_its_cover_to_what_the_players_see(cli, monkeypatch):
    from gen.render import book

    covers, printed = [], book.pdf_of
    monkeypatch.setattr(
        book, "pdf_of", lambda title, parts, style: covers.append(parts[0].html) or printed(title, parts, style)
    )
    cli("batch", "site", "--count", 2, "--seed", "b", "--size", 8, "--for", "gm", "--book", "b.pdf", "--jobs", 1)
    first, reader = make("site", "b-1", size="8"), pdf("b.pdf")
    titles = [mark for mark in reader.outline if not isinstance(mark, list)][-2:]
    assert [reader.get_destination_page_number(mark) % 2 for mark in titles] == [0, 0]
    assert all(f"{reader.get_destination_page_number(mark) + 1}" in reader.pages[1].extract_text() for mark in titles)
    cover = re.search("<svg.*?</svg>", next(html for html in covers if 'class="cover"' in html))[0]
    assert cover in fragment_of(view_of(first, gm=False), Style(), "pdf").maps and reader.viewer_preferences["/Duplex"]


def test_reroll_keeps_the_ink(cli):
    cli("floor", "--seed", 1, "--ink", "low", "--for", "gm")
    cli("reroll", "out/floor-1.json", "B2", "--for", "gm")
    assert 'class="page ink-low"' in Path("out/floor-1.html").read_text()
    cli("undo", "out/floor-1.json", "--for", "gm", "--ink", "normal")
    assert 'class="page ink-normal"' in Path("out/floor-1.html").read_text()


def test_the_letters_that_are_named_are_those_that_vanish(caplog):
    """Whichever fonts this machine has. No font has U+0378."""
    document = gen.edit(make("floor"), "B2.text", "ЖΩ ⌘ 龍の 🔒 \u0378")
    (warning,) = warnings_for(document, Order(("pdf",)))
    caplog.clear()
    gen.render_document(document)
    assert {*re.findall(r"U\+\w+", warning)} == {*re.findall(r"U\+\w+", caplog.text)} >= {"U+0378"}


def test_tables_print_for_real_dice(cli, write):
    write("tables/t.yaml", "t: [a1, b2, c3, d4, e5, f6]")
    (path,) = cli("tables", "show", "t", "job/patron", "--format", "pdf").lines
    assert re.search(r"(?i)d6 .*6 ?f6.*d66.*45 ?Media Head", text_of(pdf(path)))


def test_without_pango_the_other_formats_are_still_written(cli, monkeypatch):
    from gen.render import pdf as printing

    class NoPango:
        def find_spec(self, name, *_):
            if name == "weasyprint":
                raise OSError("cannot load library")

    monkeypatch.delitem(printing.sys.modules, "weasyprint", raising=False)
    monkeypatch.setattr(printing.sys, "meta_path", [NoPango(), *printing.sys.meta_path])
    monkeypatch.setattr(printing, "load_weasyprint", printing.load_weasyprint.__wrapped__)
    monkeypatch.setattr(printing, "_press", printing._Press)
    result = cli("floor", "--seed", 1, "--for", "gm")
    assert (result.code, result.out.split()) == (1, [str(Path("out/floor-1.html")), str(Path("out/floor-1.json"))])
    assert "Pango" in result.err and "install" in result.err
