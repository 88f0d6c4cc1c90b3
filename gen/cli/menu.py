"""Commands that are built only when they are called, which keeps start-up short."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

Function = Callable[..., Any]
Builder = Callable[[], Any]


class Bundle:
    """Options that several commands share. A parameter of such a type stands for all those of its __init__."""


class Commands(Mapping[str, Any]):
    def __init__(self, builders: Mapping[str, Builder], otherwise: Callable[[str], Any] | None = None) -> None:
        self._builders, self._otherwise = builders, otherwise

    def __getitem__(self, name: str) -> Any:
        if name in self._builders or not self._otherwise or name.startswith("-"):
            return self._builders[name]()
        return self._otherwise(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._builders)

    def __len__(self) -> int:
        return len(self._builders)


def command(name: str, function: Function, commands: Commands | None = None, *, completion: bool = False) -> Any:
    """With `commands` it is a group, and `function` runs only when none of them is named."""
    app = typer.Typer(name=name, add_completion=completion, rich_markup_mode=None)
    flat = _flattened(function, is_group=commands is not None)
    summary, _, examples = (inspect.getdoc(function) or "").partition("\n\nExamples:")
    settings: dict[str, Any] = {"help": summary, "epilog": f"\b\nExamples:{examples}" if examples else None}
    settings["short_help"] = summary  # Or lists of commands would cut it at the first full stop.
    settings["context_settings"] = {"help_option_names": ["--help", "-h"], "max_content_width": 110}
    if commands is None:
        app.command(name, **settings)(flat)
    else:
        app.callback(invoke_without_command=True, **settings)(flat)
    built = typer.main.get_command(app)
    if isinstance(built, TyperGroup):
        built.commands = commands  # type: ignore[assignment]
    return built


def lazily(**targets: str) -> dict[str, Builder]:
    """Each target is `module:function` in this package, or `module:` for a module that has `group()`."""

    def builder(name: str, target: str) -> Builder:
        module, _, function = target.partition(":")

        def build() -> Any:
            found = import_module(f"gen.cli.{module}")
            return command(name, getattr(found, function)) if function else found.group()

        return build

    return {name: builder(name, target) for name, target in targets.items()}


def _flattened(function: Function, *, is_group: bool) -> Function:
    own = inspect.signature(function).parameters
    bundles = {
        name: parameter.annotation
        for name, parameter in own.items()
        if isinstance(parameter.annotation, type) and issubclass(parameter.annotation, Bundle)
    }
    inner = {name: inspect.signature(bundle).parameters for name, bundle in bundles.items()}

    def call(context: typer.Context, **values: Any) -> Any:
        if is_group and context.invoked_subcommand:
            return _refuse_early_options(context)
        built = {name: bundles[name](**{key: values.pop(key) for key in keys}) for name, keys in inner.items()}
        return function(**values, **built, **({"context": context} if "context" in own else {}))

    flat = [one for name, parameter in own.items() for one in inner.get(name, {name: parameter}).values()]
    flat = [inspect.Parameter("context", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context)] + [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in flat if parameter.name != "context"
    ]
    call.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    call.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return call


def _refuse_early_options(context: typer.Context) -> None:
    for parameter in context.command.params:
        source = context.get_parameter_source(parameter.name or "")
        if source and source.name == "COMMANDLINE":
            context.fail(f"Options go after '{context.invoked_subcommand}', but {parameter.opts[0]} is before it.")
