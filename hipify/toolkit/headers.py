"""The toolkit's headers. They are there to be found and read, and are never compiled.

Conversion replaces each `#include` of one. If a compiler does reach one, the file was not
converted, so the header stops it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from hipify.settings import Settings
from hipify.tables import Tables, load_tables
from hipify.toolchain import Toolchain
from hipify.toolkit.facts import fact

# How a compiler's errors show that it has reached one.
TRIPWIRE = "hipify-has-not-converted-this-file"
TRIPWIRES_FOLDER = "libexec/tripwires"

# Only a missing header stops a compiler at once.
_STOP = (
    f'#error "{TRIPWIRE}: use `hipify run`, and name the compiler without its folder"\n'
    f'#include "{TRIPWIRE}"\n'
)


def header_files(toolchain: Toolchain) -> Iterator[tuple[str, str]]:
    """Each file's path in the toolkit, and its text."""
    tables = load_tables(Settings())
    versions = _version_macros(tables, toolchain)
    for name, library in _names(tables, toolchain).items():
        yield f"{TRIPWIRES_FOLDER}/{name}", _STOP
        row = tables.header(name)
        if row and row.unsupported:
            continue  # A build that looks for it should take its other path.
        text = f"/* hipify's stand-in for {name} */\n{versions[library]}{_STOP}"
        yield f"include/{name}", text
        if library in fact("cccl"):
            yield f"include/cccl/{name}", text


def _names(tables: Tables, toolchain: Toolchain) -> dict[str, str]:
    """Each header, with the mapping table that it belongs to."""
    names = {row.name: row.library for row in tables.header_rows() if not row.name.endswith("/")}
    for library, counterpart in fact("header_folders").items():
        folder = toolchain.include_directory / counterpart["rocm"]
        for path in folder.rglob("*.h*"):
            name = path.relative_to(folder).with_suffix(counterpart["suffix"]).as_posix()
            if not {"detail", "backend", "hip"}.intersection(name.split("/")):
                names[f"{library}/{name.replace(counterpart['rocm'], library)}"] = library
    return names | {"cub/version.cuh": "cub"}


def _version_macros(tables: Tables, toolchain: Toolchain) -> defaultdict[str, str]:
    """For each table, the `#define` lines from which builds read a library's version."""
    lines: defaultdict[str, str] = defaultdict(str)
    for row in tables.rows():
        if row.kind == "versions" and not row.name.startswith("__"):
            lines[row.library] += f"#define {row.name} {row.to}\n"
    for library, source in fact("rocm_versions").items():
        if toolchain.has_header(source["header"]):
            text = (toolchain.include_directory / source["header"]).read_text("latin-1")
            for name, value in re.findall(r"(?m)^#\s*define\s+(\w+)\s+(\d+)\b", text):
                if name in source["macros"]:
                    lines[library] += f"#define {name} {value}\n"
    return lines
