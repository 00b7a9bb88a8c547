"""Small programs on disk, and `hipify verify` run on them as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

HIPIFY = Path(sys.executable).with_name("hipify")
MAIN = "int main(void) { return 0; }\n"


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def hipify(*arguments, variables=None, cwd=None):
    return subprocess.run(
        [HIPIFY, *map(str, arguments)],
        env={**os.environ, **(variables or {})},
        cwd=cwd,
        capture_output=True,
        text=True,
    )


def verify_all(*arguments, variables=None):
    """Each program's JSON entry, checked to agree with the exit status."""
    done = hipify("verify", "--format", "json", *arguments, variables=variables)
    assert done.returncode in (0, 1), done.stderr
    assert done.stdout, done.stderr
    entries = json.loads(done.stdout)["programs"]
    assert (done.returncode == 0) == all(entry["acceptable"] for entry in entries)
    return entries


def verify_one(*arguments, variables=None):
    """On one GPU, unless the arguments name one."""
    gpu = () if "--arch" in arguments else ("--arch", "gfx1100")
    (entry,) = verify_all(*arguments, *gpu, variables=variables)
    return entry
