"""The programs behind the pre-commit hooks, which run from the top of the repository."""

import argparse
import os
import sys
from collections.abc import Sequence

from hipify.base.errors import HipifyError
from hipify.cli import check, convert
from hipify.cli.main import run_briefly
from hipify.cli.options import settings_from
from hipify.cli.printing import short_path, show_diagnostics
from hipify.project.dual_trees import dual_root
from hipify.project.record import EarlierOutput


def check_files(arguments: argparse.Namespace) -> int:
    """Check the staged files, apart from hipify's own output."""
    top = os.getcwd()
    # A copy for both vendors may have become the repository itself.
    output = EarlierOutput(top if dual_root(top) == top else os.path.dirname(top))
    arguments.paths = [path for path in arguments.paths if os.path.abspath(path) not in output]
    return check.run(arguments) if arguments.paths else 0


def update_output(arguments: argparse.Namespace) -> int:
    """Fail if the output changed, because pre-commit does not notice a file that is new."""
    if not (arguments.output or arguments.in_place):
        raise HipifyError("the hook needs its folders, as in `args: [src, -o, hip]`")
    tree, outcome = convert.write(arguments, settings_from(arguments, arguments.paths))
    # Warnings about the other files were shown when those last changed.
    shown = [
        diagnostic
        for diagnostic in tree.diagnostics
        if diagnostic.severity == "error" or diagnostic.file in outcome.sources
    ]
    status = show_diagnostics(shown + outcome.diagnostics, arguments, sys.stdout)
    for path in outcome.changed:
        lines = [f":{stale.line}" for stale in outcome.stale if stale.file == path]
        for line in lines or [""]:
            print(f"Updated {short_path(path)}{line}", file=sys.stderr)
    return status or int(bool(outcome.changed))


def main(argv: Sequence[str]) -> int:
    name, *rest = argv
    command, run = {"check": (check, check_files), "convert": (convert, update_output)}[name]
    parser = argparse.ArgumentParser(f"hipify {name}")
    command.configure(parser)
    try:
        status = run(parser.parse_intermixed_args(rest))
        sys.stdout.flush()
    except (HipifyError, OSError) as error:
        print(f"hipify: error: {error}", file=sys.stderr)
        return 2
    return status


if __name__ == "__main__":
    run_briefly(lambda: main(sys.argv[1:]))
