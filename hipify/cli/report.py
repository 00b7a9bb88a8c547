"""Show what a port would take: by library, by cause and by file."""

import argparse
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.cli.options import add_configure_options, add_conversion_options, settings_from
from hipify.cli.outputs import REPORT, require_replaceable
from hipify.cli.printing import progress_bar
from hipify.project.tree import convert_tree, find_input
from hipify.report.assessment import Skipped, assess
from hipify.report.costs import read_costs
from hipify.report.document import as_html, as_json
from hipify.report.places import Sources
from hipify.report.programs import by_program
from hipify.report.terminal import as_text
from hipify.report.verification import read_results
from hipify.rewrite.conversion import UNREADABLE
from hipify.tables import load_tables

FORMATS = ("text", "json", "html")
FORMAT_OF_SUFFIX = {".txt": "text", ".json": "json", ".html": "html", ".htm": "html"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files or folders")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="write a .html, .json or .txt file"
    )
    parser.add_argument("--format", choices=FORMATS, help="default: by FILE's suffix, or text")
    parser.add_argument(
        "--verify-results",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="include the output of `hipify verify --json FILE`; may be repeated",
    )
    parser.add_argument(
        "--perf-results",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="show the output of `hipify perf --json FILE` in the page; may be repeated",
    )
    add_configure_options(parser)
    add_conversion_options(parser)


def run(arguments: argparse.Namespace) -> int:
    output: Path | None = arguments.output
    kind = arguments.format or (FORMAT_OF_SUFFIX.get(output.suffix.lower()) if output else "text")
    if kind is None:
        raise HipifyError(f"{output}: end the name in .html, .json or .txt, or give --format")
    if arguments.perf_results and kind != "html":
        raise HipifyError("--perf-results is for the HTML page; `hipify perf` prints the others")
    if output:
        require_replaceable(output, REPORT)
    results = read_results(arguments.verify_results)
    settings = settings_from(arguments, arguments.paths)
    found = find_input(arguments.paths)
    with progress_bar(found) as progress:
        tree = convert_tree(found, settings, stays=True, progress=progress)
    skipped = None
    unskipped_settings = settings._replace(skip_libraries=())
    if settings.skip_libraries:
        # Only a conversion that skips nothing can tell what the skip leaves undone.
        with progress_bar(found) as progress:
            unskipped = convert_tree(found, unskipped_settings, stays=True, progress=progress)
        skipped = Skipped(settings.skip_libraries, unskipped)
    verification = by_program(results, Sources(tree))
    assessment = assess(tree, load_tables(unskipped_settings), verification, skipped)
    if kind == "html":
        document = as_html(assessment, verification, read_costs(arguments.perf_results, tree))
    else:
        document = (as_json if kind == "json" else as_text)(assessment, verification)
    if output is None:
        print(document, end="")
    else:
        write_atomically(output.resolve(), document.encode())
        print(f"{as_text(assessment, verification)}\nWrote {output}")
    if any(diagnostic.code == UNREADABLE.id for diagnostic in tree.diagnostics):
        return 2
    return int(verification.counts["failed"] > 0 or assessment.file_tally.manual > 0)
