"""Runs converted builds with a compiler that only records its arguments."""

import json
import os
import subprocess

from hipify.buildfiles import BuildContext, converter_of
from hipify.buildfiles.generated import build_helpers
from hipify.project.build_arms import convert_with_arms
from hipify.settings import Settings

_RECORDER = r"""#!/bin/bash
[ "$1" != -print-resource-dir ] || exec echo "${0%/*}/lib/clang/20"
printf '%s\0' "${0##*/}" "$@" $'\n' >>"$RECORD"
while (($#)); do
  case $1 in -o) : >"$2" ;; -MF) echo "object: $0" >"$2" ;; esac
  shift
done
"""


def convert_builds(folder, files, dual=False, arch=(), **facts):
    """Write the files with their build converted in place, and return the diagnostics."""
    texts = {str(folder / name): text.encode().decode("latin-1") for name, text in files.items()}
    builds = {path: text for path, text in texts.items() if converter_of(path)}
    context = BuildContext(
        False,
        frozenset(["runtime"]),
        Settings(arch=arch, dual=dual),
        root=str(folder),
        build_texts=frozenset(builds.items()),
        **facts,
    )
    found = []
    for path, text in builds.items():
        builds[path], diagnostics = convert_with_arms(path, text, context)
        found += [(os.path.relpath(path, folder), note.line, note.code) for note in diagnostics]
    again = context._replace(build_texts=frozenset(builds.items()))
    assert {
        path: convert_with_arms(path, text, again)[0] for path, text in builds.items()
    } == builds
    for name, text in (texts | builds | build_helpers(builds, context)).items():
        write(folder / name, text.encode("latin-1"))
    return found


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    path.chmod(0o755 if data.startswith(b"#!") else 0o644)


def false_rocm(folder):
    """AMD's layout, with a recording amdclang++. Returns its prefix."""
    write(folder / "lib/llvm/bin/amdclang++", _RECORDER.encode())
    for name in ("include/hip/hip_runtime.h", "lib/llvm/bin/lib/libomp.so", "bin/lib/libomp.so"):
        write(folder / name, b"")
    (folder / "bin/amdclang++").symlink_to("../lib/llvm/bin/amdclang++")
    write(folder / "host/g++", _RECORDER.encode())
    return folder


def commands_of(script, folder, rocm, **variables):
    """The compilers' commands that a shell script runs."""
    record = rocm / "record"
    record.write_text("")
    environment = {
        "PATH": f"{rocm}/bin:{rocm}/host:/usr/bin:/bin",
        "RECORD": str(record),
        "HCC_AMDGPU_TARGET": "gfx942",
        **variables,
    }
    finished = subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return [line.split("\0")[:-1] for line in record.read_text().split("\n\0")[:-1]]


def has(command, *words):
    """Whether the words stand in the command, one right after the other."""
    return json.dumps(words)[1:-1] in json.dumps(command)
