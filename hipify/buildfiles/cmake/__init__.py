"""Converts a CMake file.

Little is rewritten. The generated module supplies CUDA's targets, variables and Find modules, and
translates what CMake has evaluated.
"""

from collections.abc import Callable, Iterator

from hipify.buildfiles.cmake import languages, visibility
from hipify.buildfiles.cmake.checks import check
from hipify.buildfiles.cmake.dual import dual_edits, is_settled
from hipify.buildfiles.cmake.entry import include_module
from hipify.buildfiles.cmake.file import Change, CMakeFile
from hipify.buildfiles.cmake.generated import is_generated
from hipify.buildfiles.cmake.package_config import convert_package_config
from hipify.buildfiles.cmake.paths import convert_paths
from hipify.buildfiles.cmake.syntax import CMakeSyntaxError, Command, parse
from hipify.buildfiles.cmake.uses import is_package_config
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.problems import UNREADABLE, BuildProblem
from hipify.rules.findings import Edit

_RULES: dict[str, Callable[[CMakeFile, Command], None]] = {
    "add_definitions": visibility.expose_folder_options,
    "add_library": visibility.expose_imported_target,
    "check_compiler_flag": languages.convert_check,
    "check_language": languages.convert_check,
    "check_linker_flag": languages.convert_check,
    "check_source_compiles": languages.convert_check,
    "check_source_runs": languages.convert_check,
    "enable_language": languages.convert_languages,
    "get_property": languages.convert_language_list,
    "project": languages.convert_languages,
    "set": visibility.keep_find_modules,
    "set_property": languages.rename_language_property,
    "set_source_files_properties": languages.rename_language_property,
    "set_target_properties": languages.rename_language_property,
    "try_compile": languages.convert_probe,
    "try_run": languages.convert_probe,
}


def convert(text: str, context: BuildContext) -> tuple[str, list[BuildProblem]]:
    if is_generated(text):
        return text, []
    try:
        file = CMakeFile(text, parse(text), context)
    except CMakeSyntaxError as error:
        return text, [BuildProblem(UNREADABLE, str(error), "Correct the syntax", error.offset)]
    _plan_changes(file)
    edits_for = dual_edits if context.settings.dual else _plain_edits
    edits = [edit for item in file.changes.items() for edit in edits_for(file, *item)]
    return file.edited(edits), file.problems


def _plan_changes(file: CMakeFile) -> None:
    is_dual = file.context.settings.dual
    commands = [command for command in file.commands if not (is_dual and is_settled(command))]
    if is_package_config(file.context.path, file.context.cmake_texts):
        for command in commands:
            convert_package_config(file, command)
    elif not visibility.bypass_copied_find_module(file):
        for command in commands:
            check(file, command)
            visibility.keep_module_path_one_folder(file, command)
            languages.rename_features(file, command)
            if rule := _RULES.get(command.name):
                rule(file, command)
        convert_paths(file, commands)
        include_module(file)


def _plain_edits(file: CMakeFile, command: Command, change: Change) -> Iterator[Edit]:
    new_line = file.newline + command.indent
    if change.before:
        yield Edit(command.start, command.start, (new_line.join([*change.before, ""]),))
    yield from change.edits
    if change.after:
        end = command.end_with_comment
        yield Edit(end, end, (new_line.join(["", *change.after]),))
