"""Long lines of code, broken after a comma or an operator, as far out of the brackets as may be."""

import re
from itertools import accumulate

WIDTH = 100

_PLACES = re.compile(r"[()\[\]]|, | (?:\.?[-+*/?:&|]|and|or|if|else) ")


def depths(code: str) -> list[int]:
    """How many brackets are open after each character."""
    return list(accumulate((character == "(") - (character == ")") for character in code))


def broken(line: str, indent: str, mark: str) -> list[str]:
    """`mark` ends each line that is continued."""
    margin = line[: len(line) - len(line.lstrip())] + indent
    places, depth = [], 0
    for match in _PLACES.finditer(line):
        depth += (match[0] in "([") - (match[0] in ")]")
        if match[0].endswith(" "):
            places.append((match.end(), 2 * depth + (match[0].strip(" .") in "*/")))
    lines, start, lead = [], 0, ""
    while len(lead) + len(line) - start > WIDTH:
        room = start + WIDTH - len(lead) - len(mark)
        fitting = [(end, rank) for end, rank in places if start < end <= room]
        late = [(end, rank) for end, rank in fitting if end > (start + room) / 2] or fitting
        if not late:
            break
        end, _ = min(reversed(late), key=lambda place: place[1])
        lines.append(lead + line[start:end].rstrip() + mark)
        start, lead = end, margin
    return [*lines, lead + line[start:]]
