"""Converts a compilation database, so that editors and analysers follow the port."""

import json
import re
import shlex
from pathlib import PurePath

from hipify.buildfiles import paths
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.flags import translate_command
from hipify.buildfiles.problems import UNREADABLE, BuildProblem
from hipify.buildfiles.shell import PLATFORM_FLAG

_STRING = r'"(?:[^"\\]|\\.)*"'
# Matching every string keeps the search in step, so a key is never found inside a value.
_FIELD = re.compile(
    rf'"(?P<key>command|arguments|file|output)"\s*:\s*'
    rf"(?P<value>{_STRING}|\[(?:\s*{_STRING}\s*,?)*\s*\])|{_STRING}"
)


def convert(text: str, context: BuildContext) -> tuple[str, list[BuildProblem]]:
    try:
        json.loads(text)
    except (ValueError, RecursionError) as error:
        message = f"this is not JSON: {getattr(error, 'msg', 'it is nested too deeply')}"
        return text, [
            BuildProblem(UNREADABLE, message, "Generate it again", getattr(error, "pos", 0))
        ]
    problems: list[BuildProblem] = []

    def convert_field(field: re.Match[str]) -> str:
        if field["key"] is None:
            return field[0]
        old = json.loads(field["value"])
        try:
            new, found = _convert_value(field["key"], old, context)
        except ValueError as error:
            new, found = (
                old,
                [BuildProblem(UNREADABLE, f"bad command: {error}", "Generate it again")],
            )
        problems.extend(problem.at(field.start()) for problem in found)
        if new == old:
            return field[0]
        return text[field.start() : field.start("value")] + _dump(new, like=field["value"])

    return _FIELD.sub(convert_field, text), problems


def _convert_value(
    key: str, value: str | list[str], context: BuildContext
) -> tuple[str | list[str], list[BuildProblem]]:
    if isinstance(value, list):
        return _convert_command(value, context)
    if key != "command":
        return paths.Sources(context).renamed(value), []
    old = shlex.split(value)
    new, problems = _convert_command(old, context)
    return value if new == old else shlex.join(new), problems


def _convert_command(
    words: list[str], context: BuildContext
) -> tuple[list[str], list[BuildProblem]]:
    compiler = next((word for word in words[:2] if PurePath(word).stem == "nvcc"), None)
    words, problems = translate_command(
        words, for_nvcc=compiler is not None, architectures=context.settings.arch
    )
    converted: list[str] = []
    sources = paths.Sources(context)
    for word in words:
        if word == compiler:
            converted.append("hipcc")
        elif paths.TOOLKIT_FOLDER.search(word) and "/include" in word:
            if converted[-1:] in (["-I"], ["-isystem"]):
                converted.pop()
            converted += ["-I/opt/rocm/include", PLATFORM_FLAG]
        else:
            converted.append(
                word if word.startswith("-D") and " " in word else sources.renamed(word)
            )
    return converted, problems


def _dump(value: str | list[str], like: str) -> str:
    """Write a value in the layout of the one it replaces."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii="\\u" in like)
    inner = like[1:-1]
    opening = inner[: len(inner) - len(inner.lstrip())]
    closing = inner[len(inner.rstrip()) :]
    items = f",{opening or ' '}".join(_dump(item, like) for item in value)
    return f"[{opening}{items}{closing}]"
