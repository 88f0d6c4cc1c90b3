import io
import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from pypdf import PdfReader

import gen
from gen.document.model import Document
from gen.document.parts import walk
from gen.games.catalogue import sheet_names
from gen.tables.library import Library

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests/data"
RELEASE_1 = DATA / "release-1"
THOROUGH = bool(os.environ.get("CYBERPREP_THOROUGH"))
SHEETS = sheet_names()
BIG_SHEETS = ["floor", "job", "everling", "empire"]
COMMAND = [sys.executable, "-m", "gen"]
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
needs_chromium = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")
_BUILT_IN = Library()


def seeds(quick, thorough=None):
    return [str(number) for number in range(thorough if THOROUGH and thorough else quick)]


def make(sheet, seed="1", **options):
    return gen.generate(sheet, seed, options, tables=_BUILT_IN)


_made = cache(make)


def many(sheet, quick, thorough=None):
    """These documents are shared between tests, and must not be changed."""
    return [_made(sheet, seed) for seed in seeds(quick, thorough)]


def library_of(text):
    library = Library(strict=False)
    library.add_texts({"t.yaml": text})
    return library


def texts(data):
    return [(path, value) for path, value in walk(data) if isinstance(value, str)]


def changed_paths(before, after):
    old, new = ({path: v for path, v in walk(one.data) if not isinstance(v, dict | list)} for one in (before, after))
    return {path for path in old.keys() | new.keys() if old.get(path) != new.get(path)}


def by_hand(document, change):
    """The document after `change` has been made to its data in a text editor."""
    saved = json.loads(document.to_json())
    change(saved["data"])
    return Document.from_dict(saved)


def markdown(document, **settings):
    return re.sub(r"[\\*]", "", gen.render_document(document, "md", **settings).decode()).replace("\xa0", " ")


def pdf(source):
    return PdfReader(io.BytesIO(source) if isinstance(source, bytes) else source)


def text_of(reader):
    return " ".join(" ".join(page.extract_text() for page in reader.pages).split())


def in_own_process(*arguments, **settings):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, check=False, **settings)
