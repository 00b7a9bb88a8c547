"""Showing diagnostics, progress and the closing summary."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

from hipify.diagnostics import Diagnostic
from hipify.diagnostics.grouping import terminal_lines
from hipify.project.tree import Input, Tree
from hipify.syntax.languages import is_source

# Unreadable input, and output that could not be written.
_USAGE_CODES = frozenset({"HIP001", "HIP011"})
_FEWEST_FILES_FOR_A_BAR = 10


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=("text", "json", "sarif"),
        default="text",
        help="json and sarif go to stdout, unless converted text does",
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="print errors only")


def show_diagnostics(
    diagnostics: Sequence[Diagnostic], arguments: argparse.Namespace, documents: TextIO
) -> int:
    """Returns the exit status that they call for."""
    shown = [diagnostic._replace(file=short_path(diagnostic.file)) for diagnostic in diagnostics]
    if arguments.quiet:
        shown = [diagnostic for diagnostic in shown if diagnostic.severity == "error"]
    if arguments.format == "text":
        sys.stderr.write("".join(f"{line}\n" for line in terminal_lines(shown)))
    else:
        from hipify.report.formats import FORMATS

        print(FORMATS[arguments.format](shown), file=documents)
    if any(diagnostic.code in _USAGE_CODES for diagnostic in diagnostics):
        return 2
    return int(any(diagnostic.severity == "error" for diagnostic in diagnostics))


def show_summary(
    work: str, tree: Tree, diagnostics: Sequence[Diagnostic], arguments: argparse.Namespace
) -> None:
    if arguments.quiet or arguments.format != "text":
        return
    severities = Counter(diagnostic.severity for diagnostic in diagnostics)
    optional = sum(
        diagnostic.severity == "error" and bool(diagnostic.option) for diagnostic in diagnostics
    )
    errors = counted(severities["error"], "error")
    if optional:
        errors += f" ({optional} in optional code)"
    counts = f"{errors}, {counted(severities['warning'], 'warning')}"
    hint = " `hipify explain CODE` says more." if diagnostics else ""
    partly = sum(file.conversion.is_partly_parsed for file in tree.files if file.conversion)
    if partly:
        were = "was" if partly == 1 else "were"
        counts += f". {counted(partly, 'file')} {were} only partly parsed, so more may be wrong"
    print(f"{work}: {counts}.{hint}", file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def short_path(path: str) -> str:
    return path.removeprefix(os.getcwd().rstrip("/") + "/")


@contextmanager
def progress_bar(found: Input, quiet: bool = False) -> Iterator[Callable[[int], object] | None]:
    total = sum(is_source(entry.path) for entry in found.entries) if sys.stderr.isatty() else 0
    if quiet or total < _FEWEST_FILES_FOR_A_BAR:
        yield None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread would keep workers from being forked.
    with tqdm(total=total, unit="file", leave=False) as bar:
        yield bar.update
