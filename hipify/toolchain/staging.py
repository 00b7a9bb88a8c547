"""Changes a copy of a private root, and then gives the root what has changed."""

import filecmp
import os
import re
import stat
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.toolchain import sandbox
from hipify.toolchain.inventory import INVENTORY

LONGEST_SCRIPT_SECONDS = 300
_SHELL_SCRIPT = re.compile(r"#! ?/(usr/)?bin/(env )?(ba|da)?sh\b")
_STOP_ON_ERROR = re.compile(r"^\s*set -eu?\s*$", re.MULTILINE)


def copy_root(root: Path, copy: Path) -> None:
    """The bulk is shared through hard links. Install scripts write in place only outside of usr."""
    copy.mkdir()
    for entry in root.iterdir():
        link = ["--link"] if entry.name == "usr" else []
        done = subprocess.run(["cp", "--archive", *link, entry, copy], capture_output=True)
        if done.returncode:
            raise HipifyError(f"cannot copy the toolchain: {os.fsdecode(done.stderr).strip()}")


def move_into(source: Path, root: Path) -> None:
    """Moves what `root` lacks or has otherwise, so that commands that run in it go on working.

    The moves take an instant and put off an interrupt. The inventory goes last: after a crash it
    still lacks the new packages, and the same command completes the job.
    """

    def order(move: tuple[Path, Path]) -> tuple[bool, bool]:
        return (root / "usr" / INVENTORY).is_relative_to(move[1]), os.path.lexists(move[1])

    moves = sorted(_differences(source, root, root.resolve()), key=order)
    # An interrupt reaches only the main thread, which then waits for this one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(_move_all, moves).result()


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    for new, old in moves:
        if _is_folder(new):
            old.unlink(missing_ok=True)
        new.replace(old)


def _differences(source: Path, destination: Path, root: Path) -> Iterator[tuple[Path, Path]]:
    """Like dpkg, this keeps a folder that a link would replace, and follows a link to a folder.

    An absolute link is never followed: from out here it leads to the machine's own files.
    """
    for new in source.iterdir():
        old = destination / new.name
        if not os.path.lexists(old):
            yield new, old
        elif not _is_folder(new):
            if not _is_folder(old) and not _is_same(new, old):
                yield new, old
        elif old.is_dir() and old.resolve().is_relative_to(root):
            yield from _differences(new, old, root)
        else:
            yield new, old


def _is_folder(path: Path) -> bool:
    return stat.S_ISDIR(path.lstat().st_mode)


def _is_same(new: Path, old: Path) -> bool:
    new_status, old_status = new.lstat(), old.lstat()
    if os.path.samestat(new_status, old_status):
        return True
    if new_status.st_mode != old_status.st_mode:
        return False
    if new.is_symlink():
        return new.readlink() == old.readlink()
    return filecmp.cmp(new, old, shallow=False)


def make_alternatives(root: Path, package: str, script: str) -> None:
    """Runs a package's install script if it makes links, such as libblas.so or mpicc.

    Whatever else it does, such as adding a user, may fail in here, and must not stop it.
    """
    if "update-alternatives" not in script or not _SHELL_SCRIPT.match(script):
        return
    variables = {
        "PATH": "/usr/sbin:/usr/bin",
        "DEBIAN_FRONTEND": "noninteractive",
        "DPKG_MAINTSCRIPT_NAME": "postinst",
        "DPKG_MAINTSCRIPT_PACKAGE": package,
    }
    shell = ["/usr/bin/bash", "-c", _STOP_ON_ERROR.sub("", script), "postinst", "configure"]
    try:
        subprocess.run(
            [*sandbox.chroot(root, variables), *shell],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=LONGEST_SCRIPT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise HipifyError(f"the install script of {package} never ended") from None
