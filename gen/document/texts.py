"""A document's texts, to and from their marked form.

`data` holds finished words. Beside it the document keeps the marked form of each text that has one, and a short hash
of each text that cyberprep wrote. Any other text is the game master's own.
"""

from collections.abc import Collection, Iterable
from hashlib import blake2b
from typing import NamedTuple

from gen import marks
from gen.data import Data
from gen.document.parts import texts_by_holder, walk, with_texts

Marks = dict[str, list[str]]


class Finished(NamedTuple):
    """Named as the document's fields are."""

    data: Data
    marks: Marks
    public: dict[str, str]
    rolled_texts: str


def hashes_of(texts: Iterable[str]) -> str:
    return " ".join(sorted({*map(_hash, texts)}))


def _hash(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=4).hexdigest()


def own_texts(data: Data, rolled_texts: str) -> dict[str, str]:
    """The game master's own texts, each with where it stands."""
    rolled = set(rolled_texts.split())
    where_first = {text: where for where, texts in reversed(texts_by_holder(data).items()) for text in texts}
    return {text: where for text, where in where_first.items() if text.strip() and _hash(text) not in rolled}


def finish(marked: Data, own: Collection[str] = ()) -> Finished:
    """`own` are the finished texts that the game master wrote."""
    found: dict[str, list[str]] = {}
    everything: set[str] = set()

    def finished(where: str, text: str) -> str:
        found.setdefault(where, []).append(text)
        everything.add(words := marks.finished(text))
        return words

    data = with_texts(marked, finished)
    saved: Marks = {}
    secretive = False
    for where, texts in found.items():
        if kept := [text for text in texts if marks.has_marks(text)]:
            # Beside a secret the plain texts are kept too, so that none is taken for the secret one reworded.
            beside_secret = any(marks.SECRET in text for text in kept)
            saved[where] = [marks.written_out(text) for text in dict.fromkeys(texts if beside_secret else kept)]
            secretive |= beside_secret
    parts = walk(marked) if secretive else ()
    public = {path: marks.withheld(text) for path, text in parts if isinstance(text, str) and marks.SECRET in text}
    return Finished(data, saved, public, hashes_of(everything.difference(own)))


def has_secrets(saved: Marks) -> bool:
    return any("{secret|" in text for texts in saved.values() for text in texts)


def with_marks(data: Data, saved: Marks, rolled_texts: str) -> Data:
    """A copy of `data` with its marks put back."""
    known = {where: _by_words(map(marks.read_back, texts)) for where, texts in saved.items()}
    guess = _Guesser(data, known, rolled_texts).marked if has_secrets(saved) else lambda _, text: text
    marked: Data = with_texts(data, lambda where, text: known.get(where, {}).get(text) or guess(where, text))
    return marked


def _by_words(texts: Iterable[str]) -> dict[str, str]:
    """Of two that read alike, the one that shows the players less."""
    return {marks.finished(text): text for text in sorted(texts, key=lambda text: -len(marks.withheld(text)))}


class _Guesser:
    """Finds the secrets in texts that have been moved, copied or reworded by hand."""

    def __init__(self, data: Data, known: dict[str, dict[str, str]], rolled_texts: str) -> None:
        self.present = present = texts_by_holder(data)
        self.own = own_texts(data, rolled_texts)
        self.secretive = _by_words(t for texts in known.values() for t in texts.values() if marks.SECRET in t)
        self.secrets = {secret for text in self.secretive.values() for secret in marks.secrets_in(text)}
        self.gone = {
            where: [text for words, text in texts.items() if words not in present.get(where, ())]
            for where, texts in known.items()
        }

    def marked(self, where: str, text: str) -> str:
        from gen.document import rewording

        if text not in self.own:
            shown = self.secretive.get(text, text)
            # A whole field that is quoted in secret elsewhere is not itself a secret.
            return shown if marks.withheld(shown) or self.gone.get(where) else text
        kin = [other for other in self.secretive.values() if rewording.related(other, text)]
        rivals = [one for one in self.present[where] if one in self.own and one != text]
        for gone in self.gone.get(where, ()):
            if not any(rewording.related(gone, rival) for rival in rivals) or rewording.related(gone, text):
                kin.append(gone)
        earlier = max(kin, key=lambda other: (rewording.likeness(other, text), marks.SECRET in other), default="")
        if marks.SECRET in earlier:
            return rewording.with_secrets_kept(earlier, text)
        return rewording.with_quotes_hidden(text, self.secrets)
