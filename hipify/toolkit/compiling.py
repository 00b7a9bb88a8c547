"""Compiles the converted copy of one source, as if the compiler had read the original."""

import os
import re
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.eviction import forget_unused
from hipify.base.files import cache_directory, write_atomically
from hipify.base.store import digest_of
from hipify.diagnostics import Diagnostic
from hipify.project.mirror import mirror, mirrored
from hipify.settings import NEWEST_ROCM, for_release, nearest_settings
from hipify.toolkit.command_line import CommandLine, Source
from hipify.toolkit.dependencies import read_rule, write_rule
from hipify.toolkit.search import project_search
from hipify.toolkit.steps import StepFailed, Steps

# hipError_t is [[nodiscard]] and cudaError_t is not, and nvcc lets braces narrow a value.
_AS_LENIENT_AS_NVCC = ("-Wno-unused-value", "-Wno-unused-result", "-Wno-narrowing")
_LINE_MARKER = re.compile(r'# (\d+) "(.*)"')
_CONDITIONAL = re.compile(rb"\s*#\s*(if|el|endif)")


def compile_source(
    compiler: Sequence[str],
    line: CommandLine,
    source: Source,
    output: str | None,
    steps: Steps,
    release: str = NEWEST_ROCM,
) -> None:
    """`release` is that of the ROCm which compiles."""
    if steps.is_dry_run:
        steps.run([*compiler, *line.flags, line.phase, str(source.path), "-o", output or "-"])
        return
    if not source.path.is_file():
        raise HipifyError(f"{source.path}: no such file")
    with ExitStack() as cleanup:
        try:
            copy = _Copy(line, source, release, Path(cache_directory(), "nvcc"))
        except (HipifyError, OSError):
            # The cache may be full or read-only. Any other fault shows again.
            scratch = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="hipify-nvcc-"))
            copy = _Copy(line, source, release, Path(scratch))
        _compile_copy(compiler, line, source, copy, output, steps)


def _compile_copy(
    compiler: Sequence[str],
    line: CommandLine,
    source: Source,
    copy: "_Copy",
    output: str | None,
    steps: Steps,
) -> None:
    command = [*compiler, *copy.arguments]
    _report(copy.diagnostics, command, steps)
    lists_only = line.phase in ("-M", "-MM")
    if lists_only or line.phase == "-E":
        command += ["--offload-host-only"] * (source.language == "hip")
    if not lists_only:
        command += [line.phase, *(["-o", output] if output else [])]
    wanted = [line.phase] if lists_only else [f for f in line.dependency_flags if f != "-MP"]
    if not wanted:
        steps.run(command)
        return

    object_name = source.path.with_suffix(".o").name if lists_only or not output else output
    targets = line.dependency_targets or ["-MQ", object_name]
    with tempfile.TemporaryDirectory(prefix="hipify-nvcc-") as scratch:
        listing = Path(scratch, "rule.d")
        steps.run([*command, *wanted, *targets, "-MF", str(listing)])
        written_targets, files = read_rule(os.fsdecode(listing.read_bytes()))
    rule = write_rule(written_targets, copy.originals(files), phony="-MP" in line.dependency_flags)
    default = output if lists_only else os.path.splitext(object_name)[0] + ".d"
    destination = line.dependency_file or default
    if destination in (None, "-"):
        steps.console.write(rule)
    else:
        write_atomically(Path(destination), os.fsencode(rule))


class _Copy:
    """A source and its headers, converted into a folder below `copies` that is theirs alone."""

    def __init__(self, line: CommandLine, source: Source, release: str, copies: Path) -> None:
        self._source = source
        self._search = project_search(line.search)
        own, settings_file = nearest_settings(source.path.parent)
        self._shaped_by = [*map(str, own.tables), *filter(None, [settings_file])]
        folders = [os.path.abspath(folder) for _, folder in self._search]
        self._settings = for_release(own, release)._replace(
            include_dirs=(*folders, *own.include_dirs),
            defines=(*line.defines, *own.defines),
            jobs=1,
        )
        identity = digest_of(source.path.absolute(), line.forced_includes, self._settings)
        self._directory = copies / identity
        _mark_as_used(self._directory)
        forced = {name: _find(name, folders) for name in line.forced_includes}
        sources = [str(source.path), *filter(None, forced.values())]
        self._files = mirror(sources, self._directory, self._settings)
        self.diagnostics = [each for file in self._files for each in file.diagnostics]

        outputs = {file.source: file.output for file in self._files}
        self.arguments = [*line.flags, *_AS_LENIENT_AS_NVCC, "-iquote", str(source.path.parent)]
        for option, folder in self._search:
            self.arguments += [option, str(mirrored(folder, self._directory)), option, str(folder)]
        for name, path in forced.items():
            self.arguments += ["-include", outputs[path] if path else name]
        if not source.path.is_absolute():
            # The copy names the original by its absolute path, and __FILE__ should be as given.
            self.arguments.append(f"-fmacro-prefix-map={os.getcwd()}/=")
        self.arguments += ["-x", source.language, self._files[0].output]

    def originals(self, read: Sequence[str]) -> list[str]:
        """The files behind those that the compiler read, and the others that shaped them."""
        # The compiler lists only what its host pass included, so all converted headers are added.
        converted = [self._as_given(file.source) for file in self._files]
        others = [name for name in read if not name.startswith(f"{self._directory}/")]
        return [*converted, *self._shaped_by, *others]

    def _as_given(self, path: str) -> str:
        return path if self._source.path.is_absolute() else os.path.relpath(path)


def _mark_as_used(directory: Path) -> None:
    """Each new folder is the occasion to remove those that no recent build has needed."""
    try:
        os.utime(directory)
    except FileNotFoundError:
        forget_unused(directory.parent)


def _find(name: str, folders: Sequence[str]) -> str | None:
    candidates = (os.path.abspath(os.path.join(folder, name)) for folder in (".", *folders))
    return next(filter(os.path.isfile, candidates), None)


def _report(diagnostics: list[Diagnostic], command: Sequence[str], steps: Steps) -> None:
    """Conversion reads every branch of a file, but only those in this build may stop it."""
    findings = [each for each in diagnostics if each.severity != "note"]
    if any(each.severity == "error" for each in findings):
        preprocessed = steps.ask([*command, "-E", "-dD", "-dI"])
        if preprocessed.returncode == 0:
            compiled = _lines_with_code(os.fsdecode(preprocessed.stdout))
            findings = [each for each in findings if not _is_skipped(each, compiled)]
    for finding in findings:
        steps.console.show(finding)
    if any(each.severity == "error" for each in findings):
        raise StepFailed(1)


def _lines_with_code(preprocessed: str) -> dict[str, set[int]]:
    files: dict[str, set[int]] = {}
    lines: set[int] = set()
    number = 0
    for text in preprocessed.split("\n"):
        if marker := _LINE_MARKER.match(text):
            lines, number = files.setdefault(marker[2], set()), int(marker[1])
            continue
        if text.strip():
            lines.add(number)
        number += 1
    return files


def _is_skipped(diagnostic: Diagnostic, compiled: dict[str, set[int]]) -> bool:
    """Whether nothing was compiled between the diagnostic and the start of its branch."""
    if diagnostic.file not in compiled:
        # A name with escapes in it is spelled otherwise in the preprocessor's output.
        return diagnostic.file.isascii() and not re.search(r'["\\]', diagnostic.file)
    lines = Path(diagnostic.file).read_bytes().splitlines()[: diagnostic.line]
    depth = 0
    for number in range(len(lines), 0, -1):
        if number in compiled[diagnostic.file]:
            return False
        directive = _CONDITIONAL.match(lines[number - 1]) if number < len(lines) else None
        if directive and depth == 0 and directive[1] != b"endif":
            return True
        depth += {b"endif": 1, b"if": -1}.get(directive[1], 0) if directive else 0
    return False
