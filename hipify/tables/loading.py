"""Choosing the table files for some settings, and keeping their merged form in the cache."""

from pathlib import Path

from hipify.errors import HipifyError
from hipify.settings import Settings, release_number
from hipify.store import Store, digest, digest_of, stamps
from hipify.tables.rows import Tables

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the tables inside the package; a checkout has them beside it.
MAPPINGS = (
    _PACKAGE / "mappings" if (_PACKAGE / "mappings").is_dir() else _PACKAGE.parent / "mappings"
)


def load_tables(settings: Settings) -> Tables:
    try:
        release_number(settings.rocm)
    except ValueError:
        raise HipifyError(f"'{settings.rocm}' is not a ROCm release, such as 7.0") from None
    profiles = _profiles(settings)
    own_tables = [Path(path) for path in settings.tables]
    skipped = sorted(settings.skip_libraries)
    slot = digest_of(MAPPINGS, profiles, own_tables, skipped, settings.rocm)
    key = digest_of(
        slot,
        stamps(MAPPINGS, (".yaml",)),
        stamps(Path(__file__).parent, (".py",)),
        [_content_digest(path) for path in own_tables],
    )
    store = Store("tables")
    packed = store.get(slot, key)
    if packed is None:
        from hipify.tables.reading import pack_tables

        paths = [*sorted(MAPPINGS.glob("*.yaml")), *profiles, *own_tables]
        packed = pack_tables(paths, skipped, settings.rocm)
        store.put(slot, key, packed)
    return Tables(packed, key)


def _profiles(settings: Settings) -> list[Path]:
    names = [*settings.profiles, *(["warp-native"] if settings.warp == "native" else [])]
    if not names:
        return []
    available = {path.stem: path for path in sorted((MAPPINGS / "profiles").glob("*.yaml"))}
    for name in names:
        if name not in available:
            raise HipifyError(f"no profile '{name}'; the profiles are {', '.join(available)}")
    return [available[name] for name in names]


def _content_digest(path: Path) -> str:
    try:
        return digest(path.read_bytes())
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error
