"""An error as a tool of the build has stated it, and the codes that such errors are given."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hipify.diagnostics import Code, Diagnostic

COMPILE_ERROR = Code(
    "HIP700",
    "compile-error",
    "error",
    "medium",
    "The compiler refused the converted code, and the message is the compiler's. An error inside "
    "ROCm's headers or hipify's stands on the project's line that instantiated or included them. "
    "Where the conversion reported the same line, follow that advice first.",
)
MISSING_DEPENDENCY = Code(
    "HIP701",
    "missing-dependency",
    "error",
    "low",
    "The build needs a header, library, program or package that it cannot find. The private "
    "toolchain does not see the machine's packages: `hipify toolchain add PACKAGE` gives it "
    "Debian's.",
)
UNDEFINED_SYMBOL = Code(
    "HIP702",
    "undefined-symbol",
    "error",
    "medium",
    "This line uses a function or variable that nothing in the link defines. Where the object file "
    "has no line tables, the line is the first of its source that names the symbol.",
)
DUPLICATE_SYMBOL = Code(
    "HIP703",
    "duplicate-symbol",
    "error",
    "low",
    "Two object files of one link define this function or variable.",
)
LINK_ERROR = Code(
    "HIP704",
    "link-error",
    "error",
    "medium",
    "The linker failed for a reason other than a symbol, and the message is the linker's.",
)
BUILD_FILE_ERROR = Code(
    "HIP705",
    "build-file-error",
    "error",
    "medium",
    "CMake, Make, Meson or Python stopped at this line of a build file, or a command that the line "
    "runs failed. The message is that tool's.",
)
_CODES = (
    COMPILE_ERROR,
    MISSING_DEPENDENCY,
    UNDEFINED_SYMBOL,
    DUPLICATE_SYMBOL,
    LINK_ERROR,
    BUILD_FILE_ERROR,
)


def is_build_error(diagnostic: Diagnostic) -> bool:
    """Whether it comes from a build, and not from the conversion."""
    return any(diagnostic.code == code.id for code in _CODES)


class Place(NamedTuple):
    """`file` is spelt as the tool spelt it."""

    file: str
    line: int
    column: int = 1


@dataclass
class ToolError:
    """`places` lead outwards from the error, through what expanded, called or included it.

    The rest helps where no place is the project's. `inputs` are the objects or sources that the
    error is about, in which `function` uses `symbol`. `recipe` is the Makefile's line that ran the
    tool, and `folder` is where it ran.
    """

    code: Code
    message: str
    folder: Path
    places: list[Place] = field(default_factory=list)
    inputs: list[str] = field(default_factory=list)
    symbol: str = ""
    function: str = ""
    is_in_device_code: bool = False
    recipe: Place | None = None
