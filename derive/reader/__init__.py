"""The one reader of data files. Cells stay text, so that no digit is lost on the way in."""

from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any

import polars as pl

from derive.core.errors import DataError
from derive.reader.block import Block
from derive.reader.files import file_blocks
from derive.reader.forks import fork_safe
from derive.reader.frames import frame_blocks
from derive.reader.numbers import Spelling

__all__ = ["Block", "Spelling", "read_blocks", "read_column", "read_grid", "read_table"]


def read_blocks(
    data: Any, names: Sequence[str], decimal: str | None, encoding: str | None
) -> Iterator[Block]:
    """The named columns of a local file or a data frame, some thousands of rows at a time."""
    if isinstance(data, str | PathLike):
        return file_blocks(data, names, encoding)
    return frame_blocks(data, names, decimal or ".")


def read_table(path: str | PathLike[str], names: Sequence[str] = (), encoding: str | None = None) -> Block:
    """A small file in one piece: the named columns, or else all of them."""
    blocks = list(file_blocks(path, names, encoding))
    if not any(len(block.lines) for block in blocks):
        raise DataError(f"{path} has no rows under its header")
    return Block.joined(blocks)


@fork_safe
def read_column(
    path: str | PathLike[str], name: str, decimal: str | None, encoding: str | None
) -> list[float]:
    """One column as floats, with a value in every row."""
    return _filled(read_table(path, [name], encoding), 0, Spelling(decimal)).cast(float).to_list()


@fork_safe
def read_grid(path: str | PathLike[str]) -> list[list[str]]:
    """All of a file's numbers, row by row. It needs no header, and a column of row names is left out."""
    block = Block.joined(list(file_blocks(path, (), None)))
    spelling = Spelling().after(block)
    is_named = len(block.names) > 1 and not block.names[0] and any(block.names)
    columns = [_filled(block, column, spelling) for column in range(is_named, len(block.names))]
    return [list(row) for row in zip(*columns, strict=True)]


def _filled(block: Block, column: int, spelling: Spelling) -> pl.Series:
    cells = spelling.plain(block, column)
    block.refuse_any(column, cells.is_null(), "is a missing value, and every row needs one here")
    return cells
