"""The flags of each file: from the settings, and from its build or `compile_commands.json`."""

import json
import os
import shlex
from collections.abc import Iterable, Iterator

from hipify.base.errors import HipifyError
from hipify.base.text import read_text
from hipify.project.configured import configured_flags, is_configured
from hipify.semantics.setup import Flags
from hipify.settings import Settings

_DATABASE = "compile_commands.json"
_INCLUDE_OPTIONS = ("--include-path", "-isystem", "-iquote", "-idirafter", "-I")
_DEFINE_OPTIONS = ("--define-macro", "-D")
_RESPONSE_OPTIONS = ("--options-file", "-optf", "@")


class CompileFlags:
    def __init__(self, settings: Settings, root: str) -> None:
        folders = tuple(os.path.abspath(folder) for folder in settings.include_dirs)
        self.common = Flags(folders, _definitions(settings.defines))
        self._by_file: dict[str, Flags] = {}
        if is_configured(settings):
            self._by_file = configured_flags(settings)
        elif settings.compile_commands is not None:
            path = os.fspath(settings.compile_commands)
            is_folder = os.path.isdir(path)
            self._by_file = _read_database(os.path.join(path, _DATABASE) if is_folder else path)
        for path in (os.path.join(root, _DATABASE), os.path.join(root, "build", _DATABASE)):
            if not self._by_file and settings.compile_commands is None and os.path.isfile(path):
                try:
                    self._by_file = _read_database(path)
                except HipifyError:
                    continue  # Nobody asked for this one.

    def of(self, path: str) -> Flags:
        own = self._by_file.get(path)
        if own is None:
            return self.common
        return own._replace(
            include_dirs=self.common.include_dirs + own.include_dirs,
            defines=own.defines + self.common.defines,
        )


def _definitions(texts: Iterable[str]) -> tuple[tuple[str, str], ...]:
    parts = (text.partition("=") for text in texts)
    return tuple((name, value if equals else "1") for name, equals, value in parts)


def _read_database(path: str) -> dict[str, Flags]:
    flags = {}
    try:
        for entry in json.loads(read_text(path)):
            folder = os.path.join(
                os.path.dirname(os.path.abspath(path)), entry.get("directory", "")
            )
            words = list(entry.get("arguments") or shlex.split(entry["command"]))
            # CMake hands nvcc its include paths in a response file.
            for name in list(_values(words, _RESPONSE_OPTIONS)):
                if os.path.isfile(response := os.path.join(folder, name)):
                    words += shlex.split(read_text(response))
            folders = (
                os.path.normpath(os.path.join(folder, name))
                for name in _values(words, _INCLUDE_OPTIONS)
            )
            file = os.path.normpath(os.path.join(folder, entry["file"]))
            flags[file] = Flags(tuple(folders), _definitions(_values(words, _DEFINE_OPTIONS)))
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise HipifyError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from error
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise HipifyError(
            f"{path}: expected a list of entries, each with a `file` and a `command`"
        ) from error
    return flags


def _values(words: list[str], options: tuple[str, ...]) -> Iterator[str]:
    remaining = iter(words)
    for word in remaining:
        if word.startswith(options):
            option = next(option for option in options if word.startswith(option))
            yield word[len(option) :].removeprefix("=") or next(remaining, "")
