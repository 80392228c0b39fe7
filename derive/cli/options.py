"""Options and output that the subcommands share. Nothing here imports SymPy, so that help is quick."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

import click

from derive.core.errors import DataError
from derive.render.report import FORMATS
from derive.system.files import write_files

# A formula may start with a minus sign, which is then not an option.
FORMULA_ARGUMENTS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}

_FILES_READ = ("data", "file", "claim")
_FORMAT_OF_SUFFIX = {".tex": "latex", ".md": "markdown", ".txt": "text"}


def _named_values(ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    values: dict[str, str] = {}
    for pair in given:
        name, _, value = (part.strip() for part in pair.partition("="))
        if not name or not value:
            raise click.BadParameter(f"{pair!r} is not NAME=VALUE")
        if values.setdefault(name, value) != value:
            raise click.BadParameter(f"{name} is given two values")
    return values


def named_values(flag: str, metavar: str, help: str) -> Callable[[Any], Any]:
    return click.option(flag, multiple=True, metavar=metavar, callback=_named_values, help=help)


at = named_values(
    "--at",
    "NAME=VALUE",
    "A number; or for a sequence or a matrix, a list such as 1,0.5 or a CSV file. Repeatable.",
)
assume = click.option(
    "--assume",
    multiple=True,
    metavar="TEXT",
    help='A condition or a declaration, such as "lam > 0" or "X_i ~ N(mu, 1)". Repeatable.',
)
model = click.option(
    "--model",
    metavar="NAME",
    help="One of `derive list --models`. Without it, the declarations or the estimator settle the setting.",
)
target = click.option(
    "--target", help="What is estimated, if the setting has no default or you want another."
)
toward = click.option("--toward", default="0", help="The suspected value that a rule in Z shrinks to.")
digits = click.option("--digits", default=10, show_default=True, help="Significant digits.")


def estimating(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options that place an estimator in its setting."""
    return at(assume(model(target(toward(digits(command))))))


def output(
    command: Callable[..., Any], required: bool = False, help: str = "Write to a file."
) -> Callable[..., Any]:
    """Adds -o, which may not name a file that the command reads."""

    @wraps(command)
    def guarded(**arguments: Any) -> Any:
        given = click.get_current_context().params
        for source in filter(None, [*map(given.get, _FILES_READ), *given.get("at", {}).values()]):
            with suppress(OSError, ValueError):  # one of the two is no file
                if given["output"] and given["output"].samefile(source):
                    raise DataError(f"-o would overwrite {source}, which this command reads")
        return command(**arguments)

    file = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--output", type=file, required=required, help=help)(guarded)


def formats(*names: str) -> Callable[[Any], Any]:
    return click.option(
        "--format", "form", type=click.Choice(names), help="Default: by the suffix of -o, or else text."
    )


def reported(command: Callable[..., str]) -> Callable[..., None]:
    """Adds --format and -o. The command takes the `form` chosen, and returns its report in that form."""

    @wraps(command)
    def writing(form: str | None, output: Path | None, **arguments: Any) -> None:
        form = chosen_format(form, output, *FORMATS)
        emit(command(form=form, **arguments), output, form)

    return formats(*FORMATS)(output(writing))


def chosen_format(form: str | None, path: Path | None, *offered: str) -> str:
    """The format asked for, or else the one that the output file's suffix names."""
    if path is not None and path.suffix.lower() == ".pdf" and "pdf" in offered and form in (None, "latex"):
        return "pdf"
    if form or path is None or not path.suffix:
        return form or "text"
    named = _FORMAT_OF_SUFFIX.get(path.suffix.lower(), path.suffix.lower()[1:])
    if named not in offered:
        raise click.UsageError(f"cannot tell the format from {path.name!r}: give --format")
    return named


def emit(content: str | bytes, path: Path | None, form: str = "text") -> None:
    """Text is for the terminal, in its encoding. The other formats are UTF-8 wherever they go."""
    if isinstance(content, str) and not content.endswith("\n"):
        content += "\n"
    if isinstance(content, str) and (path is not None or form != "text"):
        content = content.encode(errors="backslashreplace")
    if path is not None:
        write_files({path: content})
        return
    try:
        click.echo(content, nl=False)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise DataError(f"cannot write the output: {error.strerror}") from error
