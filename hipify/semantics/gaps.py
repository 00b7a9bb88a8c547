"""The note for what a parse could not see."""

from hipify.diagnostics import Code

PARTLY_CHECKED = Code(
    "HIP009",
    "partly-checked",
    "note",
    "low",
    "Some of the file's types are unknown, mostly because a header was not found. Names are still "
    "converted, but the rules that need a type skip the code that depends on what is missing. "
    "Pass the project's `-I` and `-D` options or its `compile_commands.json`. If the C library's "
    "headers are missing, install `libc6-dev` or `glibc-devel`.",
)
