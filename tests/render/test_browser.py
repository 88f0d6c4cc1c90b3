import pytest

import gen
from gen.publish.generating import view_of
from tests.helpers import SHEETS, make, needs_chromium

pytestmark = needs_chromium


@pytest.fixture
def visit(browser, write):
    contexts = []

    def open_page(document, width=1200, *, players=False, scripts=True):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, java_script_enabled=scripts))
        page = contexts[-1].new_page()
        page.problems = []
        page.on("console", lambda message: page.problems.append(message.text))
        page.on("request", lambda request: request.url.startswith("file:") or page.problems.append(request.url))
        page.goto(write("page.html", gen.render_document(document, "html", players=players)).resolve().as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.mark.parametrize("sheet", SHEETS)
def test_every_page_fits_a_phone_and_a_desk_offline(visit, sheet):
    document = make(sheet, "2")
    for players in (False, True) if view_of(document, gm=False) else (False,):
        page = visit(document, players=players)
        for width in (360, 800, 1200):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, (players, width)
        assert page.problems == []
        assert page.evaluate("[...document.fonts].some(font => font.family == 'Charter' && font.status == 'loaded')")
        assert page.evaluate(
            "[...document.querySelectorAll('a')].every(a => document.getElementById(a.getAttribute('href').slice(1)))"
        )


def test_a_click_on_a_room_goes_to_its_entry_without_scripts(visit):
    page = visit(make("floor", theme="suite"), 360, scripts=False)
    page.locator("svg a[href$='-C3']").click()
    assert "C3" in page.locator(":target h3").inner_text()


def test_ticks_survive_a_reload(visit):
    page = visit(make("floor"))
    page.locator("input").nth(3).check()
    page.reload()
    assert [page.locator("input").nth(index).is_checked() for index in (2, 3)] == [False, True]
