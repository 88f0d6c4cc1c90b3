"""Mistakes that a user can mend. Any other exception is a bug of ours."""

from collections.abc import Iterable
from typing import NamedTuple

# What reading data of the wrong shape raises.
SHAPE_ERRORS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


class Place(NamedTuple):
    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


class Problem(NamedTuple):
    cause: str
    place: Place | None = None
    fix: str = ""
    warning: bool = False

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.cause} {self.fix}".rstrip()


class UserError(Exception):
    """One or more problems with what the user gave us."""

    def __init__(self, cause: str, place: Place | None = None, fix: str = "") -> None:
        super().__init__(cause, place, fix)
        self.problems = [Problem(cause, place, fix)]

    @classmethod
    def of(cls, problems: list[Problem]) -> "UserError":
        error = cls(problems[0].cause)
        error.problems = problems
        return error

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, place: Place | None) -> "UserError":
        """Give a place to the problems that have none yet."""
        self.problems = [problem._replace(place=problem.place or place) for problem in self.problems]
        return self


def raise_errors(problems: Iterable[Problem]) -> None:
    if errors := [problem for problem in problems if not problem.warning]:
        raise UserError.of(errors)


def nearest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that suggests the known name closest to a mistyped one."""
    from difflib import get_close_matches

    names, name = list(known), name[:100]
    found = [other for other in names if other.endswith(f"/{name}")] or get_close_matches(name, names, n=1)
    return f"Did you mean '{found[0]}'?" if found else otherwise


def quoted(text: str) -> str:
    """The user's text, cut short enough for a message."""
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"
