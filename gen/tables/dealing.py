"""Drawing rows without repeats until a list runs out."""

from gen.dice.address import child
from gen.tables.model import Pile, Row, Table

_TRIES = 8


class Dealer:
    def __init__(self) -> None:
        self._dealt: dict[str, set[str]] = {}
        self._lately: dict[str, set[str]] = {}  # Of those, the ones on the present sheet.
        self._left: dict[Pile, Pile] = {}

    def next_sheet(self) -> None:
        self._lately = {}

    def mark(self, table_name: str, row: Row) -> None:
        for record in (self._dealt, self._lately):
            record.setdefault(table_name, set()).add(row.identity)

    def is_fresh(self, table: Table, row: Row) -> bool:
        return not (dealt := self._dealt.get(table.name)) or row.identity not in dealt

    def has_fresh(self, table: Table, pile: Pile) -> bool:
        dealt = self._dealt.get(table.name, ())
        return any(not dealt or row.identity not in dealt for row in pile.rows)

    def deal(self, table: Table, pile: Pile, key: int) -> Row:
        """The address's own first choice if it is free, else its next choice."""
        dealt = self._dealt.setdefault(table.name, set())
        row = pile.row_for(key)
        left, attempt = self._left.get(pile, pile), 0
        while row.identity in dealt:
            attempt += 1
            if attempt % _TRIES == 0:
                # Most of the pile is gone: thin it, so that dealing a whole list stays linear.
                left = self._left[pile] = self._thinned(left, dealt) or self._thinned(pile, dealt) or pile
                if left is pile:
                    self._gather(table, pile)
            row = left.row_for(child(key, attempt))
        self.mark(table.name, row)
        return row

    def _gather(self, table: Table, pile: Pile) -> None:
        """Rows from earlier sheets go back first."""
        rows, lately = {row.identity for row in pile.rows}, self._lately.setdefault(table.name, set())
        if rows <= lately:
            lately -= rows
        self._dealt[table.name] -= rows - lately

    @staticmethod
    def _thinned(pile: Pile, dealt: set[str]) -> Pile | None:
        free = [index for index, row in enumerate(pile.rows) if row.identity not in dealt]
        return Pile([pile.rows[i] for i in free], [pile.weights[i] for i in free]) if free else None
