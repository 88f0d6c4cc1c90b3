"""The sandbox that templates run in, and their mistakes as messages."""

import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from gen.errors import Place, UserError
from gen.files import BUILT_IN_TEMPLATES
from gen.render import fitting, folders
from gen.text import BOLD, capitalised, listed, percent, plain, sentence, slug


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field named `items` or `values` is the user's, not the dictionary's method.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


class _Loader(jinja2.BaseLoader):
    def __init__(self, paths: tuple[Path, ...]) -> None:
        self.paths = paths

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        path = folders.find(template, self.paths)
        if path is None:
            raise jinja2.TemplateNotFound(template, f"there is no template '{template}'")
        changed = path.stat().st_mtime_ns

        def is_current() -> bool:
            return folders.find(template, self.paths) == path and path.stat().st_mtime_ns == changed

        return folders.text_of(path), str(path), is_current


def _printed(value: Any) -> Any:
    """What `{{ value }}` gives: text stays text, but for its bold."""
    if type(value) is str and "**" in value:
        return Markup(BOLD.sub(r"<b>\1</b>", str(escape(value))))
    return "" if value is None else value


def _decimal(number: float | str) -> str:
    return f"{float(Fraction(number)):.1f}"


@cache
def environment(paths: tuple[Path, ...]) -> jinja2.Environment:
    sandbox = _Sandbox(
        loader=_Loader(paths),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_printed,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="cyberprep-%s"),
    )
    sandbox.filters |= {"plain": plain, "cap": capitalised, "listed": listed, "slug": slug}
    sandbox.filters |= {"sentence": sentence, "percent": percent, "thousands": "{:,}".format, "decimal": _decimal}
    sandbox.globals |= {"fit_key": fitting.fit_key, "balanced": fitting.balanced, "height_of": fitting.height_of}
    sandbox.globals |= {"level_share": fitting.level_share, "pageful": fitting.pageful}
    sandbox.globals["asset"] = lambda name: folders.data_url(name, paths)
    return sandbox


def run_template(template: jinja2.Template, names: dict[str, Any], macro: str | None = None) -> tuple[str, Any]:
    """Its output, or that of one of its macros if it has it, and the variables that it sets."""
    try:
        module = template.make_module(names)
        return str(getattr(module, macro, str)() if macro else module), module
    except Exception:
        # Only this puts the template's own line numbers in the traceback.
        template.environment.handle_exception()


@contextmanager
def naming_the_line() -> Iterator[None]:
    """Blame the innermost line of a user's template. With none, the fault is in the data or is ours."""
    try:
        yield
    except jinja2.TemplateSyntaxError as error:
        raise UserError(
            f"The template cannot be read: {error.message}", Place(error.filename or "", error.lineno)
        ) from None
    except Exception as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
        theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(BUILT_IN_TEMPLATES)]
        if not theirs:
            if isinstance(error, jinja2.UndefinedError):
                raise LookupError(error.message) from error
            raise
        place = Place(theirs[-1].filename, theirs[-1].lineno or 0)
        if isinstance(error, UserError):
            raise error.at(place) from None
        if isinstance(error, MemoryError):
            raise UserError("The template ran out of memory.", place, "Look for a huge loop or text.") from None
        cause = re.sub(r"'dict object' has no attribute", "the data has no", str(error))
        raise UserError(f"The template failed: {cause.rstrip('.')}.", place) from None
