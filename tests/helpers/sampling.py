"""The fixtures, and the share of them that a costly test takes without --full."""

import zlib
from itertools import groupby

import pytest
from helpers.converting import FIXTURES

FOLDERS = sorted(
    folder
    for folder in FIXTURES.glob("*/*")
    if folder.is_dir() and folder.parent.name != "projects"
)


def is_program(folder):
    """The others hold code that cannot be ported, and are only converted."""
    return folder.parent.name != "unportable" and not any(folder.glob("unportable.*"))


def name_of(folder):
    return f"{folder.parent.name}/{folder.name}"


def cases(folders, one_in=1):
    """A parameter for each folder. Of each topic, all but one in so many are left to --full."""
    return [
        pytest.param(folder, id=name_of(folder), marks=[pytest.mark.full] if index % one_in else [])
        for _, topic in groupby(folders, key=lambda folder: folder.parent)
        for index, folder in enumerate(topic)
    ]


def one_of(pair, folder):
    """The choice follows the name, so it repeats."""
    return pair[zlib.crc32(folder.name.encode()) >> 31]
