"""Results go to standard output and messages to standard error."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def result(text: str = "") -> None:
    print(_CONTROL.sub("", text))


def message(text: str) -> None:
    print(_CONTROL.sub("", text), file=sys.stderr)


def result_json(value: Any) -> None:
    import json

    print(json.dumps(value, ensure_ascii=False, indent=1))


def result_bytes(content: bytes) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()


def columns(rows: Iterable[Sequence[object]]) -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [min(44, max(map(len, column))) for column in zip(*cells, strict=True)]
    for row in cells:
        result("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def paragraph(text: str, indent: str = "") -> None:
    from textwrap import fill

    result(fill(text, 88, initial_indent=indent, subsequent_indent=" " * len(indent), break_on_hyphens=False))
