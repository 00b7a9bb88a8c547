"""The file through which `--configure` tells a conversion what the project's build does.

It takes the place of a compilation database, and holds what one cannot.
"""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

from hipify.base.files import StrPath, read_bytes, write_atomically
from hipify.diagnostics import Diagnostic
from hipify.semantics.setup import Flags
from hipify.settings import Settings

FORMAT_VERSION = 1
_NAME = f"hipify-configured-{FORMAT_VERSION}.json"


def write_configured(
    folder: StrPath, flags: Mapping[str, Flags], notes: Sequence[Diagnostic]
) -> str:
    path = os.path.join(folder, _NAME)
    write_atomically(path, json.dumps({"flags": flags, "notes": notes}).encode())
    return path


def is_configured(settings: Settings) -> bool:
    return os.path.basename(settings.compile_commands or "") == _NAME


def configured_flags(settings: Settings) -> dict[str, Flags]:
    return {
        source: Flags(tuple(folders), tuple(map(tuple, defines)), language, standard, tuple(forced))
        for source, (folders, defines, language, standard, forced) in _read(
            settings, "flags"
        ).items()
    }


def configured_notes(settings: Settings) -> list[Diagnostic]:
    """What the build has shown about itself; nothing unless it was asked."""
    return list(map(Diagnostic._make, _read(settings, "notes"))) if is_configured(settings) else []


def _read(settings: Settings, part: str) -> Any:
    return json.loads(read_bytes(settings.compile_commands or ""))[part]
