"""Which fixtures a run without --full takes. The choice follows the name, so it repeats."""

import zlib

import pytest


def _number(folder):
    return zlib.crc32(folder.name.encode())


def cases(folders, one_in=lambda folder: 1):
    """A parameter for each folder, of which all but one in so many are left to --full."""
    return [
        pytest.param(
            folder,
            id=f"{folder.parent.name}/{folder.name}",
            marks=[pytest.mark.full] if _number(folder) % one_in(folder) else [],
        )
        for folder in folders
    ]


def one_of(pair, folder):
    # The low bits have chosen the folder, and would always give the same GPU.
    return pair[_number(folder) >> 31]
