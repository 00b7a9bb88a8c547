"""Names, on the build file's line, each way in which the converted build is not the original."""

import os
from collections.abc import Iterator

from hipify.configure.commands import Commands, Link
from hipify.configure.origins import Place
from hipify.configure.places import Places
from hipify.configure.recording import Recording
from hipify.diagnostics import Code, Diagnostic
from hipify.tables import load_tables
from hipify.toolchain import Toolchain
from hipify.verify.project.compiles import CompileComparer
from hipify.verify.project.converting import ConvertedProject
from hipify.verify.project.links import LinkComparer
from hipify.verify.project.modes import Modes

_WAY_OUT = "Correct the build file, or build the original with `hipify run`"
_MOST_NAMES = 3


def compare_builds(
    original: Recording,
    commands: Commands,
    is_complete: bool,
    project: ConvertedProject,
    toolchain: Toolchain,
) -> Iterator[Diagnostic]:
    """`commands` are the converted build's, and `is_complete` says that it came to its end."""
    tables, places = load_tables(project.settings), Places(original)
    comparer = CompileComparer(original.commands, project, tables, Modes(toolchain))
    differences = list(comparer.differences(commands, is_complete))
    if is_complete:
        differences += LinkComparer(project, tables).differences(original.commands, commands)
    causes: dict[tuple[Place, Code, str], set[str]] = {}
    for code, step, subject, message, words in differences:
        name = os.path.basename(subject) if isinstance(step, Link) else project.shown(subject)
        causes.setdefault((places.of(step, words), code, message), set()).add(name)
    for (place, code, message), names in sorted(causes.items()):
        if code.id not in project.settings.ignore and not places.silences(place, code):
            yield code.at(*place, 1, message.replace("{}", _listed(sorted(names)), 1), _WAY_OUT)


def _listed(names: list[str]) -> str:
    shown = [f"`{name}`" for name in names]
    if len(shown) > _MOST_NAMES:
        shown[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} other files"]
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
