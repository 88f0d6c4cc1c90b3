"""Every command in the manual, run page by page in an empty folder."""

import re
import shlex
from pathlib import Path

import pytest

import gen
from gen.web import serving
from tests.helpers import ROOT, markdown

PAGES = [
    page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))) if "cyberprep " in page.read_text("utf-8")
]
BLOCK_OR_COMMAND = re.compile(r"(?ms)(?:^\*\*(\S+)\*\*\n\n)?^```(\w+)\n(.*?)^```|`(cyberprep [^`]+)`")
WRITTEN = {"tutorial.md": "out/ferries.pdf", "books.md": "out/tower.pdf", "import-export.md": "tables.zip"}


def quickened(line):
    line = re.sub(r"--count \d+", "--count 2", re.sub(r" --(open|lan)\b", "", line))
    words = shlex.split(line, comments=True)[1:]
    if words[0] == "serve":
        return [*words, "--port", 0]
    return [*words, "--format", "md"] if words[:2] in (["campaign", "accept"], ["campaign", "book"]) else words


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_runs(cli, write, monkeypatch, page):
    """A block after a file's name in bold is written to that file."""
    monkeypatch.setattr(serving, "run", lambda served, listener: None)
    for file, language, text, inline in BLOCK_OR_COMMAND.findall(page.read_text("utf-8")):
        if file:
            write(file, text)
        for line in text.splitlines() if language == "sh" else [inline]:
            if line.startswith("cd "):
                monkeypatch.chdir(line.split()[1])
            elif line.startswith("cyberprep "):
                result = cli(*quickened(line))
                assert result.code == (1 if "# fails" in line else 0), line + result.err
    assert Path(WRITTEN.get(page.name, ".")).exists()
    if page.name == "campaigns.md":
        assert "What the city remembers" in markdown(
            gen.load(cli("campaign", "status", "--format", "json").json["job"])
        )


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
