import gc
import io
import json
import logging
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gen.cli.main import main
from tests.helpers import BIG_SHEETS, CHROMIUM, THOROUGH

settings.register_profile(
    "cyberprep",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=20_000 if THOROUGH else 200,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("cyberprep")
gc.set_threshold(100_000)  # The shared documents are millions of objects, which are slow to go through.


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that read the same thousand documents go to one worker, which makes them once."""
    for item in items:
        sheet = getattr(item, "callspec", None) and item.callspec.params.get("sheet")
        if "browser" in item.path.name:
            item.add_marker(pytest.mark.xdist_group("browser"))
        elif item.path.name == "test_site.py" or sheet == "site":
            item.add_marker(pytest.mark.xdist_group("site"))
        elif group := next((name for name in BIG_SHEETS if name == sheet or name in item.path.name + item.name), None):
            item.add_marker(pytest.mark.xdist_group(group))


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def lines(self):
        assert self.code == 0, self.err
        return self.out.splitlines()


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _no_logged_printing_errors(caplog):
    """WeasyPrint only logs a fault in CSS or SVG."""
    yield
    logged = [r for r in caplog.get_records("call") if r.name == "weasyprint" and r.levelno >= logging.ERROR]
    assert [r.getMessage() for r in logged if "outside the template folders" not in r.getMessage()] == []


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def write():
    def write_file(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write_file
