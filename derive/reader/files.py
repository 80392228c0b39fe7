"""A delimited text file as blocks of cells. Polars gets bytes, never a path that it might expand or fetch."""

import io
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

import numpy as np
import polars as pl

from derive.core.errors import DataError
from derive.core.limits import DATA_FILE_BYTES, DATA_LINE
from derive.reader.block import Block, first_true
from derive.reader.header import Header, find_header, position, with_tabs
from derive.reader.totals import ends_in_an_outlier, refuse_labelled_total, refuse_summary_row

EXAMPLE = Path(__file__).with_name("example.csv")

_BLOCK_CHARACTERS = 2**21
_HEADER_WITHIN = 100
_WORKBOOKS = (b"\xd0\xcf\x11\xe0", b"PK\x03\x04")  # how .xls, and .xlsx or .ods, begin
_STRAY_QUOTE = 'a quotation mark is out of place: quotes go round a whole cell, and "" stands for one inside'


def file_blocks(path: str | os.PathLike[str], names: Sequence[str], encoding: str | None) -> Iterator[Block]:
    source = os.fspath(path)
    try:
        with _opened(source, encoding or "utf-8-sig") as file:
            DATA_FILE_BYTES.check(os.fstat(file.fileno()).st_size)
            if file.buffer.peek(4).startswith(_WORKBOOKS):  # type: ignore[attr-defined]
                problem = "is an Excel workbook (.xls, .xlsx) or another archive, which is not supported"
                raise DataError(f"{source} {problem}: save the sheet as CSV")
            yield from _blocks(file, names, source)
    except OSError as error:
        remedy = "; download it first" if "://" in source else ""
        raise DataError(f"cannot read {source}: {error.strerror}{remedy}") from error
    except UnicodeError as error:
        raise DataError(
            f"{source} is not {encoding or 'UTF-8'} text: save it as CSV in UTF-8, "
            "or give its encoding, such as --encoding cp1252 or utf-16"
        ) from error


def _opened(source: str, encoding: str) -> TextIO:
    try:
        is_example = source == "example" and not os.path.isfile(source)
        return open(EXAMPLE if is_example else source, encoding=encoding)
    except (LookupError, ValueError) as error:
        raise DataError(f"cannot read {source!r}: {error}") from error


def _blocks(file: TextIO, names: Sequence[str], source: str) -> Iterator[Block]:
    count = 0
    for table, block, places in _tables(file, names, source):
        count += 1
        refuse_labelled_total(table, block, places)
        yield _without_empty_rows(table, block)
    if not names:
        return  # a table of results, or a matrix, is no list of observations
    if count > 1 and file.seekable() and ends_in_an_outlier(block):
        file.seek(0)  # running sums would slow every long file, for the sake of very few
        block = Block.joined([block for _, block, _ in _tables(file, names, source)])
        refuse_summary_row(block, [])
    elif count == 1:
        refuse_summary_row(block, [column for k, column in enumerate(table) if k not in places])


def _tables(
    file: TextIO, names: Sequence[str], source: str
) -> Iterator[tuple[pl.DataFrame, Block, list[int]]]:
    """Each stretch of the file: all its columns, those that were asked for, and their places."""
    top = [_rest_of_line(file) for _ in range(_HEADER_WITHIN)]
    header = find_header(top, names, source)
    places = [position(name, header.cells, source) for name in names] or list(range(len(header.cells)))
    found = tuple(header.cells[place].strip() for place in places)
    line = header.line + 1
    for text in _whole_rows(file, "".join(top[header.line :])):
        table = _parsed(text, header, line, source)
        starts, line = _line_numbers(table, text, line)
        block = Block(source, found, tuple(table.to_series(k) for k in places), starts, header.separator)
        _refuse_stray_cells(table, block, header)
        yield table, block, places


def _rest_of_line(file: TextIO) -> str:
    line = file.readline(DATA_LINE.most + 1)
    DATA_LINE.check(len(line))
    return line


def _whole_rows(file: TextIO, start: str) -> Iterator[str]:
    """Stretches of the file that end where a row does, which is never inside quotes."""
    size = 0
    while text := start + file.read(_BLOCK_CHARACTERS) + _rest_of_line(file):
        rest, start = io.StringIO(), ""
        quoted = '"' in text and text.count('"') % 2
        while quoted and rest.tell() < DATA_LINE.most and (line := _rest_of_line(file)):
            rest.write(line)
            quoted ^= line.count('"') % 2
        DATA_FILE_BYTES.check(size := size + len(text))
        text += rest.getvalue()
        yield text if text.endswith("\n") else text + "\n"


def _parsed(text: str, header: Header, line: int, source: str) -> pl.DataFrame:
    """With one column to spare, for rows that end in a separator."""
    separator = header.separator or ";"
    if separator == " ":
        separator, text = "\t", with_tabs(text)
    numbered = separator.join(map(str, range(len(header.cells) + 1)))
    try:
        return pl.read_csv(f"{numbered}\n{text}".encode(), separator=separator, infer_schema=False)
    except pl.exceptions.PolarsError as error:
        offset, problem = _first_fault(text, separator, len(header.cells))
        raise DataError(f"{source}, line {line + offset}: {problem}") from error


def _first_fault(text: str, separator: str, width: int) -> tuple[int, str]:
    """Polars does not say on which line it gave up."""
    cell = rf'(?:"(?:[^"]|"")*+"|[^"\n{separator}]*+)'
    row = re.compile(rf"{cell}(?:[{separator}]{cell}){{0,{width}}}\n")
    end = 0
    while match := row.match(text, end):
        end = match.end()
    line = text[end:].partition("\n")[0]
    is_well_quoted = re.fullmatch(rf"{cell}(?:[{separator}]{cell})*", line)
    problem = _too_wide(width, separator) if is_well_quoted else _STRAY_QUOTE
    return text.count("\n", 0, end), problem


def _too_wide(width: int, separator: str) -> str:
    remedy = "; a number with a comma in it needs quotes" if separator == "," else ""
    return f"there are more cells than the header's {width}{remedy}"


def _line_numbers(table: pl.DataFrame, text: str, first: int) -> tuple[np.ndarray, int]:
    """The line that each row starts on, and the line after the last."""
    heights = np.ones(table.height, dtype=np.int64)
    if '"' in text and text.count("\n") != table.height:
        heights += table.select(pl.sum_horizontal(pl.all().str.count_matches("\n"))).to_series().to_numpy()
    ends = first + np.cumsum(heights)
    return ends - heights, int(ends[-1])


def _refuse_stray_cells(table: pl.DataFrame, block: Block, header: Header) -> None:
    spare = table.to_series(-1)
    if spare.null_count() < len(spare) and len(stray := (spare.str.strip_chars() != "").arg_true()):
        problem = _too_wide(len(header.cells), header.separator)
        raise DataError(f"{block.source}, line {block.lines[stray[0]]}: {problem}")
    if header.separator == " ":
        row = first_true(table.to_series(0).is_not_null() & table.to_series(-2).is_null())
        if row is not None:
            problem = "a cell is missing, and spaces do not show which: write NA in its place"
            raise DataError(f"{block.source}, line {block.lines[row]}: {problem}")


def _without_empty_rows(table: pl.DataFrame, block: Block) -> Block:
    first = table.to_series(0)
    if not first.has_nulls() and first.min() >= "!":  # type: ignore[operator]  # the usual case, quickly
        return block
    filled = pl.any_horizontal(pl.all().str.strip_chars().fill_null("") != "")
    return block.where(table.select(filled).to_series())
