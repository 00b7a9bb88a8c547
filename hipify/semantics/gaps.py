"""The notes for what a parse could not see, or an analysis could not finish."""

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
CHECK_GIVEN_UP = Code(
    "HIP030",
    "check-given-up",
    "note",
    "low",
    "Each analysis has a budget of steps in proportion to a function's size, and this function "
    "used it up. That takes a very long chain of assignments or calls. The checks that the "
    "message names treated its values as unknown, and all others ran. Split the function, or "
    "check the result with `hipify verify --cross-check`. A file whose templates expand to "
    "several hundred thousand expressions has only its first instantiations checked.",
)
