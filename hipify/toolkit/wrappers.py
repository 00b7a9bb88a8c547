"""Puts a wrapper in the way of each C and C++ compiler that a build may call."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hipify.toolchain import Toolchain
from hipify.toolkit.folder import FILES, update_file

_COMPILER = re.compile(r"(\w+(-\w+){1,3}-)?(cc|c\+\+|gcc|g\+\+|clang|clang\+\+)(-[\d.]+)?")
_SYSTEM_FOLDER = "/usr/bin"


class Wrappers:
    """The wrapper of /usr/bin/g++ is compilers/usr/bin/g++ in the toolkit."""

    def __init__(self, toolkit: Path, toolchain: Toolchain) -> None:
        self._toolkit = toolkit
        self._toolchain = toolchain

    def search_path(self, folders: list[str]) -> Iterator[str]:
        """Wrappers go right before their compilers, and so behind a folder of ccache's."""
        for folder in dict.fromkeys(folders):
            if compilers := self._compilers_in(folder):
                wrappers = [self._wrap(f"{folder}/{name}") for name in compilers]
                self._remove_others(wrappers[0].parent)
                yield str(wrappers[0].parent)
            yield folder

    def command(self, text: str) -> str:
        """For a value of $CC, such as `ccache /opt/gcc/bin/gcc -m64`."""

        def wrapped(word: re.Match[str]) -> str:
            folder, name = os.path.split(word[0])
            return str(self._wrap(word[0])) if name in self._compilers_in(folder) else word[0]

        return re.sub(r"(?<!\S)/\S+", wrapped, text)

    def mounts(self) -> Iterator[str]:
        """bubblewrap's options that catch `/usr/bin/g++` too.

        GCC does not mind where its driver's file lies. clang does, so it stays as it is.
        """
        folder = self._outside(_SYSTEM_FOLDER)
        for name in self._compilers_in(_SYSTEM_FOLDER):
            if "clang" not in name and not (folder / name).is_symlink():
                moved = self._toolkit / "libexec/gcc" / name
                update_file(moved, "")
                update_file(wrapper := Path(f"{moved}.wrapper"), self._script('"$0"', str(moved)))
                yield from ("--ro-bind", str(folder / name), str(moved))
                yield from ("--ro-bind", str(wrapper), f"{_SYSTEM_FOLDER}/{name}")

    def _wrap(self, compiler: str) -> Path:
        wrapper = self._toolkit / "compilers" / os.path.normpath(compiler).lstrip("/")
        update_file(wrapper, self._script(shlex.quote(compiler), compiler))
        return wrapper

    def _script(self, name: str, program: str) -> str:
        return (
            f"#!/bin/bash\ntoolkit={shlex.quote(str(self._toolkit))}\n"
            f"name={name}\nprogram={shlex.quote(program)}\n"
            f". {shlex.quote(str(FILES / 'host-compiler.bash'))}\n"
        )

    def _remove_others(self, wrappers: Path) -> None:
        """A build must not find the wrapper of a compiler that has been uninstalled."""
        folder = self._outside(f"/{wrappers.relative_to(self._toolkit / 'compilers')}")
        for wrapper in wrappers.iterdir():
            if _COMPILER.fullmatch(wrapper.name) and not os.path.lexists(folder / wrapper.name):
                wrapper.unlink(missing_ok=True)

    def _compilers_in(self, folder: str) -> list[str]:
        if not os.path.isabs(folder) or Path(folder).is_relative_to(self._toolkit):
            return []
        found = self._outside(folder)
        with suppress(OSError):
            names = sorted(filter(_COMPILER.fullmatch, os.listdir(found)))
            paths = (found / name for name in names if not (found / name).is_dir())
            return [path.name for path in paths if not path.resolve().name.endswith("ccache")]
        return []

    def _outside(self, folder: str) -> Path:
        """Where this process finds what a command calls `folder`."""
        root = self._toolchain.root
        if root and re.match(r"/(usr(?!/local\b|/src\b)|s?bin)\b", folder):
            return root / "usr" / folder.removeprefix("/usr").lstrip("/")
        return Path(folder)
