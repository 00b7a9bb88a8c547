"""The variables that put the wrapper between a build and its tools."""

import json
import os
import shlex
import sys
import tempfile
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import PACKAGE, cache_directory, write_atomically
from hipify.base.store import digest_of, file_digest
from hipify.configure.interception.session import TOOLS_VARIABLE, WRAPPER_VARIABLE, Session
from hipify.toolchain import Toolchain

_HOOK = Path(__file__).with_name("hook.c")
_START = """\
import sys
sys.path[:] = {path!r}
from hipify.configure.interception.wrapper import main
main(*sys.argv[1:])
"""


def intercepting(session: Session, toolchain: Toolchain, tools: str) -> dict[str, str]:
    """`tools` is a pattern for the names of the programs to intercept."""
    session_file, wrapper = f"{session.scratch}/session", f"{session.scratch}/wrapper"
    write_atomically(session_file, json.dumps(session).encode())
    # Isolated, since a build may set Python's variables for its own use.
    start = _START.format(path=[os.path.dirname(PACKAGE), *filter(os.path.isabs, sys.path)])
    python = shlex.join([sys.executable, "-I", "-S", "-c", start, session_file])
    write_atomically(wrapper, os.fsencode(f'#!/bin/sh\nexec {python} "$@"\n'), mode=0o755)
    return {
        **_preloading(_hook_library(toolchain)),
        WRAPPER_VARIABLE: wrapper,
        TOOLS_VARIABLE: tools,
        # These would answer for the compiler, which then could not be seen.
        "CCACHE_DISABLE": "1",
        "SCCACHE_RECACHE": "1",
    }


def _preloading(library: Path) -> dict[str, str]:
    # The loader splits LD_PRELOAD at spaces, and its search path only at colons.
    if " " in str(library):
        paths = {"LD_PRELOAD": library.name, "LD_LIBRARY_PATH": str(library.parent)}
    else:
        paths = {"LD_PRELOAD": str(library)}
    return {
        name: os.pathsep.join(filter(None, (os.environ.get(name), path)))
        for name, path in paths.items()
    }


def _hook_library(toolchain: Toolchain) -> Path:
    folder = Path(cache_directory(), "hooks", digest_of(toolchain.identity, file_digest(_HOOK)))
    library = folder / "libhipify-hook.so"
    if not library.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            output = Path(scratch, library.name)
            built = toolchain.run([toolchain.c_compiler, "-shared", "-fPIC", _HOOK, "-o", output])
            if built.returncode:
                raise HipifyError(f"cannot build {_HOOK.name}: {built.stderr.strip()}")
            output.replace(library)
    return library
