"""Time the product beside its peers: `python scripts/benchmark.py [AREA ...]` prints Markdown tables."""

import argparse
import pkgutil
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

AREAS = [
    module.name
    for module in pkgutil.iter_modules([str(Path(__file__).with_name("benchmarks"))])
    if module.name != "timing"
]


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    scale, unit = next(
        ((scale, unit) for scale, unit in ((1, "s"), (1e-3, "ms"), (1e-6, "µs")) if seconds >= scale),
        (1e-9, "ns"),
    )
    return f"{float(f'{seconds / scale:.3g}'):g} {unit}"


def report(area: str) -> None:
    module = import_module(f"benchmarks.{area}")
    print(
        f"### {module.__doc__}\n\n| Job | Ours | Peer | Peer's time | Peer ÷ ours | Remark |\n{'|---' * 6}|"
    )
    for row in module.measure():
        gain = (row.peer_seconds or 0) / row.seconds
        ratio = f"{gain:,.{1 if gain >= 0.05 else 2}f}" if gain else ""
        cells = (row.job, duration(row.seconds), row.peer, duration(row.peer_seconds), ratio, row.remark)
        print("| " + " | ".join(cells) + " |", flush=True)
    print()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"any of: {', '.join(AREAS)}")
    for area in parser.parse_args().areas or AREAS:
        if area not in AREAS:
            parser.error(f"there is no area {area!r}")
        # A process each, since some areas fork and one peer starts threads.
        process = get_context("spawn").Process(target=report, args=(area,))
        process.start()
        process.join()
        if process.exitcode:
            raise SystemExit(process.exitcode)
