"""A user's own form of building."""

import re

import pytest

import gen
from gen.publish.worlds import faults_of
from tests.helpers import ROOT

MANUAL = (ROOT / "docs/buildings.md").read_text("utf-8")
LIGHTHOUSE = re.search(r"```yaml\n(job/form:.*?)```", MANUAL, re.DOTALL)[1]
IN_BLOCKS = re.sub(
    r"- \[(.*)\]$", lambda rows: "- |\n        " + rows[1].replace(", ", "\n        "), LIGHTHOUSE, flags=re.MULTILINE
)


@pytest.mark.parametrize("text", [LIGHTHOUSE, IN_BLOCKS])
def test_the_manuals_form_makes_a_site(cli, write, text):
    write("tables/mine.yaml", text)
    assert cli("tables", "check").code == 0
    document = gen.generate("site", "1", {"form": "Lighthouse"}, tables=gen.load_tables("tables"))
    assert document.data["kind"] in ("residence", "prison") and faults_of(document) == []


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("ypcSs", "ypcS", "has 4 letters, and there are 5 columns"),
        (".xzSx", ".xSzx", "is a stair that meets none"),
        (".scSs", ".sQSs", "'Q', which is not in the key"),
        (".xxVV", "x#xVV", "is sealed off from the street"),
        ("~ppEE", "EppEE", "is a second entrance"),
        ("rooms round", "rooms rund", "Did you mean 'round'?"),
        ("[4-7, 2,", "[7-4, 2,", "is not a number from 1 up"),
        ("times: 0-2", "times: 0-20", "limit of 8 storeys"),
    ],
)
def test_a_bad_sketch_is_explained_with_its_line(cli, write, right, wrong, message):
    text = IN_BLOCKS.replace(right, wrong)
    write("tables/mine.yaml", text)
    line = text[: text.index("storeys:\n" if "limit" in message else wrong)].count("\n") + 1
    for result in (cli("tables", "check"), cli("site", "--form", "lighthouse", "--format", "json")):
        assert result.code == 1 and message in " ".join(result.err.split()) and f"mine.yaml, line {line}:" in result.err


def test_a_form_with_no_sketches_or_no_room_for_the_size(cli, write):
    write("tables/mine.yaml", LIGHTHOUSE.partition("job/form/")[0])
    assert "has no sketches" in cli("tables", "check").err
    write("tables/mine.yaml", re.sub(r"\d-\d|times: 0-2", lambda found: found[0][:-2], LIGHTHOUSE))
    assert "can be cut into 24 rooms" in cli("site", "--form", "lighthouse", "--size", 24).err
    assert cli("site", "--form", "lighthouse", "--format", "json").code == 0
