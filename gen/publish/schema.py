"""The JSON Schema of a saved document, worked out from the types that read it."""

from msgspec.json import schema_components

from gen.data import Data
from gen.document.model import FORMAT, Document
from gen.games.catalogue import game_sheets


def schema() -> Data:
    models = {name: model for name, sheet in game_sheets().items() if (model := sheet.hook("MODEL"))}
    (_, *references), types = schema_components([Document, *models.values()])
    document = types.pop("Document")
    del document["properties"]["unknown"]
    document["properties"]["format"] = {"const": FORMAT}
    document["properties"]["version"] = {"type": "string"}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **document,
        "title": f"A cyberprep document, format {FORMAT}",
        "required": ["format", *document["required"]],
        "allOf": [
            {"if": {"properties": {"sheet": {"const": name}}}, "then": {"properties": {"data": reference}}}
            for name, reference in zip(models, references, strict=True)
        ],
        "$defs": types,
    }
