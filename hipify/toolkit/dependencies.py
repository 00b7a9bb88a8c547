"""Reads and writes the Make rules in which a compiler lists the files it has read."""

import re
from collections.abc import Iterable

_FILE = re.compile(r"(?:\\[ #]|\\(?!\n)|[^\s\\])+")


def read_rule(text: str) -> tuple[str, list[str]]:
    """The targets as written, and the names of the files that they depend on."""
    targets, _, files = text.replace("\\\n", " ").partition(": ")
    names = [re.sub(r"\\([ #])", r"\1", name).replace("$$", "$") for name in _FILE.findall(files)]
    return targets.strip(), names


def write_rule(targets: str, files: Iterable[str], *, phony: bool) -> str:
    """With `phony`, each header gets an empty rule, so that deleting it does not stop Make."""
    names = [re.sub(r"([ #])", r"\\\1", name).replace("$", "$$") for name in dict.fromkeys(files)]
    rule = f"{targets}: " + " \\\n  ".join(names) + "\n"
    return rule + "".join(f"\n{name}:\n" for name in names[1:] if phony)
