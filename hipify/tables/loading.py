"""Choosing the table files for some settings, and keeping their merged form in the cache."""

import os

from hipify.base.errors import HipifyError
from hipify.base.files import read_bytes
from hipify.base.store import Store, digest, digest_of, stamps
from hipify.settings import NEWEST_ROCM, Settings
from hipify.tables.rows import Tables
from hipify.tables.shipped import MAPPINGS


def load_tables(settings: Settings) -> Tables:
    rocm = settings.rocm or NEWEST_ROCM
    profiles = _profiles(settings)
    own_tables = [os.fspath(path) for path in settings.tables]
    skipped = sorted(settings.skip_libraries)
    slot = digest_of(MAPPINGS, profiles, own_tables, skipped, rocm)
    key = digest_of(
        slot,
        stamps(MAPPINGS, (".yaml", ".txt")),
        stamps(os.path.dirname(__file__), (".py",)),
        [_content_digest(path) for path in own_tables],
    )
    store = Store("tables")
    packed = store.get(slot, key)
    if packed is None:
        from hipify.tables.reading import pack_tables

        paths = [*_tables_in(MAPPINGS).values(), *profiles, *own_tables]
        packed = pack_tables(paths, skipped, rocm)
        store.put(slot, key, packed)
    return Tables(packed, key)


def _profiles(settings: Settings) -> list[str]:
    names = [*settings.profiles, *(["warp-native"] if settings.warp == "native" else [])]
    if not names:
        return []
    available = _tables_in(f"{MAPPINGS}/profiles")
    for name in names:
        if name not in available:
            raise HipifyError(f"no profile '{name}'; the profiles are {', '.join(available)}")
    return [available[name] for name in names]


def _tables_in(folder: str) -> dict[str, str]:
    names = sorted(name for name in os.listdir(folder) if name.endswith(".yaml"))
    return {name.removesuffix(".yaml"): f"{folder}/{name}" for name in names}


def _content_digest(path: str) -> str:
    try:
        return digest(read_bytes(path))
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error
