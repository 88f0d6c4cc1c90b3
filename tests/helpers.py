import io
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from pypdf import PdfReader

import gen
from gen.document.parts import walk
from gen.games.catalogue import sheet_names
from gen.tables.library import Library

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests/data"
THOROUGH = bool(os.environ.get("CYBERPREP_THOROUGH"))
SHEETS = sheet_names()
BIG_SHEETS = ["floor", "job", "everling", "empire"]
COMMAND = [sys.executable, "-m", "gen"]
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


def pdf(source):
    return PdfReader(io.BytesIO(source) if isinstance(source, bytes) else source)


def text_of(reader):
    return " ".join(" ".join(page.extract_text() for page in reader.pages).split())


def in_own_process(*arguments, **settings):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, check=False, **settings)
