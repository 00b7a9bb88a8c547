"""What hipify last wrote to a folder, by which it tells its own output from someone's edits."""

import json
import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from hipify.base.documents import file_name, load_document, name_inside, reporting_damage, typed
from hipify.base.errors import HipifyError
from hipify.base.files import read_bytes, upwards, write_atomically
from hipify.base.store import Store, digest_of
from hipify.support import COMPAT_FOLDER, SUPPORT_FOLDER

FORMAT_VERSION = 1
RECORD_NAME = ".hipify-output.json"
# In place of a digest: the merge left a conflict, so the file is what the user makes of it.
UNSETTLED = "unsettled"
_OPTIONAL_KEYS = ("pending", "base", "merged")
_DAMAGED = (
    "this record of hipify's output is damaged, so nothing was changed. Restore it, or delete it:"
    " then every file there that differs from the new output counts as edited by hand"
)


class Written(NamedTuple):
    digest: str
    # The source, relative to the output folder. A support header has none.
    source: str = ""
    # The digest of what a run was about to write. If the run was killed, the file has either.
    pending: str = ""
    # What was written, compressed, for a merge with later hand edits.
    base: str = ""
    # The digest of the file with the hand edits that `--merge` last kept.
    merged: str = ""


class Record:
    """Kept in the folder, or in the cache when the folder is not hipify's own."""

    def __init__(self, folder: str, is_ours: bool) -> None:
        self._path = os.path.join(folder, RECORD_NAME)
        is_ours = is_ours or os.path.basename(folder) == SUPPORT_FOLDER
        self._store = None if is_ours or os.path.exists(self._path) else Store("outputs")
        self._slot = digest_of(os.path.realpath(folder))
        self.files = self._load()
        self._saved = dict(self.files)

    def _load(self) -> dict[str, Written]:
        """Without a record, every file that differs counts as edited."""
        with reporting_damage(self._path, _DAMAGED):
            document = self._store.get(self._slot, self._slot) if self._store else self._read()
            rows = typed(document["files"], dict) if document else {}
            return {name_inside(name): _written(row) for name, row in rows.items()}

    def _read(self) -> dict[str, Any] | None:
        try:
            return load_document(self._path, read_bytes(self._path), FORMAT_VERSION)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise HipifyError(f"{self._path}: {error.strerror}") from error

    def save(self) -> None:
        if self.files == self._saved:
            return
        document = _document(self.files)
        if self._store:
            self._store.put(self._slot, self._slot, document)
        else:
            write_atomically(self._path, record_text(self.files))
        self._saved = dict(self.files)


def record_text(files: Mapping[str, Written]) -> bytes:
    return json.dumps(_document(files), indent=1).encode() + b"\n"


def _document(files: Mapping[str, Written]) -> dict[str, Any]:
    rows = {
        name: {
            key: value for key, value in row._asdict().items() if value or key not in _OPTIONAL_KEYS
        }
        for name, row in sorted(files.items())
    }
    return {"version": FORMAT_VERSION, "files": rows}


def _written(row: Any) -> Written:
    optional = (typed(typed(row, dict).get(key, ""), str) for key in _OPTIONAL_KEYS)
    return Written(typed(row["digest"], str), file_name(row["source"]), *optional)


class EarlierOutput:
    """Holds the files that hipify wrote. A folder with a record may have people's files too."""

    def __init__(self, root: str = "") -> None:
        """Records at `root` and above it do not count: the user has asked for what lies there."""
        self._root = root
        self._recorded: dict[str, frozenset[str]] = {}

    def __contains__(self, path: str) -> bool:
        for folder in upwards(os.path.dirname(path)):
            if folder == self._root:
                break
            if path[len(folder) :].lstrip("/") in self._names_in(folder):
                return True
        return False

    def _names_in(self, folder: str) -> frozenset[str]:
        if folder not in self._recorded:
            # Sources that were converted in place need their support headers.
            is_output = os.path.basename(folder) not in (SUPPORT_FOLDER, COMPAT_FOLDER)
            is_output = is_output and os.path.exists(os.path.join(folder, RECORD_NAME))
            self._recorded[folder] = frozenset(Record(folder, True).files if is_output else ())
        return self._recorded[folder]
