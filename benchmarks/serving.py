"""Clicks in a real browser against the real command, alone and while PDFs are being made."""

import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from shutil import which
from statistics import median
from urllib.request import urlopen

from playwright.sync_api import Page, sync_playwright

ROUNDS = 21
# It gives the moment at which the change has been drawn.
_WATCH = """(isOfScreen) => { window.changed = new Promise((done) => new MutationObserver((changes, observer) => {
    const nodes = changes.flatMap((one) => isOfScreen ? [one.target] : [...one.addedNodes]);
    if (!nodes.some((node) => node.id == "main")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(Date.now())));
  }).observe(document.body, { childList: true, subtree: true })) }"""
_PRESS = "(button) => { const now = Date.now(); button.click(); return now }"


@contextmanager
def printing(address: str) -> Iterator[None]:
    stop = threading.Event()

    def again_and_again() -> None:
        while not stop.is_set():
            urlopen(address).read()

    (thread := threading.Thread(target=again_and_again)).start()
    time.sleep(2)
    yield
    stop.set()
    thread.join()


def reroll(page: Page, part: str) -> float:
    page.locator(f"[data-part='{part}']").first.dispatch_event("click")
    button = page.locator("#tools button").first
    button.wait_for()
    page.evaluate(_WATCH, False)
    began = button.evaluate(_PRESS)
    taken = page.evaluate("changed") - began
    page.wait_for_timeout(400)
    return taken / 1000


def reveal(page: Page, screens: list[Page], number: int) -> float:
    for screen in screens:
        screen.evaluate(_WATCH, True)
    began = page.locator("#side [data-show]").nth(number % 8).evaluate(_PRESS)
    time.sleep(0.5)  # So that asking the screens does not slow them.
    return (max(screen.evaluate("changed") for screen in screens) - began) / 1000


def times() -> Iterator[tuple[str, float, str]]:
    command = str(Path(sys.executable).with_name("cyberprep"))
    for words in (["floor"], ["job", "--patron", "45", "--shape", "break-in"]):
        subprocess.run([command, *words, "--seed", "b", "--format", "json"], check=True, capture_output=True)
    server = subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert server.stdout
    gm, players = (server.stdout.readline().decode().strip() for _ in range(2))
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=which("chromium"))
            page, screens = browser.new_page(), [browser.new_page() for _ in range(8)]
            for busy in ("", ", while PDFs are made"):
                with printing(f"{gm}download/job-b?format=pdf") if busy else nullcontext():
                    for sheet, part in (("floor", "cells.A2.text"), ("job", "site.rooms.2.text")):
                        page.goto(f"{gm}sheet/{sheet}-b")
                        taken = median(reroll(page, part) for _ in range(ROUNDS))
                        yield f"A click to reroll a {sheet}'s room{busy}", taken, "0.3 s"
                    page.goto(f"{gm}play/job-b")
                    page.locator("#side [data-show]").nth(9).click()
                    for screen in screens:
                        screen.goto(players)
                    taken = median(reveal(page, screens, number) for number in range(ROUNDS))
                    yield f"A reveal, to the last of eight screens{busy}", taken, "0.2 s"
                    for screen in screens:
                        screen.goto("about:blank")
    finally:
        server.terminate()
