"""Stopping the AMD build at a name that was added after the conversion, and that ROCm also has.

Each such name is a macro for itself, which changes no code, and is deprecated. Clang keeps quiet
about that in system headers, so ROCm's own go on using the names.
"""

from collections.abc import Collection, Iterator

from hipify.project.alias_clashes import is_shared_with_rocm
from hipify.rewrite.compat import LIBRARIES_WITH_KERNELS
from hipify.tables import Row, Tables

GUARD_HEADER = "stop_new_names.h"
FLAGS_FILE = "clang.flags"
ADVICE = "this was added after the port to AMD. Run `hipify convert . --dual --in-place`"

_HAS_FLAGS = "HIPIFY_SYSTEM_LIBRARIES"


def guarded_names(tables: Tables, uses_libraries: bool, pastes_tokens: bool) -> Iterator[str]:
    for row in filter(None, map(tables.row, filter(is_shared_with_rocm, tables.names))):
        is_visible = uses_libraries or tables.libraries[row.library].implicit
        # Pasting may make a name such as `double4` unseen, and then no run could lift its guard.
        may_be_unseen = pastes_tokens and row.kind != "device"
        if _means_something_else(row) and is_visible and not may_be_unseen:
            yield row.name


def _means_something_else(row: Row) -> bool:
    is_changed = row.to not in (None, row.name) or bool(row.calls)
    return is_changed and row.support is not None and row.name.isidentifier()


def guard_lines(names: Collection[str], meets_kernels: bool) -> Iterator[str]:
    """With a library such as Eigen, only a build that takes it for a system header is guarded."""
    tests = ["defined(__HIPCC__)", "!defined(HIPIFY_ALLOW_NEW_NAMES)"]
    if meets_kernels:
        tests.append(f"defined({_HAS_FLAGS})")
    yield f"#if {' && '.join(tests)}"
    yield '#pragma clang diagnostic error "-Wdeprecated-pragma"'
    yield f'#define HIPIFY_NEW_NAME(name) HIPIFY_PRAGMA(clang deprecated(name, "{ADVICE}"))'
    yield "#define HIPIFY_PRAGMA(text) _Pragma(#text)"
    for name in names:
        yield f"#define {name} {name}"
        yield f"HIPIFY_NEW_NAME({name})"
    yield "#endif"


def flag_lines() -> Iterator[str]:
    yield from (f"--system-header-prefix={prefix}" for prefix in LIBRARIES_WITH_KERNELS)
    yield f"-D{_HAS_FLAGS}"
