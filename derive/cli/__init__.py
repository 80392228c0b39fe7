"""The command line: one thin module per subcommand, each with a `command`."""

import atexit
import gc
import io
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, NoReturn

import click

from derive.core.errors import DeriveError, NotationError

BAD_INPUT = 2
INTERNAL_ERROR = 70
INTERRUPTED = 130
CLOSED_PIPE = 141

_SUBCOMMANDS = (
    "risk", "evaluate", "verify", "theorem", "optimize", "minimax", "solve", "compare", "table", "plot",
    "audit", "export", "fit", "simulate", "list",
)  # fmt: skip


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return import_module(f"derive.cli.{name}").command if name in _SUBCOMMANDS else None

    def main(self, *args: Any, **options: Any) -> Any:
        """On Windows, click would take the formula s*c for a pattern of file names."""
        _collect_seldom()
        return super().main(*args, **options, windows_expand_args=False)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        with _exit_statuses():
            return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and command.context_settings.get("ignore_unknown_options"):
            rest = _with_formulas_whole(rest, command)
        return name, command, rest

    def invoke(self, ctx: click.Context) -> object:
        with _exit_statuses():
            return super().invoke(ctx)


def _with_formulas_whole(args: list[str], command: click.Command) -> list[str]:
    """click reads -log(x) as -l and -o g(x). With a space before it, it is an argument."""
    valued = [x for x in command.params if isinstance(x, click.Option) and not x.is_flag]
    flags = {flag for option in valued for flag in option.opts}

    def would_be_cut(word: str) -> bool:
        is_formula = word.startswith("-") and not word.startswith(("--", *flags))
        return is_formula and any(f"-{letter}" in flags for letter in word)

    pairs = zip(["", *args], args, strict=False)
    return [f" {word}" if before not in flags and would_be_cut(word) else word for before, word in pairs]


def _collect_seldom() -> None:
    """Most objects come from imports and live to the end, so looking through them for cycles is wasted."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


@contextmanager
def _exit_statuses() -> Iterator[None]:
    """Left to Python or click, each of these would exit with status 1, which means "refuted"."""
    try:
        yield
    except (SystemExit, click.exceptions.Exit, click.ClickException):
        raise
    except DeriveError as error:
        pointer = error.pointer() if isinstance(error, NotationError) else ""
        _stop(BAD_INPUT, f"error: {error}\n{pointer}".rstrip())
    except (MemoryError, RecursionError):
        _stop(BAD_INPUT, "error: the problem is too large, or nested too deeply, for the memory at hand")
    except KeyboardInterrupt:
        _stop(INTERRUPTED, "interrupted")
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # or Python would flush it again on the way out
        sys.exit(CLOSED_PIPE)
    except BaseException as error:  # a panic in Polars is no Exception
        if sys.flags.dev_mode:
            traceback.print_exc()
        _stop(INTERNAL_ERROR, f"internal error: {error!r:.200}; set PYTHONDEVMODE=1 for a traceback")


def _stop(status: int, message: str) -> NoReturn:
    with suppress(OSError):
        click.echo(message, err=True)
    sys.exit(status)


@click.group(cls=_Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="derive-estimators")
def main() -> None:
    """Derive the exact risk of an estimator, check a formula, or export it as code.

    Exit status: 0 success or proved, 1 refuted, 2 bad input, 3 undecided, 70 internal error.
    """
