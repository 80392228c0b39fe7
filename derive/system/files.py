"""Writing files so that a failure leaves what was there."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from derive.core.errors import DataError


def write_files(contents: Mapping[Path, str | bytes]) -> None:
    """Write every file in full beside its place, then move them all in."""
    with ExitStack() as cleanup:
        drafts = {}
        try:
            for path, content in contents.items():
                data = content.encode() if isinstance(content, str) else content
                if path.exists() and not path.is_file():
                    path.write_bytes(data)  # a pipe or a device cannot be replaced; a folder raises
                    continue
                place = path.resolve()
                draft = Path(cleanup.enter_context(tempfile.TemporaryDirectory(dir=place.parent)), place.name)
                draft.write_bytes(data)
                if place.exists():
                    shutil.copymode(place, draft)
                drafts[place] = draft
            for path, draft in drafts.items():
                os.replace(draft, path)
        except OSError as error:
            raise DataError(f"cannot write {path}: {error.strerror}") from error
