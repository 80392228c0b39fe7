import textwrap

import pytest

import derive


@pytest.fixture
def check(tmp_path):
    """The report on a document with this text. Its first line is line 1."""

    def checked(text, name="paper.md", **options):
        path = tmp_path / name
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return derive.verify_file(path, **options)

    return checked


@pytest.fixture
def statuses(check):
    return lambda *given, **options: [(x.line, x.status) for x in check(*given, **options).entries]
