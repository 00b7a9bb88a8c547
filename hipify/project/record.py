"""What hipify last wrote to a folder, by which it tells its own output from someone's edits."""

import json
import os
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import read_text, write_atomically
from hipify.base.store import Store, digest_of
from hipify.project.discovery import RECORD_NAME
from hipify.support import SUPPORT_FOLDER

FORMAT_VERSION = 1


class Written(NamedTuple):
    digest: str
    # The source, relative to the output folder. A support header has none.
    source: str = ""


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
        # A record that is lost or damaged makes every differing file count as edited.
        try:
            text = self._store.get(self._slot, self._slot) if self._store else read_text(self._path)
            document = json.loads(text)
            if document["version"] > FORMAT_VERSION:
                raise HipifyError(f"{self._path}: written by a newer hipify; upgrade, or delete it")
            return {
                name: Written(str(row["digest"]), str(row["source"]))
                for name, row in document["files"].items()
            }
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return {}

    def save(self) -> None:
        if self.files == self._saved:
            return
        files = {name: self.files[name]._asdict() for name in sorted(self.files)}
        text = json.dumps({"version": FORMAT_VERSION, "files": files}, indent=1) + "\n"
        if self._store:
            self._store.put(self._slot, self._slot, text)
        else:
            write_atomically(self._path, text.encode())
