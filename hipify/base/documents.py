"""Reading back the JSON documents that hipify stores among a user's files."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from hipify.base.errors import HipifyError

_Value = TypeVar("_Value")


@contextmanager
def reporting_damage(path: str, message: str) -> Iterator[None]:
    """Around the code that takes a document apart. `message` ends with the remedy."""
    try:
        yield
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise HipifyError(f"{path}: {message}") from error


def load_document(path: str, contents: str | bytes, version: int) -> dict[str, Any]:
    document = typed(json.loads(contents), dict)
    if typed(document["version"], int) > version:
        raise HipifyError(
            f"{path}: it has format version {document['version']}, "
            f"and this release reads version {version}; upgrade hipify"
        )
    return document


def typed(value: Any, kind: type[_Value]) -> _Value:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value


def file_name(value: Any) -> str:
    """A path that the operating system would take."""
    name = typed(value, str)
    if b"\0" in os.fsencode(name):
        raise ValueError(f"{name!r} is no path")
    return name


def name_inside(value: Any) -> str:
    """A relative path that stays in its folder."""
    name = file_name(value)
    if os.path.normpath(name).split("/")[0] in ("", ".", ".."):
        raise ValueError(f"{name!r} leads out of the folder")
    return name
