"""What can be learnt from a program's own build files without running them."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from hipify.base.text import read_text

BUILD_FILES = ("CMakeLists.txt", "Makefile", "makefile", "GNUmakefile")
NEWER_STANDARD = re.compile(r"(?:(?:CXX|CUDA)_STANDARD\s+|_std_|-std[= ](?:c|gnu)\+\+)(2\d)\b")
CMAKE_FOLDERS = re.compile(r"(?i)include_directories\s*\(([^()]*)\)")
OPTION_FOLDER = re.compile(r"(?<!\S)-I ?(\S+)")
OWN_FOLDER = re.compile(r"^\$\{(CMAKE|PROJECT)_(CURRENT_)?(SOURCE|LIST)_DIR\}/")
TAKES_ALL_SOURCES = re.compile(r"\*\.(?:c|cc|cpp|cu|cxx|hip)\b|aux_source_directory")


class BuildHints:
    """Reads the build files of the nearest folder that has any, from `folder` up to `top`."""

    def __init__(self, folder: Path, top: Path) -> None:
        places = (folder, *(parent for parent in folder.parents if parent.is_relative_to(top)))
        texts = ((place, _build_text(place)) for place in places)
        self._folder, self._text = next((text for text in texts if text[1]), (folder, ""))

    @property
    def include_dirs(self) -> list[Path]:
        """The folders outside its own that the build names plainly. Those inside are searched."""
        words = [word for match in CMAKE_FOLDERS.findall(self._text) for word in match.split()]
        words += OPTION_FOLDER.findall(self._text)
        names = (OWN_FOLDER.sub("", word.strip('"')) for word in words)
        paths = ((self._folder / name).resolve() for name in names if name.startswith("../"))
        return [path for path in dict.fromkeys(paths) if path.is_dir()]

    @property
    def standard(self) -> str | None:
        """The C++ standard, if it is newer than the default."""
        found = NEWER_STANDARD.search(self._text)
        return f"gnu++{found[1]}" if found else None

    def sources_in_use(self, main: Path, others: Sequence[Path]) -> list[Path]:
        """Drops the files left lying about, if the build lists its sources one by one."""
        stems = set(re.findall(r"([\w+-]+)\.\w", self._text))
        if main.stem not in stems or TAKES_ALL_SOURCES.search(self._text):
            return list(others)
        return [path for path in others if path.stem in stems]


def _build_text(folder: Path) -> str:
    paths = (folder / name for name in BUILD_FILES)
    return "\n".join(read_text(p) for p in paths if p.is_file() and os.access(p, os.R_OK))
