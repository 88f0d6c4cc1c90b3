from pathlib import Path

import pytest
from starlette.testclient import TestClient

from gen.files import stamp_of
from gen.web.app import app_for
from gen.web.asking import Served
from gen.web.guard import Access
from gen.web.shelf import Shelf
from tests.helpers import make

HERE = "http://127.0.0.1:8642"


class Idle:
    """A press that works in this process, and only notes what it would print later."""

    def __init__(self):
        self.problems, self.later = {}, []

    def make(self, work):
        return work()

    def reprint_soon(self, file, style, *, is_new=False):
        self.later.append((file.name, is_new))


class Site:
    def __init__(self, folder="out", lan=()):
        self.folder, self.access = Path(folder), Access("g" * 22, "p" * 22, lan)
        self.served = Served(Shelf(self.folder), self.access, press=Idle())
        self.app = app_for(self.served)
        self.client = self.client_at("127.0.0.1")

    def client_at(self, address):
        return TestClient(self.app, HERE, client=(address, 50000))

    def save(self, sheet, seed="1", document=None, **options):
        document = document or make(sheet, seed, **options)
        self.folder.mkdir(exist_ok=True)
        (self.folder / f"{sheet}.json").write_text(document.to_json())
        return document

    def get(self, page, **query):
        return self.client.get(f"{self.access.gm_path}/{page}", params=query or None)

    def post(self, page, **fields):
        return self.client.post(f"{self.access.gm_path}/{page}", data=fields, headers={"origin": HERE})

    def change(self, what, name, **fields):
        return self.post(f"{what}/{name}", **{"version": stamp_of(self.folder / f"{name}.json")} | fields)

    def play(self, name, what, **fields):
        version = stamp_of(self.folder / f"{name}.play.jsonl")
        answer = self.post(f"play/{name}", **{"do": what, "version": version} | fields)
        assert answer.status_code == 200, answer.text

    @property
    def screen(self):
        return self.client.get(f"{self.access.players_path}/").text

    def files(self):
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def site():
    return Site()
