"""What must be known of a project's whole build before any of its files is converted."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from hipify.base.files import read_bytes
from hipify.buildfiles import converter_of
from hipify.buildfiles.encoding import decoded
from hipify.buildfiles.problems import NAMES_KEPT, BuildProblem, to_diagnostics
from hipify.diagnostics import Diagnostic
from hipify.syntax.languages import hip_name

_ANY_SOURCE = re.compile(r"""\.cu\b(?!\.)|["']cu["']""")
# The suffix as a word of its own or among alternatives, wildcards that may end in it, and a
# suffix that is made from it, as in `%.cuo`.
_BARE_SUFFIX = re.compile(
    r"""(?m)^[^#\n]*?(?:(?<!-x[ =])(?<!-x;)(?<=[\s=(,|{"'])cu(?=[\s),|}"']|\Z)"""
    r"|%\.cu(?!h\b|bin\b)(?=\w)|\[\.\]cu\b|\*\.c(?:u?\*|\?|\[\w*u))"
)
_WILDCARD = re.compile(r"(?m)^[^#\n]*?\*\.cu\b(?!\.)")
_DEEP_WILDCARD = re.compile(r"(?im)^[^#\n]*?\b(?:GLOB_RECURSE|find)\s[^)]{0,500}?\*\.cu\b(?!\.)")
_MESON_LANGUAGE = re.compile(r"\b(?:project\s*\([^,]*,|add_languages\s*\()[^:)]*'cuda'")
_LOADS_EXTENSION = re.compile(r"(?m)^[^#\n]*\bcpp_extension\b")


def reason_to_keep_names(
    paths: Iterable[str], sources: Sequence[str], excluded: Iterable[str]
) -> Diagnostic | None:
    """Why the `.cu` files among `sources` cannot become `.hip`. `paths` are the other files."""
    if not (renamed := {hip_name(path): path for path in sources if hip_name(path) != path}):
        return None
    taken = [renamed[path] for path in sources if path in renamed]
    kinds = {path: converter_of(path) for path in sorted(paths)}
    has_usual_build = not {"cmake", "makefile"}.isdisjoint(kinds.values())
    if taken and has_usual_build:
        message = "the `.cu` files keep their names, since this one has a `.hip` file beside it"
        return NAMES_KEPT.at(taken[0], 1, 1, message)
    wildcard = _wildcard_for_both(renamed.values(), excluded)
    for path, kind in kinds.items():
        text = _text_of(path) if kind or path.endswith(".py") else ""
        if kind in ("cmake", "makefile", "script"):
            found = _BARE_SUFFIX.search(text) if "cu" in text or "*.c" in text else None
            found = found or (wildcard.search(text) if wildcard else None)
        elif kind in ("meson", "setup_py") or _loads_extension(text) or _compiles_files(text):
            found = _ANY_SOURCE.search(text)
        else:
            found = _ANY_SOURCE.search(text) if kind == "other" and not has_usual_build else None
        if found:
            message = "the `.cu` files keep their names, since this file finds them by their suffix"
            return to_diagnostics(
                path, text, [BuildProblem(NAMES_KEPT, message, "", found.end() - 1)]
            )[0]
    return None


def _wildcard_for_both(renamed: Iterable[str], excluded: Iterable[str]) -> re.Pattern[str] | None:
    """The kind that would match excluded `.cu` files too, and lose them once it says `.hip`."""
    folders = set(map(os.path.dirname, renamed))
    left = [path for path in excluded if path.endswith(".cu") and "/CMakeFiles/" not in path]
    if not folders.isdisjoint(map(os.path.dirname, left)):
        return _WILDCARD
    return _DEEP_WILDCARD if left else None


def builds_pytorch_extension(paths: Iterable[str]) -> bool:
    return any(_loads_extension(_text_of(path)) for path in paths if path.endswith(".py"))


def _loads_extension(text: str) -> bool:
    return "cpp_extension" in text and _LOADS_EXTENSION.search(text) is not None


def _compiles_files(text: str) -> bool:
    return "RawModule" in text or "RawKernel" in text


def meson_compiles_cuda(paths: Iterable[str]) -> bool:
    return any(
        _MESON_LANGUAGE.search(_text_of(path)) for path in paths if path.endswith("/meson.build")
    )


def _text_of(path: str) -> str:
    with suppress(OSError):
        return decoded(read_bytes(path))
    return ""
