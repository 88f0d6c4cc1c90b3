"""`batch`."""

import signal
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gen.cli import console
from gen.cli.menu import Bundle, Function, command
from gen.cli.options import Seed, Tables, seed_or_fresh
from gen.cli.printing import Look, Printing
from gen.cli.sheets import each_sheet, options_of
from gen.files import writing
from gen.games.catalogue import find_sheet, game_sheets
from gen.publish.generating import command_line
from gen.publish.output import Order, Receipt, stem_for

if TYPE_CHECKING:
    from gen.batch.items import Item


class BatchPrinting(Printing):
    allowed = (*Printing.allowed, "jsonl")


class Binding(Bundle):
    def __init__(
        self,
        book: Annotated[
            Path | None, typer.Option(metavar="FILE.pdf", help="Make one PDF, and one for the players.")
        ] = None,
        title: Annotated[str | None, typer.Option(help="What the book's cover says.")] = None,
        jobs: Annotated[
            int | None, typer.Option(min=1, max=61, help="How many workers.  [default: every core]")
        ] = None,
        deal: Annotated[bool, typer.Option("--deal", help="Use no row twice until its table runs out.")] = False,
    ) -> None:
        self.book, self.title, self.jobs, self.deal = book, title, jobs, deal


class _Progress:
    """One line that updates in a terminal, and a line now and then in a log."""

    def __init__(self) -> None:
        self.began = self.shown = time.monotonic()

    def __call__(self, done: int, total: int) -> None:
        now, live = time.monotonic(), sys.stderr.isatty()
        if done < total and now - self.shown < (0.1 if live else 2):
            return
        self.shown, taken = now, now - self.began
        timing = f"about {_span(taken * (total - done) / done)} left" if done < total else f"in {_span(taken)}"
        end = "\r" if live and done < total else "\n"
        print(f"{done:,} of {total:,}, {timing}.".ljust(48 * live), end=end, file=sys.stderr, flush=True)


def _span(seconds: float) -> str:
    return f"{max(1, round(seconds))} s" if seconds < 100 else f"{round(seconds / 60)} min"


def overview(context: typer.Context) -> None:
    """Make many sheets, as files or as one book. Name a sheet, or a plan in YAML.

    Examples:
      cyberprep batch floor --count 20 --book out/tower.pdf
      cyberprep batch job --count 100 --seed s --format jsonl --out -
      cyberprep batch campaign.yaml
    """
    console.result(context.get_help())


def group() -> Any:
    def build(name: str) -> Any:
        return command(name, (_of_plan if name.lower().endswith((".yaml", ".yml")) else _of_sheet)(name))

    return command("batch", overview, each_sheet(build))


def _of_sheet(name: str) -> Function:
    own: Any = options_of(game_sheets().get(name))

    def batch(
        *,
        count: Annotated[int, typer.Option(help="How many. Sheet i has the seed SEED-i.")] = 10,
        options: own,
        seed: Seed = None,
        binding: Binding,
        printing: BatchPrinting,
        look: Look,
        tables: Tables,
    ) -> None:
        from gen.batch.items import series

        sheet, seed = find_sheet(name, look.style.templates), seed_or_fresh(seed)
        checked = sheet.checked_options(options.values)
        items = series(name, seed, count, checked)
        rebuild = command_line(["batch", name, "--count", str(count)], sheet, seed, checked, tables.load())
        console.message(f"{count:,} × {name}, seed {seed}")
        binding.title = _titled(binding, f"The {name.replace('-', ' ').title()} Book")
        _run(items, stem_for(name, seed), rebuild, binding, printing, look, tables)

    batch.__doc__ = f"Many {name} sheets.\n\nExamples:\n  cyberprep batch {name} --count 20 --book out/book.pdf"
    return batch


def _of_plan(name: str) -> Function:
    def batch(*, seed: Seed = None, binding: Binding, printing: BatchPrinting, look: Look, tables: Tables) -> None:
        """The sheets and saved documents in a plan, as a book. With --format, as separate files.

        Examples:
          cyberprep batch campaign.yaml --book out/campaign.pdf
        """
        from gen.batch.plans import read_plan

        plan = read_plan(Path(name), seed, look.style.templates)
        if not binding.book and not printing.formats_given:
            binding.book = (printing.out or Path("out")) / f"{Path(name).stem}.pdf"
            printing.out = None
        binding.title = _titled(binding, plan.title)
        rebuild = command_line(["batch", name], None, plan.seed, {}, tables.load())
        _run(plan.items, Path(name).stem, rebuild, binding, printing, look, tables)

    return batch


def _titled(binding: Binding, otherwise: str) -> str:
    if binding.title and not binding.book:
        raise typer.BadParameter("only a book has a title.", param_hint="--title")
    return binding.title or otherwise


def _run(
    items: "Sequence[Item]", stem: str, rebuild: str, binding: Binding, printing: Printing, look: Look, tables: Tables
) -> None:
    from gen.batch import items as batch_items
    from gen.batch import loose, workers

    _check(binding, printing, look)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it tidies up as Ctrl-C does.
    order = Order(("pdf",), printing.audience, look.style) if binding.book else printing.order(look.style)
    workshop, jobs = batch_items.Workshop(tuple(tables.paths), order), binding.jobs or workers.cores()
    folder = printing.out or Path("out")
    rebuild += " --deal" if binding.deal else ""
    try:
        items = batch_items.dealt_across(items, workshop) if binding.deal else items
        if binding.book:
            from gen.batch.binding import Cover, write_book

            path = (printing.out or Path()) / binding.book
            cover = Cover(binding.title or "", f"{rebuild} --book {path.name}")
            printing.report(write_book(items, workshop, path, cover, jobs, _Progress()))
        elif order.formats != ("jsonl",):
            printing.report(loose.write_files(items, workshop, folder, jobs, _Progress()))
        elif printing.piped:
            for some in loose.lines(items, workshop, jobs, _Progress()):
                console.result_bytes(some)
        else:
            path = folder / ("sheets.players.jsonl" if order.audience == "players" else f"{stem}.jsonl")
            with writing(path) as file:
                file.writelines(loose.lines(items, workshop, jobs, _Progress()))
            printing.report(Receipt([path]))
    except KeyboardInterrupt:
        console.message(f"\nStopped. To carry on, run it again with the same seed: {rebuild} ...")
        raise typer.Exit(130) from None


def _check(binding: Binding, printing: Printing, look: Look) -> None:
    if binding.book:
        if binding.book.suffix != ".pdf" or (printing.formats_given and printing.formats != ("pdf",)) or printing.piped:
            raise typer.BadParameter("a book is a file whose name ends in .pdf.", param_hint="--book")
        if look.style.layout == "trifold":
            raise typer.BadParameter("a book cannot be a trifold; leave out --book.", param_hint="--layout")
    elif (printing.piped or "jsonl" in printing.formats) and printing.formats != ("jsonl",):
        raise typer.BadParameter("jsonl goes alone, and is what a batch can send to --out -.", param_hint="--format")
