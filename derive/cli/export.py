"""`derive export`."""

from pathlib import Path

import click

from derive.cli import options
from derive.system.files import write_files

_LANGUAGE_OF_SUFFIX = {".py": "python", ".c": "c", ".r": "r", ".m": "matlab"}


@click.command(context_settings=options.FORMULA_ARGUMENTS)
@click.argument("formula")
@click.option(
    "--to", metavar="LANGUAGE", help="python, numba, mpmath, c, r or matlab. Default: by the suffix of -o."
)
@click.option("--name", help="The function's name, or the start of each name for a risk.")
@click.option("--args", metavar="NAMES", help='The arguments in order, such as "Delta, lam".')
@click.option(
    "--part",
    type=click.Choice(["bias", "variance", "mse", "efficiency", "estimator"]),
    help="Export just this part of the risk.",
)
@click.option(
    "--risk/--formula",
    "as_risk",
    default=None,
    help="Export FORMULA's risk, or itself. Default: the risk of what is random, such as a rule in Z.",
)
@click.option("--plain", is_flag=True, help="The formula as printed, in a few lines. It may lose digits.")
@click.option("--eigen", is_flag=True, help="The risk as a function of the eigenvalues of X'X.")
@options.assume
@options.model
@options.target
@options.toward
@options.output
def command(
    formula: str,
    to: str | None,
    name: str | None,
    args: str | None,
    part: str | None,
    as_risk: bool | None,
    plain: bool,
    eigen: bool,
    assume: tuple[str, ...],
    model: str | None,
    target: str | None,
    toward: str,
    output: Path | None,
) -> None:
    """Write a risk or a formula as code that stands alone.

    FORMULA is a name from `derive list`, an estimator, or any formula.
    C written with -o gets a header beside it.
    """
    import derive
    from derive.api.export import exported_module
    from derive.codegen.languages import language as language_named

    to = to or _LANGUAGE_OF_SUFFIX.get(output.suffix.lower() if output else "")
    if to is None:
        raise click.UsageError("say which language with --to")
    language = language_named(to, plain)
    if output and language.named_by_file:
        if name not in (None, output.stem):
            raise click.UsageError(
                f"{language.title} calls a function by its file: write to {name}{language.suffix}"
            )
        name = output.stem
    if as_risk is None:
        as_risk = bool(part or eigen or target or toward != "0") or _is_estimator(formula, assume, model)
    if as_risk:
        risk = derive.risk(formula, assume, model, target, toward, form="eigen" if eigen else "normal")
        module = exported_module(risk, name, args, part=part)
    else:
        module = exported_module(formula, name, args, assume, model, part)
    files = language.files(module)
    source = files.pop(language.suffix)
    if output is None or (output.exists() and not output.is_file()):
        options.emit(source, output)
    elif output.suffix in files:
        write_files({output: files[output.suffix]})
    else:
        write_files({output: source} | {output.with_suffix(suffix): text for suffix, text in files.items()})


def _is_estimator(formula: str, assume: tuple[str, ...], model: str | None) -> bool:
    from derive.api.export import is_estimator
    from derive.api.inputs import resolve
    from derive.catalogue.estimators import catalogue_name

    if catalogue_name(formula):
        return True
    return is_estimator(*resolve(formula, assume, model))
