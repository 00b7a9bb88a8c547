"""What a link needs beyond its own words, judging by the objects that go into it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.toolchain import Toolchain
from hipify.toolkit.objects import linked_files, objects_in
from hipify.toolkit.steps import Steps

# Sections by which an object shows that it holds relocatable device code, or the result of
# linking such code.
_RELOCATABLE_SECTION = b"__CLANG_OFFLOAD_BUNDLE__hip-"
_DEVICE_LINKED_SECTION = b".hip_gpubin_handle\0"
_FAT_BINARY = re.compile(rb"__hip_fatbin_[0-9a-f]+\0")
_CALL_OF_LLVM_OPENMP = b"__kmpc_"
_OPENMP = re.compile(r"-fopenmp(=.*)?|-lgomp|.*/libgomp\.(so|a)")


def relocatable_objects(words: Sequence[str]) -> list[bytes]:
    return [data for data in _static_objects(words) if _RELOCATABLE_SECTION in data]


def unlinked_objects(words: Sequence[str]) -> list[bytes]:
    """Those with relocatable device code that no earlier device link has dealt with."""
    objects = _static_objects(words)
    done = (data for data in objects if _DEVICE_LINKED_SECTION in data)
    linked = {name for data in done for name in _FAT_BINARY.findall(data)}
    relocatable = (data for data in objects if _RELOCATABLE_SECTION in data)
    left = [data for data in relocatable if linked.isdisjoint(_FAT_BINARY.findall(data))]
    # An object with only device functions names no fat binary, and needs none.
    return left if any(map(_FAT_BINARY.search, left)) else []


def link_device_code(
    steps: Steps, clang: Sequence[str], objects: Sequence[bytes], output: str, scratch: Path
) -> None:
    """clang has no such step, but its static library ends with just the object we need."""
    if not objects:
        steps.run([clang[0], "-x", "c", "-c", os.devnull, "-o", output])
        return
    paths = [str(scratch / f"relocatable-{index}.o") for index in range(len(objects))]
    for path, data in zip(paths, objects, strict=True):
        write_atomically(path, data)
    archive = scratch / "device.a"
    device_link = ["--hip-link", "-fgpu-rdc", "-O3", "-fPIC", "--emit-static-lib"]
    steps.run([*clang, *device_link, *paths, "-o", str(archive)])
    if not steps.is_dry_run:
        write_atomically(output, list(objects_in(archive))[-1])


def with_one_openmp(steps: Steps, toolchain: Toolchain, words: Sequence[str]) -> list[str]:
    """clang's code needs LLVM's runtime, which serves GCC's code too if it comes first."""
    objects = (data for path in linked_files(words) for data in objects_in(path))
    calls = (_CALL_OF_LLVM_OPENMP in data for data in objects)
    if not any(map(_OPENMP.fullmatch, words)) or not any(calls):
        return list(words)
    folder = Path(os.path.realpath(toolchain.compiler)).parent.with_name("lib")
    answer = steps.ask([toolchain.compiler, f"-B{folder}", "-print-file-name=libomp.so"])
    runtime = Path(os.fsdecode(answer.stdout.strip()))
    if not runtime.is_absolute():
        raise HipifyError(f"this link needs LLVM's OpenMP runtime, and {toolchain} has no libomp")
    linked = ["-Wl,--push-state,--no-as-needed,-Bdynamic", str(runtime), "-Wl,--pop-state"]
    if toolchain.prefix.name != "usr":
        linked += ["-Xlinker", f"-rpath={runtime.parent}"]
    return [*linked, "-pthread", *(word for word in words if not _OPENMP.fullmatch(word))]


def with_shared_rocm(words: Sequence[str], toolkit: Path) -> list[str]:
    """The toolkit's static libraries lead to shared ones, which -Bstatic would refuse."""
    result = []
    for word in words:
        if word.startswith("-l") and (toolkit / f"lib/lib{word[2:]}.a").exists():
            result += ["-Wl,--push-state,-Bdynamic", word, "-Wl,--pop-state"]
        else:
            result.append(word)
    return result


def _static_objects(words: Sequence[str]) -> list[bytes]:
    """Each once, though a library is often named twice."""
    files = (path for path in linked_files(words) if ".so" not in path.suffixes)
    return list(dict.fromkeys(data for path in files for data in objects_in(path)))
