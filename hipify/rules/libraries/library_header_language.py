"""A C file that includes `cufftXt.h` or `cublasLt.h` is reported: ROCm's are C++ headers."""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit

NEEDS_CPP = Code(
    "HIP455",
    "header-needs-cpp",
    "error",
    "low",
    "The ROCm counterpart of this header includes C++ headers, so a C compiler cannot read it. "
    "Compile the file as C++, or move the calls into a C++ file.",
)

_HEADER = re.compile(r'[<"](cufftXt\.h|cublasLt\.h)[>"]')


@rule(words={"cufftXt", "cublasLt", '"cufftXt.h"', '"cublasLt.h"'})
def library_header_language(unit: Unit) -> Iterator[Finding]:
    if unit.suffix != ".c":
        return
    for name, first, stop in unit.source.directives:
        header = _HEADER.fullmatch("".join(unit.source.tokens[first + 2 : stop]))
        if name == "include" and header and unit.tables.header(header[1]):
            message = f"ROCm's counterpart of `{header[1]}` is not valid C"
            yield Problem(NEEDS_CPP, first + 2, message, "Compile this file as C++")
