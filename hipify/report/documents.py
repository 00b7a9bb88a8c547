"""Reads the JSON that another of hipify's commands has written."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hipify.base.errors import HipifyError
from hipify.base.text import read_text


@contextmanager
def json_output(path: Path, command: str, version: int) -> Iterator[Any]:
    """A key or a type that the block finds wrong is reported as a fault of the file."""
    try:
        document = json.loads(read_text(path))
        if document["version"] != version:
            raise HipifyError(
                f"{path}: this release reads format version {version}, not {document['version']}"
            )
        yield document
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise HipifyError(f"{path}: not the output of `hipify {command} --json`") from error
