"""Keeps what a compile made, for a later build with the same command and the same files.

This is all that one build inherits from another, so nothing stale can be in it.
"""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from zipfile import BadZipFile, ZipFile

from hipify.base.files import read_bytes, replacing
from hipify.base.store import digest_of, file_digest, stamp
from hipify.configure.interception.calls import Call, dependency_file_of, outputs_of
from hipify.configure.interception.session import Session
from hipify.toolkit.command_line import CommandLine
from hipify.toolkit.dependencies import read_rule

_READ_BY_COMPILERS = re.compile(r"CPATH|\w*(INCLUDE|LIBRARY|COMPILER)_PATH|(HIP|ROCM|CCC|GCC)_\w+")
# With these a compiler reads or writes files that it does not list.
_UNLISTED_FILES = re.compile(
    r"-(-?save-temps|-coverage|-config|gsplit-dwarf|specs|include-pch|Wp,|B)"
    r"|-f(profile|test-coverage|module|plugin|stack-usage|time-trace|sanitize-\w*list)"
)
_EMBEDS_A_FILE = re.compile(rb"\.incbin|#\s*embed")
_INPUTS = "inputs"


def compile_or_reuse(session: Session, call: Call, line: CommandLine, command: list[str]) -> int:
    """Returns the compiler's status."""
    if not _is_repeatable(session, call, line):
        return _status(subprocess.run(command))
    variables = sorted(pair for pair in os.environ.items() if _READ_BY_COMPILERS.fullmatch(pair[0]))
    compiler = (session.toolchain, stamp(call.program), variables, session.hip_flags)
    # A temporary object has a new name each time.
    is_temporary = (line.output or "").startswith(f"{session.temporaries}/")
    words = [word for word in call.arguments if word != line.output or not is_temporary]
    entry = f"{session.cache}/{digest_of(compiler, call.program, words, call.folder)}"
    outputs = [*outputs_of(line), *filter(None, [dependency_file_of(line)])]
    if _restore(session, entry, outputs):
        return 0
    status, headers = _compile(session, line, command)
    if status == 0 and headers is not None:
        with suppress(OSError):
            _keep(session, entry, outputs, call, line, headers)
    return status


def _is_repeatable(session: Session, call: Call, line: CommandLine) -> bool:
    # A compiler does not list what lies behind a precompiled header.
    has_precompiled = f"{session.scratch}/has-precompiled-headers"
    if any(source.language.endswith("-header") for source in line.sources):
        open(has_precompiled, "w").close()
    if os.path.exists(has_precompiled) or any(map(_UNLISTED_FILES.match, call.arguments)):
        return False
    if line.output in ("-", os.devnull) or "-" in line.inputs.values():
        return False
    return len(line.sources) == 1 or not line.dependency_flags


def _compile(
    session: Session, line: CommandLine, command: list[str]
) -> tuple[int, list[str] | None]:
    """The status, and the headers that were read, if the compiler has said."""
    with tempfile.TemporaryDirectory(dir=session.temporaries) as folder:
        by_clang, by_gcc = f"{folder}/headers", f"{folder}/rules"
        variables = {
            # Unlike a dependency file, this covers the passes for the GPU.
            "CC_PRINT_HEADERS": "1",
            "CC_PRINT_HEADERS_FILE": by_clang,
            "SUNPRO_DEPENDENCIES": f"{by_gcc} target",
        }
        # GCC obeys its variable only where the build asks for no rule, and -MMD omits headers.
        command = ["-MD" if word == "-MMD" else word for word in command]
        status = _status(subprocess.run(command, env=os.environ | variables))
        if os.path.exists(by_clang):
            names = os.fsdecode(read_bytes(by_clang)).splitlines()
            return status, [re.sub(r'\\(["\\])', r"\1", name) for name in names]
        rules = dependency_file_of(line) if "-MD" in command else by_gcc
        if not rules or not os.path.exists(rules):
            return status, None
        return status, [name.removesuffix(":") for name in read_rule(_text_of(rules))[1]]


def _keep(
    session: Session,
    entry: str,
    outputs: Sequence[str],
    call: Call,
    line: CommandLine,
    headers: Iterable[str],
) -> None:
    from hipify.semantics.system import paths_consulted

    # Not normalised, since `..` may follow a symbolic link.
    names = {*headers, *(str(source.path) for source in line.sources)}
    read = {os.path.join(call.folder, name) for name in names}
    own = [path for path in read if path.startswith(f"{session.scratch}/") and os.path.isfile(path)]
    if any(_EMBEDS_A_FILE.search(read_bytes(path)) for path in own):
        return
    # A header that appears in one of these could take the place of one that was read.
    search = {os.path.join(call.folder, folder) for _, folder in line.search}
    search |= {call.folder, *map(os.path.dirname, own)}
    installed = (path.rpartition("/include/")[2] for path in read if "/include/" in path)
    paths = paths_consulted(read, installed, sorted(search))
    with replacing(entry) as stream, ZipFile(stream, "w") as archive:
        archive.writestr(_INPUTS, json.dumps({path: _state(session, path) for path in paths}))
        for index, output in enumerate(outputs):
            archive.write(output, str(index))


def _restore(session: Session, entry: str, outputs: Sequence[str]) -> bool:
    with suppress(OSError, BadZipFile, KeyError), ZipFile(entry) as archive:
        inputs = json.loads(archive.read(_INPUTS))
        if any(_state(session, path) != state for path, state in inputs.items()):
            return False
        for index, output in enumerate(outputs):
            data = archive.read(str(index))
            with open(output, "wb") as file:  # It fails, as the compiler would, without its folder.
                file.write(data)
        os.utime(entry)
        return True
    return False


def _state(session: Session, path: str) -> str:
    """The project's files are new in each build, so only their contents count."""
    if os.path.isdir(path):
        return "folder"
    is_own = path.startswith(f"{session.scratch}/") and os.path.isfile(path)
    return file_digest(path) if is_own else stamp(path)


def _text_of(path: str) -> str:
    return os.fsdecode(read_bytes(path))


def _status(finished: subprocess.CompletedProcess[bytes]) -> int:
    return finished.returncode if finished.returncode >= 0 else 128 - finished.returncode
