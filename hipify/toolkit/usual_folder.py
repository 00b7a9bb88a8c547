"""Shows the toolkit at /usr/local/cuda, which many builds name outright."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.base.store import file_digest
from hipify.toolchain import Toolchain
from hipify.toolkit.facts import fact
from hipify.toolkit.folder import FILES

USUAL_FOLDER = Path("/usr/local/cuda")

# Where distributions put NVIDIA's toolkit.
_PACKAGED_FOLDERS = ("/opt/cuda", "/usr/lib/cuda")
_PACKAGED_NVCC = "/usr/bin/nvcc"


def redirecting_library(toolkit: Path, toolchain: Toolchain) -> Path:
    """For LD_PRELOAD, where nothing can be mounted."""
    source = FILES / "redirect.c"
    library = toolkit / f"libexec/redirect-{file_digest(source)[:8]}.so"
    if not library.exists():
        with tempfile.TemporaryDirectory() as scratch:
            output = Path(scratch, library.name)
            flags = ["-shared", "-fPIC", "-O2", "-fno-builtin", "-fno-delete-null-pointer-checks"]
            finished = toolchain.run([toolchain.c_compiler, *flags, source, "-ldl", "-o", output])
            if finished.returncode:
                raise HipifyError(f"cannot compile {source}:\n{finished.stderr}")
            write_atomically(library, output.read_bytes())
    return library


def usual_folder_mounts(toolkit: Path, toolchain: Toolchain, bind: str) -> Iterator[str]:
    """bubblewrap's options. Names can be added to /usr/local only by building it anew."""
    local = USUAL_FOLDER.parent
    entries = sorted(local.iterdir())
    toolkits = {entry for entry in entries if entry.name.partition("-")[0] == USUAL_FOLDER.name}
    toolkits |= {USUAL_FOLDER, *(Path(f"{USUAL_FOLDER}-{number}") for number in fact("releases"))}
    yield from ("--tmpfs", str(local))
    for entry in sorted({*entries, *toolkits}):
        if entry in toolkits:
            yield from ("--symlink", str(toolkit), str(entry))
        elif entry.is_symlink():
            yield from ("--symlink", os.readlink(entry), str(entry))
        else:
            yield from (bind, str(entry), str(entry))
    yield from ("--remount-ro", str(local))  # What was written there would be lost.
    for path in (*_PACKAGED_FOLDERS, _PACKAGED_NVCC):
        if os.path.exists(path) and not (toolchain.root and path.startswith("/usr/")):
            ours = toolkit / "bin/nvcc" if path == _PACKAGED_NVCC else toolkit
            yield from ("--ro-bind", str(ours), os.path.realpath(path))
