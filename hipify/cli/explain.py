"""Say what a CUDA name or header becomes, or what a diagnostic code means."""

import argparse
import textwrap
from collections.abc import Iterator
from difflib import get_close_matches

from hipify.base.errors import HipifyError
from hipify.cli.options import add_conversion_options, settings_from
from hipify.diagnostics import Code
from hipify.report.catalogue import all_codes
from hipify.rules.names import guard
from hipify.semantics.regions import ARCHITECTURE, COMPILER_MACROS
from hipify.tables import Row, Tables, load_tables

_WIDTH = 88


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="such as cudaMalloc, cusparse.h or HIP101")
    add_conversion_options(parser)


def run(arguments: argparse.Namespace) -> int:
    name = arguments.name.strip('<>"[]() ')
    tables = load_tables(settings_from(arguments, []))
    if row := tables.row(name) or tables.header(name):
        print("\n".join(_describe_row(name, row, tables)))
    elif name in COMPILER_MACROS or name == ARCHITECTURE:
        print(guard.__doc__)
    else:
        print(_describe_code(_find_code(name, tables)))
    return 0


def _find_code(name: str, tables: Tables) -> Code:
    codes = {key.lower(): code for code in all_codes().values() for key in (code.id, code.name)}
    if name.lower() in codes:
        return codes[name.lower()]
    qualified = [known for known in tables.names if known.endswith(f"::{name.rpartition('::')[2]}")]
    close = qualified[:3] or get_close_matches(name, [*tables.names, *codes])
    hint = f"; did you mean {' or '.join(close)}?" if close else ""
    remark = "a name that is the same in HIP has none"
    raise HipifyError(f"no diagnostic code or table row is called '{name}' ({remark}){hint}")


def _describe_code(code: Code) -> str:
    heading = f"{code.id} {code.name} ({code.severity}; effort: {code.effort})"
    return "\n\n".join(
        [heading, *(textwrap.fill(part, _WIDTH) for part in code.explanation.split("\n\n"))]
    )


def _describe_row(name: str, row: Row, tables: Tables) -> Iterator[str]:
    library = tables.libraries[row.library]
    yield f"{name} ({library.title})"
    if row.to is not None:
        yield f"  becomes {row.to}" if row.to else "  is removed"
    for count, template in row.calls.items():
        amount = "any number of" if count == "any" else count
        yield f"  with {amount} arguments, becomes {template}"
    details = {
        "no equivalent": row.unsupported,
        "may differ": row.warning,
        "way out": row.instead,
        "support header": row.support and f"hipify_support/{row.support}",
        "needs the header": row.include,
        "needs ROCm": row.since,
        "link with": "" if row.unsupported else " ".join(f"-l{name}" for name in library.link),
    }
    yield from (f"  {label}: {text}" for label, text in details.items() if text)
