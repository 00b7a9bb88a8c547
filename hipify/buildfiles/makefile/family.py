"""The other Makefiles whose variables and recipes a Makefile shares."""

import os
import re
from collections import defaultdict
from functools import lru_cache

from hipify.buildfiles import converter_of
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import decoded
from hipify.buildfiles.variables import closure

_INCLUDE = re.compile(r"(?m)^[ \t]*[-s]?include[ \t]+([^#\r\n]*)")
_REFERENCE = re.compile(r"\$\((?:[^()]|\([^()]*\))*\)+|\$\{\w+\}")
_EXPORTS = re.compile(r"(?m)^[ \t]*(?:export\b|\.EXPORT_ALL_VARIABLES)")


def relatives(context: BuildContext) -> list[str]:
    """The texts of those that include it or export to it, and of all that any of them include."""
    texts, includes, included_by = _graph(context.build_texts)
    above = [
        path
        for path, text in texts.items()
        if context.folder.startswith(os.path.dirname(path) + "/") and _EXPORTS.search(text)
    ]
    family = closure(closure([context.path, *above], included_by), includes)
    return [texts[path] for path in sorted(family - {context.path})]


@lru_cache(maxsize=1)
def _graph(
    build_texts: frozenset[tuple[str, str]],
) -> tuple[dict[str, str], dict[str, list[str]], dict[str, list[str]]]:
    texts = {
        path: decoded(text.encode("latin-1"))
        for path, text in build_texts
        if converter_of(path) == "makefile"
    }
    includes, included_by = defaultdict(list), defaultdict(list)
    for path, text in texts.items():
        for name in _REFERENCE.sub("*", " ".join(_INCLUDE.findall(text))).split():
            for other in _files_named(name, os.path.dirname(path), texts):
                includes[path].append(other)
                included_by[other].append(path)
    return texts, includes, included_by


def _files_named(name: str, folder: str, texts: dict[str, str]) -> list[str]:
    """In `name`, `*` stands for what only Make can know."""
    if (beside := os.path.normpath(os.path.join(folder, name))) in texts:
        return [beside]
    known = re.sub(r"^(?:\*|\.\.?|/)+", "", name)
    pattern = re.compile(".*".join(map(re.escape, known.split("*"))) + r"\Z")
    return [path for path in texts if known and pattern.search(path)]
