"""Converts a Meson file, whether it calls nvcc itself or uses Meson's language for CUDA.

Meson has no language for HIP, so a generator compiles the `.cu` files. The generated
`meson_hip.py` gives each the options and folders that Meson has worked out for its target.
"""

import os
import re
from collections.abc import Iterator, Mapping

from hipify.buildfiles import names
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import newline_of
from hipify.buildfiles.hip_clang import HIP_CLANG
from hipify.buildfiles.meson import arms, language, set_up, sources, toolkit
from hipify.buildfiles.meson.file import MesonFile
from hipify.buildfiles.meson.options import convert_options
from hipify.buildfiles.meson.project import Project, files_of_project, project_call
from hipify.buildfiles.meson.syntax import MesonSyntaxError, Node, parse
from hipify.buildfiles.problems import LTO_IS_OFF, UNREADABLE, BuildProblem, uncertain
from hipify.rewrite.edits import Replacement, apply, flatten, settle
from hipify.rules.findings import Fix

_OPTIONS_FILES = ("meson.options", "meson_options.txt")


def convert(text: str, context: BuildContext) -> tuple[str, list[BuildProblem]]:
    try:
        file = _read(text, context)
    except MesonSyntaxError as error:
        return text, [BuildProblem(UNREADABLE, str(error), "Correct the syntax", error.offset)]
    if os.path.basename(context.path) in _OPTIONS_FILES:
        return _convert_options_file(file), file.problems
    if not _uses_cuda(file.project):
        # It may be a part of what is linked.
        if context.libraries and not context.settings.dual:
            _switch_lto_off(file)
        return apply(text, flatten(text, file.edits)), file.problems
    if context.settings.dual:
        return _for_both_vendors(file)
    if top := project_call(file.statements):
        _convert_project_call(file, top)
    changes = [*_replacements(file), *_additions(file)]
    return apply(text, sorted(changes, key=lambda change: change[:2])), file.problems


def missing_options_files(converted: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """For each project that needs USE_HIP and has no such file, its path and text."""
    for path, text in converted.items():
        paths = [os.path.join(os.path.dirname(path), name) for name in _OPTIONS_FILES]
        is_top = os.path.basename(path) == "meson.build" and f"/{HIP_CLANG}" in text
        if is_top and converted.keys().isdisjoint(paths):
            yield paths[-1], arms.OPTION + newline_of(text)


def _read(text: str, context: BuildContext) -> MesonFile:
    statements = parse(text)
    files = files_of_project(context) | {context.path: statements}
    project = Project(statement for listed in files.values() for statement in listed)
    return MesonFile(text, statements, project, context)


def _uses_cuda(project: Project) -> bool:
    words = [*project.assigned, *(node.text.lower() for node in project.nodes)]
    return any(
        re.search(r"cuda|nvcc|\.cu$", word)
        or names.find_library(word)
        or names.is_unsupported_library(word)
        for word in words
    )


def _needs_generator(file: MesonFile) -> bool:
    context = file.context
    has_one = language.HELPER in file.project.assigned
    return context.meson_compiles_cuda or bool(context.hip_only_sources) or has_one


def _replacements(file: MesonFile) -> list[Replacement]:
    _switch_lto_off(file)
    convert_options(file)
    toolkit.convert_toolkit(file)
    if _needs_generator(file):
        language.convert_language(file)
        sources.convert_sources(file)
    fixes, collided = settle([Fix((edit,)) for edit in file.all_edits()])
    problem = uncertain("this needs two changes, and only one could be made")
    file.problems += (problem.at(edit.start) for edit in collided)
    kept = {part for fix in fixes for part in fix.parts}
    return flatten(file.text, (edit for edit in file.all_edits() if edit in kept))


def _convert_options_file(file: MesonFile) -> str:
    text = file.text
    if not file.context.settings.dual:
        toolkit.convert_toolkit(file)
        return apply(text, flatten(text, file.edits))
    has_option = any(
        call.items[0].string == "USE_HIP" for call in file.project.calls("option") if call.items
    )
    if has_option or not _uses_cuda(file.project):
        return text
    return text + _line_end(text) + arms.OPTION + newline_of(text)


def _convert_project_call(file: MesonFile, call: Node) -> None:
    language.drop_from_project(file, call, in_favour_of_cpp=True)
    defaults = call.keyword("default_options")
    language.remove_within(
        file, call, [node for node, _, _ in language.cuda_options(file, defaults)]
    )


def _switch_lto_off(file: MesonFile) -> None:
    for node in set_up.switches_for_lto(file.project.nodes):
        file.replace(node, file.text[node.start : node.end].replace("true", "false"))
        file.report(node, LTO_IS_OFF)


def _for_both_vendors(file: MesonFile) -> tuple[str, list[BuildProblem]]:
    moved = _language_moved(file)
    if moved:
        before, file = file, _read(apply(file.text, moved), file.context)
    text, top = file.text, project_call(file.statements)
    replacements = [edit for edit in _replacements(file) if not top or edit[0] > top.end]
    changes = [*arms.doubled(text, file.statements, replacements), *_additions(file)]
    problems = file.problems
    if moved:
        end, shift = before.statements[0].lines.end, len(text) - len(before.text)
        problems = [p.at(max(p.offset - shift, 0)) if p.offset > end else p for p in problems]
    return apply(text, sorted(changes, key=lambda change: change[:2])), problems


def _language_moved(file: MesonFile) -> list[Replacement]:
    """project() cannot test an option, so a statement of its own adds the language."""
    call = project_call(file.statements)
    if call:
        language.drop_from_project(file, call, in_favour_of_cpp=False)
    if not file.edits:
        return []
    at = file.statements[0].lines.end
    line = f"{_line_end(file.text[:at])}add_languages('cuda', native: false){newline_of(file.text)}"
    return [*flatten(file.text, file.edits), (at, at, line)]


def _additions(file: MesonFile) -> Iterator[Replacement]:
    """The lines after project(), and those at the end of that file."""
    call, text = project_call(file.statements), file.text
    if call is None or f"/{HIP_CLANG}" in text:
        return
    opening = list(set_up.for_host_code(file, call))
    blocks = {file.statements[0].lines.end: opening}
    if _needs_generator(file):
        opening += set_up.for_generator(file, call)
        blocks.setdefault(len(text), []).extend(set_up.AT_THE_END)
    newline = newline_of(text)
    for at, lines in blocks.items():
        block = "".join(line + newline for line in lines)
        block = arms.arms(block, "", "", newline) if file.context.settings.dual else newline + block
        yield at, at, _line_end(text[:at]) + block


def _line_end(text: str) -> str:
    """What a text lacks before another line can follow."""
    return "" if not text or text.endswith("\n") else newline_of(text)
