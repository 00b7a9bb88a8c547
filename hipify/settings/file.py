"""Reading `hipify.toml`, or `[tool.hipify]` in `pyproject.toml`."""

import re
from pathlib import Path
from typing import Any

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath
from hipify.base.text import invisible_cause, read_text
from hipify.settings.exclusion import anchored
from hipify.settings.options import Settings, architectures, release_number

FORMAT_VERSION = 1

_PATH_LISTS = ("include_dirs", "tables")
_CHOICES = {"warp": ("cuda", "native"), "launch_syntax": ("chevrons", "macro")}


def read_settings(file: StrPath) -> Settings | None:
    """Return None for a `pyproject.toml` that says nothing about hipify."""
    path = Path(file)
    try:
        text = read_text(path)
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error
    is_shared = path.name == "pyproject.toml"
    if is_shared and "hipify" not in text:
        return None
    document = _parse(path, text)
    tools = document.get("tool")
    table = tools.get("hipify") if isinstance(tools, dict) else None
    if table is None and is_shared:
        return None
    if not isinstance(table, dict | None):
        raise HipifyError(f"{path}: `tool.hipify` must be a table")
    fields = {}
    for key, value in (document if table is None else table).items():
        try:
            if key == "version":
                _check_version(value)
            else:
                name = key.replace("-", "_")
                fields[name] = _field(name, value, path.absolute().parent)
        except HipifyError as error:
            raise HipifyError(f"{path}:{_line_of(key, text)}: {error}") from error
        except ValueError as error:
            raise HipifyError(f"{path}:{_line_of(key, text)}: `{key}` {error}") from error
    return Settings(**fields)


def _parse(path: Path, text: str) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(re.sub(r"\r\n?", "\n", text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r"line (\d+)", str(error))
        hint = invisible_cause(text, int(place[1])) if place else ""
        raise HipifyError(f"{path}: not valid TOML: {error}{hint}") from error


def _check_version(value: object) -> None:
    if str(value) != str(FORMAT_VERSION):
        raise ValueError(f"is {value!r}, and this release reads format version {FORMAT_VERSION}")


def _field(name: str, value: object, folder: Path) -> Any:
    if name == "configure":
        raise ValueError("is not a setting: it runs the project's code, so only the flag can ask")
    if name not in Settings._fields:
        known = ", ".join(field.replace("_", "-") for field in Settings._fields)
        raise ValueError(f"is not a setting; the settings are {known}")
    default = Settings._field_defaults[name]
    if isinstance(default, tuple):
        return _list_field(name, value, folder)
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise ValueError("must be true or false")
        return value
    if name == "jobs":
        if type(value) is not int or value < 1:
            raise ValueError("must be a whole number, 1 or more")
        return value
    if not isinstance(value, str):
        raise ValueError("must be text in quotes")
    if name in _CHOICES and value not in _CHOICES[name]:
        raise ValueError(f"must be one of {', '.join(_CHOICES[name])}")
    if name == "rocm":
        try:
            release_number(value)
        except HipifyError:
            raise ValueError('must be a release number, such as "7.0"') from None
    return folder / _with_slashes(value) if name == "compile_commands" else value


def _list_field(name: str, value: object, folder: Path) -> tuple[object, ...]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise ValueError("must be a list of texts")
    if name in _PATH_LISTS:
        return tuple(folder / _with_slashes(item) for item in items)
    if name == "exclude":
        return tuple(anchored(map(_with_slashes, items), folder))
    return architectures(items) if name == "arch" else tuple(items)


def _with_slashes(path: str) -> str:
    return path.replace("\\", "/")


def _line_of(key: str, text: str) -> int:
    section = max(text.find("[tool.hipify]"), 0)
    found = re.compile(rf"^[ \t\"'\[]*{re.escape(key)}\b", re.MULTILINE).search(text, section)
    return text.count("\n", 0, found.start()) + 1 if found else 1
