"""An outing in play: the hour, and the party's purse of hyres."""

from collections.abc import Iterator

from gen.games.everling.hyres import LAST
from gen.games.everling.model import Outing, read
from gen.games.playing import Action, Dice, Game, Gauge, RollTable, Said, one_of
from gen.games.stored import Data

_SUCCESS = 7


class Evening(Game):
    panel_title = "The purse"
    keeps_tracks = True

    def __init__(self, outing: Outing) -> None:
        super().__init__()
        self.outing, self.purse = outing, sorted(outing.purse)
        self.hour = outing.start or 1  # The one that the next move takes.

    def actions(self) -> list[Action]:
        if self.hour > LAST:
            return []
        return [Action("turn", "Take an hour"), Action("roll", "Roll", "2d6"), Action("earn", "Earn a hyre")]

    def gauges(self) -> list[Gauge]:
        hour = str(self.hour) if self.hour <= LAST else "maintenance"
        gauges = [
            Gauge("Hyre", hour, urgent=self.hour not in self.purse, public=True),
            Gauge("Purse", " ".join(map(str, self.purse)) or "empty", public=True),
        ]
        if (hunter := self.outing.hunter) and (at := hunter.rounds.get(str(self.hour))):
            gauges.append(Gauge("Hunter", f"at {at}"))
        return gauges

    def panel(self) -> list[Gauge]:
        return [self._holding(hyre) for hyre in range(self.hour, LAST + 1)]

    def tables(self) -> list[RollTable]:
        troubles = [f"{one.trouble.text} {one.trouble.choice}" for one in self.outing.stops if one.trouble.text]
        return one_of("While the party waits", [*self.outing.notables, *troubles])

    def move(self, what: str, on: str, dice: Dice) -> Iterator[Said]:
        if what == "turn":
            yield from self._take_an_hour()
        elif what == "roll":
            total = dice.roll("2d6")
            yield Said(f"Rolled {total}.", "It works." if total >= _SUCCESS else f"It needs +{_SUCCESS - total}.")
        elif what == "spend":
            self.purse.remove(int(on))
            yield Said(f"Paid hyre {on}.")
        else:
            self.purse = sorted([*self.purse, int(on or self.hour)])
            yield Said(f"Gained hyre {on or self.hour}.")

    def _holding(self, hyre: int) -> Gauge:
        held, gain = self.purse.count(hyre), Action("gain", "Gain", on=str(hyre))
        swappers = [stop.ghost.id for stop in self.outing.stops if stop.ghost.swaps == hyre]
        actions = [Action("spend", "Pay", on=str(hyre)), gain] if held else [gain]
        return Gauge(f"Hyre {hyre}", f"× {held}" if held else "", actions, bool(held), note=", ".join(swappers))

    def _take_an_hour(self) -> Iterator[Said]:
        began, spent = self.hour, next(iter(self.purse), LAST + 1)
        self.turn, self.hour = self.turn + 1, min(spent, LAST) + 1
        self.purse = [hyre for hyre in self.purse if hyre > spent]
        if spent > began:
            until = f"hyre {spent}" if spent <= LAST else "maintenance"
            yield Said("Frozen.", f"The party has no hyre {began}, and stands still until {until}.")
        if spent <= LAST:
            yield Said(f"Hyre {spent} passes.")
        for step in self.outing.hook.steps:
            if began < step.hyre <= self.hour:
                yield Said("Maintenance:" if step.hyre > LAST else f"Hyre {step.hyre}:", step.text)
        if (hunter := self.outing.hunter) and (at := hunter.rounds.get(str(spent))):
            yield Said(f"{hunter.name} reaches {at}.", hunter.caught and f"If the party is there: {hunter.caught}")


def game(data: Data) -> Game:
    return Evening(read(data))
