"""Runs commands in the private root: its /usr and /etc, and the host's everything else.

This is a change of view, not a security boundary.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from hipify.base.errors import HipifyError

SYSTEM_LINKS = ("bin", "sbin", "lib", "lib32", "lib64", "libx32")
# Debian's MIOpen looks for clang under the folder that it was built in.
BUILD_FOLDER = "build/reproducible-path"
SHARED_WITH_HOST = (
    "/usr/local",
    "/usr/src",
    "/etc/group",
    "/etc/hosts",
    "/etc/passwd",
    "/etc/resolv.conf",
    "/etc/ssl",
)


def launcher(root: Path) -> list[str]:
    """The words to put before a command so that it runs in `root`."""
    words = ["bwrap", "--die-with-parent"]
    for entry in sorted(Path("/").iterdir()):
        if entry.name in ("usr", "etc", *SYSTEM_LINKS):
            continue
        if entry.is_symlink():
            words += ["--symlink", os.readlink(entry), str(entry)]
        elif entry.is_dir():
            words += ["--dev-bind-try", str(entry), str(entry)]
    for name in SYSTEM_LINKS:
        words += ["--symlink", f"usr/{name}", f"/{name}"]
    words += ["--bind", str(root / "usr"), "/usr", "--bind", str(root / "etc"), "/etc"]
    if not Path("/build").exists() or os.access("/build", os.W_OK):
        words += ["--ro-bind-try", str(root / BUILD_FOLDER), f"/{BUILD_FOLDER}"]
    for path in SHARED_WITH_HOST:
        words += ["--bind-try", path, path]
    for source, target in _host_python(root):
        words += ["--ro-bind-try", source, target]
    for path in ("/usr", "/etc", "/"):
        words += ["--remount-ro", path]
    return words


def _host_python(root: Path) -> Iterator[tuple[str, str]]:
    """Mounts that keep a distribution's Python, and so hipify, working under the root's /usr."""
    interpreter = os.path.realpath(sys.executable)
    if not interpreter.startswith("/usr/bin/"):
        return
    yield interpreter, interpreter
    # Virtual environments link to python3, which in the root is a link to its own release.
    yield interpreter, f"/usr/bin/{(root / 'usr/bin/python3').resolve().name}"
    library = sysconfig.get_path("stdlib")
    for path in (library, f"/etc/{Path(library).name}", "/usr/lib/python3"):
        yield path, path


@cache
def check() -> None:
    """Raises, with the remedy, unless this system lets bubblewrap work."""
    if shutil.which("bwrap") is None:
        raise HipifyError("the private toolchain needs bwrap: install the package bubblewrap")
    trial = subprocess.run(
        ["bwrap", "--dev-bind", "/", "/", "true"], capture_output=True, text=True
    )
    if trial.returncode:
        raise HipifyError(
            f"the private toolchain needs a mount namespace, which this system refuses"
            f" ({trial.stderr.strip()}). Allow unprivileged user namespaces, or install ROCm itself"
        )
