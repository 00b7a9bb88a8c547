"""What hipify tells the wrapper about one build."""

import json
from typing import NamedTuple

from hipify.base.files import read_bytes

# hook.c reads these two.
WRAPPER_VARIABLE = "HIPIFY_WRAPPER"
TOOLS_VARIABLE = "HIPIFY_WRAPPED_TOOLS"
# Make is told to export these. The target is empty while it reads its Makefiles.
TARGET_VARIABLE = "HIPIFY_MAKE_TARGET"
FOLDER_VARIABLE = "HIPIFY_MAKE_FOLDER"


class Session(NamedTuple):
    # The folder that holds the copy of the project, and all that the build makes.
    scratch: str
    # Whether placeholders stand for what compilers and linkers would make.
    is_dry: bool
    # For each compile of HIP, before the build's own.
    hip_flags: tuple[str, ...] = ()
    # Where what compilers make is kept for later builds, if anywhere.
    cache: str = ""
    # Tells this toolchain from others.
    toolchain: str = ""

    @property
    def log(self) -> str:
        return f"{self.scratch}/calls"

    @property
    def tree(self) -> str:
        return f"{self.scratch}/tree"

    @property
    def temporaries(self) -> str:
        return f"{self.scratch}/tmp"

    @classmethod
    def read(cls, path: str) -> "Session":
        return cls(*json.loads(read_bytes(path)))
