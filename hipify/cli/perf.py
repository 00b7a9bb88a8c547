"""Show what each kernel costs on each GPU, and what to change.

The figures are the compiler's, and counts from a run on the software device. None is a time.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from hipify.base.files import write_atomically
from hipify.cli.options import add_conversion_options, settings_from
from hipify.cli.outputs import PROFILES, require_replaceable
from hipify.cli.verify import add_program_options, clean_up_on_signals, toolchain_for
from hipify.perf.formats import as_json, as_text
from hipify.perf.measuring import measure
from hipify.verify.discovery import NoProgram, find_programs
from hipify.verify.program import Program
from hipify.verify.verifier import Options


def configure(parser: argparse.ArgumentParser) -> None:
    add_program_options(parser)
    output = parser.add_argument_group("output")
    output.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    output.add_argument("--json", type=Path, metavar="FILE", help="also write JSON to FILE")
    output.add_argument("-v", "--verbose", action="store_true", help="show every kernel and line")
    add_conversion_options(parser)


def run(arguments: argparse.Namespace) -> int:
    clean_up_on_signals()
    if arguments.json:
        require_replaceable(arguments.json, PROFILES)
    programs = list(_programs(arguments))
    settings, toolchain = settings_from(arguments, arguments.paths), toolchain_for(arguments.rocm)
    options = Options(
        run=arguments.stage == "run",
        architectures=tuple(settings.arch),
        standard=arguments.std,
        timeout=arguments.timeout,
        jobs=settings.jobs,
        cache=settings.cache,
    )
    profiles = measure(programs, toolchain, options)
    document = as_json(profiles, str(toolchain))
    print(document if arguments.format == "json" else as_text(profiles, arguments.verbose), end="")
    if arguments.json:
        write_atomically(arguments.json.resolve(), document.encode())
    return int(any(profile.error for profile in profiles))


def _programs(arguments: argparse.Namespace) -> Iterator[Program]:
    """A library has no `main`, so each of its CUDA files stands by itself."""

    def found_in(paths: list[Path]) -> list[Program]:
        return find_programs(paths, lambda folder: settings_from(arguments, [folder]))

    try:
        yield from found_in(arguments.paths)
    except NoProgram:
        sources = sorted(source for path in arguments.paths for source in path.rglob("*.cu"))
        if not sources:
            raise
        yield from found_in(sources)
