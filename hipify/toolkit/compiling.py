"""Compiles the converted copy of one source, as if the compiler had read the original."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory, write_atomically
from hipify.toolkit.command_line import CommandLine, Source
from hipify.toolkit.copies import ConvertedCopy
from hipify.toolkit.dependencies import read_rule, write_rule
from hipify.toolkit.findings import report
from hipify.toolkit.steps import Retry, Steps

# hipError_t is [[nodiscard]] and cudaError_t is not, and nvcc lets braces narrow a value.
_AS_LENIENT_AS_NVCC = ("-Wno-unused-value", "-Wno-unused-result", "-Wno-narrowing")
# nvcc overlooks such a name in a template that nothing instantiates. clang's mode for that also
# changes how names are found, so it serves only where the standard one fails.
_FOR_UNUSED_TEMPLATES = Retry("use of undeclared identifier", ("-fdelayed-template-parsing",))


@contextmanager
def converted_copy(line: CommandLine, source: Source, release: str) -> Iterator[ConvertedCopy]:
    """`release` is that of the ROCm which compiles."""
    if not source.path.is_file():
        raise HipifyError(f"{source.path}: no such file")
    with ExitStack() as cleanup:
        try:
            copy = ConvertedCopy(line, source, release, Path(cache_directory(), "nvcc"))
        except (HipifyError, OSError):
            # The cache may be full or read-only. Any other fault shows again.
            scratch = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="hipify-nvcc-"))
            copy = ConvertedCopy(line, source, release, Path(scratch, "nvcc"))
        yield copy


def compile_copy(
    compiler: Sequence[str],
    line: CommandLine,
    source: Source,
    copy: ConvertedCopy,
    output: str | None,
    steps: Steps,
) -> None:
    host_pass = ["--offload-host-only"] if source.language == "hip" else []
    _follow_computed_includes([*compiler, *host_pass], copy, steps)
    command = [*compiler, *copy.arguments, *_AS_LENIENT_AS_NVCC]
    if source.language == "hip":
        command.append("-fgpu-defer-diag")  # nvcc's host pass does not look into kernels.
    report(copy.diagnostics, command, steps)
    if not any("-color" in flag for flag in line.flags):
        command += steps.colour_flags
    lists_only = line.phase in ("-M", "-MM")
    if lists_only or line.phase == "-E":
        command += host_pass
    if not lists_only:
        command += [line.phase, *(["-o", output] if output else [])]
    wanted = [line.phase] if lists_only else [f for f in line.dependency_flags if f != "-MP"]
    retry = _FOR_UNUSED_TEMPLATES if source.language == "hip" else None
    if not wanted:
        steps.run(command, retry)
        return

    object_name = source.path.with_suffix(".o").name if lists_only or not output else output
    targets = line.dependency_targets or ["-MQ", object_name]
    with tempfile.TemporaryDirectory(prefix="hipify-nvcc-") as scratch:
        listing = Path(scratch, "rule.d")
        steps.run([*command, *wanted, *targets, "-MF", str(listing)], retry)
        if not listing.exists():  # clang lists only in its host pass, and `-ptx` has none.
            listing_only = "-MM" if "-MMD" in wanted else "-M"
            steps.run(
                [
                    *compiler,
                    *copy.arguments,
                    *host_pass,
                    listing_only,
                    *targets,
                    "-MF",
                    str(listing),
                ]
            )
        written_targets, files = read_rule(os.fsdecode(listing.read_bytes()))
    rule = write_rule(written_targets, copy.originals(files), phony="-MP" in line.dependency_flags)
    default = output if lists_only else os.path.splitext(object_name)[0] + ".d"
    destination = line.dependency_file or default
    if destination in (None, "-"):
        steps.console.write(rule)
    else:
        write_atomically(Path(destination), os.fsencode(rule))


def _follow_computed_includes(compiler: Sequence[str], copy: ConvertedCopy, steps: Steps) -> None:
    """Or the compiler would read those headers unconverted, and might not even complain."""
    while folders := copy.folders_with_computed_includes():
        beside = [word for folder in folders for word in ("-iquote", folder)]
        rule = steps.ask([*compiler, *copy.arguments, *beside, "-M", "-MG"]).stdout
        if not (headers := copy.unconverted(read_rule(os.fsdecode(rule))[1], folders)):
            return
        copy.add(headers)
