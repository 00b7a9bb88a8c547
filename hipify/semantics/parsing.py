"""What clang is given for a translation unit, and which attempt at it is kept."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hipify.semantics.branches import taking
from hipify.semantics.file import File
from hipify.semantics.installed import opening_includes, package_folders
from hipify.semantics.parse import ClangError, Parse
from hipify.semantics.prelude import Opening
from hipify.semantics.pruning import pruned_texts
from hipify.semantics.setup import Flags
from hipify.semantics.stand_ins import (
    STAND_INS,
    StandIns,
    header_stubs,
    is_described,
    stand_ins_for,
    toolkit_stubs,
)
from hipify.semantics.system import (
    NOT_FOUND,
    hides_standard_header,
    missing_headers,
    paths_consulted,
    system_folders,
)
from hipify.semantics.workspace import Workspace
from hipify.syntax.conditionals import Branch
from hipify.tables import Tables

_RECORD_PREPROCESSING, _INCOMPLETE = 0x01, 0x02
_STUBS = "/hipify/include"
_OF_CPP_20 = frozenset({"concept", "requires", "consteval", "constinit", "<=>", "span", "ranges"})
_NEEDS_CPP_20 = re.compile(r"in namespace 'std'|'auto' not allowed|C\+\+20")
_CPP_20_OR_LATER = re.compile(r"(c|gnu)\+\+2\w")
# How many tokens may lie between a word of C++20 and the error that it causes.
_NEARBY = 4


class Input(NamedTuple):
    main: File
    files: Mapping[str, File]
    # The files that the parse is for. The others keep only the functions that these may call.
    subjects: frozenset[File]
    flags: Flags
    # Whether some of the headers that `main` reaches are left out.
    is_reduced: bool
    # The paths of all those headers.
    paths: tuple[str, ...]
    is_outline: bool
    # As `-include` takes them.
    forced_includes: tuple[str, ...]
    standard: str
    stand_ins: StandIns = StandIns()


class Attempt(NamedTuple):
    given: Input
    parse: Parse
    # Those that stand-in declarations would hide are still among them.
    errors: list[ClangError]


def input_for(
    workspace: Workspace, main: File, subjects: Sequence[File], flags: Flags, is_outline: bool
) -> Input:
    view = workspace.view_from(main, flags, also=subjects)
    files = {file.source.path: file for file in (*view.headers, main, *subjects)}
    forced = workspace.forced_includes(main, flags)
    tables = workspace.setup.tables
    return Input(
        main,
        files,
        frozenset(subjects),
        flags,
        view.is_reduced,
        view.paths,
        is_outline,
        tuple(name for name in forced if forced[name] or not is_described(name, tables)),
        "c++20" if _CPP_20_OR_LATER.fullmatch(flags.standard) else "c++17",
    )


def best_attempt(workspace: Workspace, given: Input) -> Attempt:
    """In the standard that suits the code, with stand-ins for what is missing. Close its parse."""
    best = parse(workspace, given)
    if not given.flags.standard and _may_be_cpp_20(given, best.errors):
        newer = given._replace(standard="c++20")
        other = parse(workspace, newer)
        if _trouble(given, other) < _trouble(given, best):
            given, best, other = newer, other, best
        best.consulted |= other.consulted
        other.close()
    errors = best.errors
    if (stand_ins := stand_ins_for(errors)) != StandIns():
        given, consulted = given._replace(stand_ins=stand_ins), best.consulted
        best.close()
        best = parse(workspace, given)
        best.consulted |= consulted
        if not stand_ins.declarations:
            errors = best.errors
    return Attempt(given, best, errors)


def _trouble(given: Input, attempt: Parse) -> int:
    return sum(error.is_in(given.subjects) for error in attempt.errors)


def _may_be_cpp_20(given: Input, errors: list[ClangError]) -> bool:
    if not any(error.is_in(given.subjects) for error in errors):
        return False
    if all(_OF_CPP_20.isdisjoint(file.source.words) for file in given.files.values()):
        return False
    for message, _, token, _ in errors:
        nearby = (
            token.at(max(token.first - _NEARBY, 0), token.last + _NEARBY).words if token else ()
        )
        if _NEEDS_CPP_20.search(message) or not _OF_CPP_20.isdisjoint(nearby):
            return True
    return False


def parse(
    workspace: Workspace,
    given: Input,
    branches: Mapping[File, list[Branch]] | None = None,
    further_flags: Sequence[str] = (),
) -> Parse:
    """`branches` are taken, whatever their conditions say."""
    files, tables = given.files, workspace.setup.tables
    search = _search_path(files, given.flags)
    definitions = [f"-D{name}={value}" for name, value in given.flags.defines]
    stubs, opening = header_stubs(files.values(), tables), None
    if package_folders(search):
        stubs |= toolkit_stubs(tables)
        opening = _opening(given, search, definitions, toolkit_stubs(tables))
    prelude = workspace.parser.preludes.get(given.standard, given.is_outline, opening)
    texts = {
        file: taking(
            file,
            file.including_only(files.keys()) if given.is_reduced else file.parsable,
            (branches or {}).get(file, ()),
        )
        for file in files.values()
    }
    stubs[STAND_INS] = given.stand_ins.text(files.values(), tables)
    contents = {
        **prelude.contents,
        **_by_path(stubs),
        **pruned_texts(texts, given.subjects, given.is_outline),
    }
    flags = [*prelude.flags, *_search_flags(given, search), f"-I{_STUBS}", *definitions]
    if given.main.suffix == ".c":
        flags += ["-Drestrict=__restrict", "-D_Bool=bool"]
    flags += [*further_flags, "-include", f"{_STUBS}/{STAND_INS}"]
    for name in given.forced_includes:
        flags += ["-include", name]
    options = _RECORD_PREPROCESSING
    if not any(map(_needs_last_checks, files.values())):
        options |= _INCOMPLETE
    unit = workspace.parser.parse(given.main.source.path, flags, contents, options)

    result = Parse(unit, files, given.is_outline)
    read = {path: os.path.normpath(path) for path in unit.files_read()}
    result.files_read = {files[path] for path in read.values() if path in files}
    from_disk = (path for path, normal in read.items() if normal not in contents)
    paths = paths_consulted(from_disk, _names_sought(result), [*search, *system_folders()])
    result.consulted = {frozenset(prelude.inputs), frozenset(paths)}
    earlier = [ClangError(message, None, None, ()) for message in prelude.errors]
    result.errors = [
        error for error in (*earlier, *result.errors) if not _misses_toolkit(error, tables)
    ]
    return result


def _by_path(stubs: Mapping[str, str]) -> dict[str, bytes]:
    return {f"{_STUBS}/{name}": text.encode() for name, text in stubs.items()}


def _opening(
    given: Input, search: list[str], definitions: list[str], stubs: Mapping[str, str]
) -> Opening | None:
    if given.forced_includes or not (names := opening_includes(given.main, given.files, search)):
        return None
    # The folders that were only guessed are left out, so that all files share the result.
    folders = [*(folder for folder in search if folder in given.flags.include_dirs), _STUBS]
    return Opening(["cuda_runtime.h", *names], folders, definitions, _by_path(stubs))


def _misses_toolkit(error: ClangError, tables: Tables) -> bool:
    """A header outside the project has asked for one in a folder such as `thrust/`."""
    missing = NOT_FOUND.match(error.message) if error.place is None else None
    return missing is not None and is_described(missing[1], tables)


def _names_sought(result: Parse) -> Iterator[str]:
    for file in result.files.values():
        yield from (line.include.name for line in file.foreign_includes)
    yield from missing_headers(error.message for error in result.errors)


def _needs_last_checks(file: File) -> bool:
    """A complete parse ends with 15 ms for functions of both sides and for virtual members."""
    words = file.source.words
    has_virtual_templates = {"virtual", "template"} <= words and file.uses_cuda
    return "__host__" in words or "constexpr" in words or has_virtual_templates


def _search_path(files: Mapping[str, File], flags: Flags) -> list[str]:
    """The folders where the project's headers were found. The toolkit's never is one."""
    folders = set[str]().union(*(file.search_folders for file in files.values()))
    given = [
        folder for folder in flags.include_dirs if not os.path.exists(f"{folder}/driver_types.h")
    ]
    return [*given, *sorted(folders.difference(given))]


def _search_flags(given: Input, search: list[str]) -> Iterator[str]:
    """A folder that was only guessed must not hide the system's `<math.h>` with its own."""
    for folder in search:
        yield f"-iquote{folder}"
        if folder in given.flags.include_dirs or not hides_standard_header(folder):
            yield f"-I{folder}"
        else:
            yield f"-idirafter{folder}"
