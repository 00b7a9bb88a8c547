"""Convert CUDA files or trees to HIP. One file with no option goes to stdout."""

import argparse
import os
import sys

from hipify.base.errors import HipifyError
from hipify.base.files import read_bytes, write_atomically
from hipify.cli.options import add_conversion_options, add_tree_options, settings_from
from hipify.cli.printing import (
    add_output_options,
    counted,
    progress_bar,
    show_diagnostics,
    show_summary,
)
from hipify.diagnostics import Diagnostic
from hipify.project.in_place import convert_in_place
from hipify.project.output import Outcome, destination, write_tree
from hipify.project.tree import Tree, convert_tree, find_input, require_existing
from hipify.settings import Settings

_STANDARD_OUTPUT = ("-", "/dev/stdout")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files or folders; - reads stdin")
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "-o", "--output", metavar="OUT", help="write a converted copy; .cu becomes .hip"
    )
    where.add_argument(
        "--in-place", action="store_true", help="rewrite the files, and keep their names"
    )
    where.add_argument("--diff", action="store_true", help="print what --in-place would change")
    edits = parser.add_mutually_exclusive_group()
    edits.add_argument(
        "--force", action="store_true", help="overwrite output that was edited by hand"
    )
    edits.add_argument(
        "--merge", action="store_true", help="carry hand edits in OUT over to the new output"
    )
    add_tree_options(parser)
    add_output_options(parser)
    add_conversion_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.paths == ["-"] and arguments.output:
        raise HipifyError("what is read from stdin goes to stdout; redirect that instead of -o")
    if arguments.merge and _is_stream(arguments.output):
        raise HipifyError("--merge updates an earlier output, so it needs -o OUT")
    settings = settings_from(arguments, arguments.paths)
    if not arguments.in_place and _is_stream(arguments.output):
        diagnostics = (
            _print_diff(arguments, settings) if arguments.diff else _print_file(arguments, settings)
        )
        return show_diagnostics(diagnostics, arguments, documents=sys.stderr)
    tree, outcome = write(arguments, settings)
    diagnostics, written = tree.diagnostics + outcome.diagnostics, len(outcome.changed)
    status = show_diagnostics(diagnostics, arguments, documents=sys.stdout)
    converted = sum(file.data is not None for file in tree.files)
    work = f"Converted {converted} of {counted(len(tree.files), 'file')}, and wrote {written}"
    show_summary(work, tree, diagnostics, arguments)
    return status


def _is_stream(output: str | None) -> bool:
    if output is None or output in _STANDARD_OUTPUT:
        return True
    return os.path.exists(output) and not (os.path.isfile(output) or os.path.isdir(output))


def _emit(output: str | None, data: bytes) -> None:
    if output is None or output in _STANDARD_OUTPUT:
        sys.stdout.buffer.write(data)
    else:
        write_atomically(output, data)


def write(arguments: argparse.Namespace, settings: Settings) -> tuple[Tree, Outcome]:
    found = find_input(arguments.paths, arguments.output)
    with progress_bar(found, arguments.quiet) as progress:
        if arguments.in_place:
            return convert_in_place(found, settings, arguments.force, progress)
        tree = convert_tree(found, settings, progress=progress)
    folder = destination(tree, arguments.output)
    return tree, write_tree(*folder, force=arguments.force, merge=arguments.merge)


def _print_file(arguments: argparse.Namespace, settings: Settings) -> list[Diagnostic]:
    if len(arguments.paths) > 1 or os.path.isdir(arguments.paths[0]):
        require_existing(arguments.paths)
        raise HipifyError("several files need somewhere to go: add -o OUT, --in-place or --diff")
    if arguments.dual:
        raise HipifyError("--dual generates headers for a whole project, so give it the folder")
    path, settings = arguments.paths[0], settings._replace(dual=False)
    if path == "-" or (os.path.exists(path) and not os.path.isfile(path)):
        from hipify.api import translate

        data = sys.stdin.buffer.read() if path == "-" else read_bytes(path)
        translation = translate(data, "stdin.cu", settings=settings)
        _emit(arguments.output, translation.text.encode("utf-8", "surrogateescape"))
        return list(translation.diagnostics)
    tree = convert_tree(find_input([path]), settings, renames_sources=False, inlines_support=True)
    (file,) = tree.files
    _emit(arguments.output, file.contents())
    return tree.diagnostics


def _print_diff(arguments: argparse.Namespace, settings: Settings) -> list[Diagnostic]:
    from hipify.project.diff import patch

    found = find_input(arguments.paths)
    with progress_bar(found, arguments.quiet) as progress:
        tree = convert_tree(found, settings, stays=True, renames_sources=False, progress=progress)
    sys.stdout.buffer.writelines(patch(tree))
    return tree.diagnostics
