"""Changing a saved file: one change at a time, and the document before its copies."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from gen.document.model import Document, load
from gen.errors import Place, UserError
from gen.files import locked, write_atomically
from gen.publish import output


@contextmanager
def changing(file: Path) -> Iterator[Document]:
    """The document, which no other command can change until this one has done."""
    with locked(file):
        yield load(file)


def save(file: Path, document: Document) -> None:
    write_atomically(file, document.to_json().encode())


def save_and_print(file: Path, document: Document, order: output.Order, folder: Path) -> output.Receipt:
    """Every format is made before anything is written, so a change that will not print is not saved."""
    if folder.resolve() in (file.parent.resolve(), file.resolve().parent) and order.audience != "players":
        order = replace(order, formats=tuple(form for form in order.formats if form != "json"))
    try:
        files = output.files_for(document, order, file.stem)
    except UserError as error:
        raise error.at(Place(str(file))) from None
    save(file, document)
    receipt = output.store(files, folder)
    receipt.paths.append(file)
    return receipt
