"""How a project's build finds its `.cu` files, which must be known before any is converted."""

import re
from collections.abc import Iterable
from contextlib import suppress

from hipify.base.files import read_bytes
from hipify.buildfiles import converter_of
from hipify.buildfiles.problems import NAMES_KEPT, Problem, to_diagnostics
from hipify.diagnostics import Diagnostic

_ANY_SOURCE = re.compile(r"""\.cu\b(?!\.)|["']cu["']""")
# The suffix without its dot, as a value or among alternatives, and wildcards that end in it.
_BARE_SUFFIX = re.compile(
    r"""(?m)^[^\#\n]*?(?:
          =[ \t]*(?:\w{1,3}[ \t]+)*["']?cu["']?(?:[ \t]+\w{1,3})*[ \t]*(?:\#.*)?\r?$
        | \b(?i:set|foreach)\s*\(\s*\w+\s+(?:\w{1,5}\s+)*"?cu"?[\s)]
        | \$\(foreach\s[^,]*,(?:\w+\s)*cu[\s,]
        | [{(|,]cu[})|,] | \[\.\]cu\b | \*\.c(?:u?\*|\?|\[\w*u)
    )""",
    re.VERBOSE,
)
_MESON_LANGUAGE = re.compile(r"\b(?:project\s*\([^,]*,|add_languages\s*\()[^:)]*'cuda'")
_LOADS_EXTENSION = "cpp_extension"


def reason_to_keep_names(paths: Iterable[str]) -> Diagnostic | None:
    """`paths` are the project's files that are no sources."""
    kinds = {path: converter_of(path) for path in sorted(paths)}
    has_usual_build = not {"cmake", "makefile"}.isdisjoint(kinds.values())
    for path, kind in kinds.items():
        text = _text_of(path) if kind or path.endswith(".py") else ""
        if kind in ("cmake", "makefile", "script"):
            found = _BARE_SUFFIX.search(text) if "cu" in text or "*.c" in text else None
        elif kind in ("meson", "setup_py") or _LOADS_EXTENSION in text:
            found = _ANY_SOURCE.search(text)
        else:
            found = _ANY_SOURCE.search(text) if kind == "other" and not has_usual_build else None
        if found:
            message = "the `.cu` files keep their names, since this file finds them by their suffix"
            return to_diagnostics(path, text, [Problem(NAMES_KEPT, message, "", found.end() - 1)])[
                0
            ]
    return None


def builds_pytorch_extension(paths: Iterable[str]) -> bool:
    return any(_LOADS_EXTENSION in _text_of(path) for path in paths if path.endswith(".py"))


def meson_compiles_cuda(paths: Iterable[str]) -> bool:
    return any(
        _MESON_LANGUAGE.search(_text_of(path)) for path in paths if path.endswith("/meson.build")
    )


def _text_of(path: str) -> str:
    with suppress(OSError):
        return read_bytes(path).decode("latin-1")
    return ""
