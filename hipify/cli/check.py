"""Write nothing, and print what would not port. With -o, also say whether OUT is stale."""

import argparse
import sys

from hipify.cli.options import add_conversion_options, add_tree_options, settings_from
from hipify.cli.outputs import BASELINE, require_replaceable
from hipify.cli.printing import (
    add_output_options,
    counted,
    progress_bar,
    show_diagnostics,
    show_summary,
)
from hipify.diagnostics.baseline import new_diagnostics, write_baseline
from hipify.project.output import destination, stale_files
from hipify.project.staleness import stale_in_place
from hipify.project.tree import convert_tree, find_input


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files or folders")
    parser.add_argument("-o", "--output", metavar="OUT", help="the converted copy to compare with")
    baseline = parser.add_mutually_exclusive_group()
    baseline.add_argument("--baseline", metavar="FILE", help="report only what FILE lacks")
    baseline.add_argument("--write-baseline", metavar="FILE", help="accept today's findings")
    add_tree_options(parser)
    add_output_options(parser)
    add_conversion_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.write_baseline:
        require_replaceable(arguments.write_baseline, BASELINE)
    settings = settings_from(arguments, arguments.paths)
    found = find_input(arguments.paths, arguments.output)
    # Some files of a tree that is yet to be converted draw the findings that they would alone.
    settings = settings._replace(dual=settings.dual and found.is_whole)
    with progress_bar(found, arguments.quiet) as progress:
        tree = convert_tree(found, settings, stays=not arguments.output, progress=progress)
    diagnostics = tree.diagnostics
    if baseline := arguments.baseline or arguments.write_baseline:
        if arguments.write_baseline:
            write_baseline(baseline, diagnostics)
        diagnostics = new_diagnostics(baseline, diagnostics)
    if arguments.output:
        diagnostics += stale_files(*destination(tree, arguments.output))
    else:
        diagnostics += stale_in_place(tree)
    status = show_diagnostics(diagnostics, arguments, documents=sys.stdout)
    checked = sum(file.conversion is not None for file in tree.files)
    show_summary(f"Checked {counted(checked, 'file')}", tree, diagnostics, arguments)
    return status
