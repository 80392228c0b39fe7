"""Compile and run generated code: `run(language, entries, points, folder)` gives each entry's values."""

import ctypes
import os
import runpy
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from derive.api.export import exported_module
from derive.codegen.languages import language as language_named
from derive.codegen.module import Module

C_FLAGS = ["-std=c99", "-Wall", "-Wextra", "-Wno-unused-parameter", "-pedantic", "-Werror"]


def tool(name):
    if shutil.which(name) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return name


def execute(name, *arguments, folder):
    done = subprocess.run([tool(name), *arguments], cwd=folder, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert "warning" not in done.stderr.lower(), done.stderr
    return done.stdout


def entry_of(name, formula, args, **options):
    (entry,) = exported_module(formula, name, args, **options).entries
    return replace(entry, role=name)


def _python(module, columns, folder):
    names = runpy.run_path(str(folder / "subject.py"))
    return [names[entry.name](*columns[entry.name]) for entry in module.entries]


def _c(module, columns, folder, flags=("-O1", "-DDERIVE_LOOP=")):
    execute(
        "cc",
        *C_FLAGS,
        *flags,
        "-include",
        "subject.h",
        "-shared",
        "-fPIC",
        "subject.c",
        "-o",
        "subject.so",
        "-lm",
        folder=folder,
    )
    library = ctypes.CDLL(str(folder / "subject.so"))
    for entry in module.entries:
        arrays = [np.ascontiguousarray(column) for column in columns[entry.name]]
        out = np.empty(len(arrays[0]))
        getattr(library, f"{entry.name}_array")(
            ctypes.c_size_t(len(out)), *(a.ctypes for a in (*arrays, out))
        )
        yield out


def _vectors(columns, template):
    spelled = (", ".join(map(str, column)).replace("inf", "Inf").replace("nan", "NaN") for column in columns)
    return ", ".join(map(template.format, spelled))


def _r(module, columns, folder):
    lines = [
        f'cat(sprintf("%.17g", {e.name}({_vectors(columns[e.name], "c({})")})), "\\n")'
        for e in module.entries
    ]
    (folder / "main.R").write_text("\n".join(['source("subject.R")', *lines]).replace(", ", ",\n"))
    return [
        line.split() for line in execute("Rscript", "main.R", folder=folder).replace("NA", "NaN").splitlines()
    ]


def _matlab(module, columns, folder):
    handle = (lambda entry: f"f.{entry.role}") if module.entries[1:] else (lambda entry: "subject")
    lines = [
        f"printf('%.17g ', {handle(e)}({_vectors(columns[e.name], '[{}]')})); disp('')"
        for e in module.entries
    ]
    (folder / "main.m").write_text("\n".join(["f = subject();" if module.entries[1:] else "", *lines]))
    return [line.split() for line in execute("octave-cli", "-q", "-f", "main.m", folder=folder).splitlines()]


def run(language, entries, points, folder, plain=False, **options):
    module = Module("subject", tuple(entries))
    for suffix, text in language_named(language, plain).files(module).items():
        (folder / f"subject{suffix}").write_text(text)
    columns = {name: np.array(rows, dtype=float).T for name, rows in points.items()}
    runner = {"c": _c, "r": _r, "matlab": _matlab}.get(language, _python)
    values = runner(module, columns, folder, **options)
    return {entry.name: np.array(row, dtype=float) for entry, row in zip(entries, values, strict=True)}
