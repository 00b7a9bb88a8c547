"""What a command sees, through bubblewrap: the private root, and the user's files read-only.

This guards against accidents. It is not a security boundary.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError

SYSTEM_LINKS = ("bin", "sbin", "lib", "lib32", "lib64", "libx32")
# Debian's MIOpen looks for clang under the folder that it was built in.
BUILD_FOLDER = "build/reproducible-path"
SHARED_WITH_HOST = (
    "/usr/local",
    "/usr/src",
    "/etc/gitconfig",
    "/etc/group",
    "/etc/hosts",
    "/etc/passwd",
    "/etc/resolv.conf",
    "/etc/ssl",
)


_PYTHON_PACKAGES = "usr/lib/python3/dist-packages"
_KERNEL_FOLDERS = ("dev", "proc", "sys")
# Each mount takes time, and /tmp can be crowded.
_MOST_TEMPORARY_ENTRIES = 100


class Confinement(NamedTuple):
    """A command may write only to `writable`, to the user's caches, and to a /tmp of its own."""

    protected: Path
    writable: Sequence[Path]

    def mounts(self, command: Sequence[str]) -> Iterator[str]:
        mentioned = " ".join(map(str, (*command, self.protected, *self.writable)))
        entries = sorted(Path("/tmp").iterdir(), key=lambda entry: str(entry) not in mentioned)
        yield from ("--tmpfs", "/tmp")
        for entry in map(str, entries[:_MOST_TEMPORARY_ENTRIES]):
            yield from ("--ro-bind-try", entry, entry)
        caches = os.environ.get("XDG_CACHE_HOME") or "~/.cache", "~/.config/miopen"
        for kind, paths in (
            ("--bind-try", map(os.path.expanduser, caches)),
            ("--ro-bind", [self.protected]),
            ("--bind", self.writable),
        ):
            for path in map(os.path.realpath, paths):
                yield from (kind, path, path)


def launcher(
    root: Path | None,
    confinement: Confinement | None = None,
    command: Sequence[str] = (),
    mounts: Sequence[str] = (),
) -> list[str]:
    """The words to put before `command` so that it runs in `root`, or else in the host's.

    `mounts` are further options for bubblewrap.
    """
    if root is None and confinement is None and not mounts:
        return []
    words = ["bwrap", "--die-with-parent"]
    host = "--ro-bind-try" if confinement else "--dev-bind-try"
    for entry in sorted(Path("/").iterdir()):
        if root and entry.name in ("usr", "etc", *SYSTEM_LINKS):
            continue
        if entry.is_symlink():
            words += ["--symlink", os.readlink(entry), str(entry)]
        elif entry.is_dir():
            kind = "--dev-bind-try" if entry.name in _KERNEL_FOLDERS else host
            words += [kind, str(entry), str(entry)]
    words += _private_mounts(root, host) if root else ()
    words += confinement.mounts(command) if confinement else ()
    words += mounts
    for path in ("/usr", "/etc", "/") if root else ("/",):
        words += ["--remount-ro", path]
    return words


def chroot(root: Path, variables: Mapping[str, str]) -> list[str]:
    """The words to put before a command that may change `root`, and sees no other files."""
    words = ["bwrap", "--die-with-parent", "--unshare-pid", "--cap-drop", "ALL"]
    words += ["--bind", str(root), "/", "--dev", "/dev", "--tmpfs", "/tmp", "--chdir", "/"]
    settings = (f"{name}={value}" for name, value in variables.items())
    return [*words, "/usr/bin/env", "--ignore-environment", *settings]


def _private_mounts(root: Path, host: str) -> list[str]:
    words = []
    for name in SYSTEM_LINKS:
        words += ["--symlink", f"usr/{name}", f"/{name}"]
    words += ["--bind", str(root / "usr"), "/usr", "--bind", str(root / "etc"), "/etc"]
    is_writable = os.access("/build", os.W_OK) and host == "--dev-bind-try"
    if is_writable or not Path("/build").exists() or Path("/", BUILD_FOLDER).exists():
        words += ["--ro-bind-try", str(root / BUILD_FOLDER), f"/{BUILD_FOLDER}"]
    for path in SHARED_WITH_HOST:
        words += [host, path, path]
    for source, target in _host_python(root):
        words += ["--ro-bind-try", source, target]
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
    name = Path(library).name
    headers = (f"/usr/include/{name}", f"/usr/include/x86_64-linux-gnu/{name}")
    for path in (library, f"/etc/{name}", *headers):
        yield path, path
    if f"/{_PYTHON_PACKAGES}" in sys.path:
        yield f"/{_PYTHON_PACKAGES}", f"/{_PYTHON_PACKAGES}"
        # That hides the root's Meson, whose script also looks beside itself.
        yield str(root / _PYTHON_PACKAGES / "mesonbuild"), "/usr/bin/mesonbuild"


@cache
def is_available() -> bool:
    try:
        check()
    except HipifyError:
        return False
    return True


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
