"""Measures how the cost of a conversion grows, for shapes of input that invite quadratic work.

    python benchmarks/growth.py [SHAPE...]

Each figure is the least CPU time of several runs, with one job and no cache of results.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from awkward import CHAINS, awkward_kernel

Files = dict[str, str]

RUNTIME = "#include <cuda_runtime.h>\n"


def overloads(count: int) -> Files:
    pair = (
        "struct S@;\nbool check(cudaError_t status, S@ *) { return status == cudaSuccess; }\n"
        "bool check(CUresult status, S@ *) { return status == CUDA_SUCCESS; }\n"
    )
    return {"a.cu": f"#include <cuda.h>\n{RUNTIME}{_copies(pair, count)}"}


def subprojects(count: int) -> Files:
    files = {f"p{n}/include/detail/util.h": f"{RUNTIME}cudaError_t f{n}();\n" for n in range(count)}
    unit = '#include "util.h"\nint main() { return f@() != cudaSuccess; }\n'
    return files | {f"p{n}/src/main.cu": unit.replace("@", str(n)) for n in range(count)}


def umbrella(count: int) -> Files:
    header = f"#pragma once\n{RUNTIME}cudaError_t f@(cudaStream_t stream);\n"
    unit = '#include "all.h"\n__global__ void k@() {}\nvoid g@() { f@(0); cudaFree(0); }\n'
    files = {"all.h": _copies('#include "h@.h"\n', count)}
    for name, text in (("h@.h", header), ("u@.cu", unit)):
        files |= {name.replace("@", str(n)): text.replace("@", str(n)) for n in range(count)}
    return files


def make_variables(count: int) -> Files:
    chain = "".join(f"V{n + 1} = $(V{n}) -DN{n}\n" for n in range(count))
    rules = _copies("t@: a.cu\n\t$(V@) -arch=sm_70 a.cu -o t@\n", count)
    return {"Makefile": f"V0 = nvcc\n{chain}{rules}", "a.cu": RUNTIME}


def silenced_lines(count: int) -> Files:
    calls = "cudaGraphConditionalHandleCreate(); cudaEGLStreamConsumerConnect();"
    return {
        "a.cpp": RUNTIME + _copies(f"void f@() {{ {calls} }}  // hipify: ignore[HIP102]\n", count)
    }


def unported_calls(count: int) -> Files:
    calls = "cudaGraphConditionalHandleCreate(); cudaEGLStreamConsumerConnect();"
    functions = _copies(f"inline void f@() {{ {calls} }}\n", count)
    return {"a.h": RUNTIME + functions, "a.cu": '#include "a.h"\n'}


def spliced_string(count: int) -> Files:
    lines = _copies("line @ of a text that goes on\\\n", count)
    return {"a.c": f'{RUNTIME}const char *text = "{lines}";\n'}


def kernel_of(chain: str, count: int) -> Files:
    return {"a.cu": awkward_kernel([chain] if chain in CHAINS else list(CHAINS), count, seed=1)}


def include_chain(count: int) -> Files:
    link = '#pragma once\n#include "h{}.h"\ncudaError_t f{}();\n'
    files = {f"h{n}.h": link.format(n + 1, n) for n in range(count)}
    return files | {f"h{count}.h": RUNTIME, "a.cu": '#include "h0.h"\nint main() { f0(); }\n'}


SHAPES: dict[str, tuple[Callable[[int], Files], int]] = {
    make.__name__: (make, size)
    for make, size in (
        (overloads, 200),
        (subprojects, 200),
        (umbrella, 100),
        (make_variables, 300),
        (silenced_lines, 1000),
        (unported_calls, 1000),
        (include_chain, 100),
        (spliced_string, 5000),
    )
}
SHAPES |= {chain: (partial(kernel_of, chain), 200) for chain in (*CHAINS, "mixed_kernel")}


def _copies(piece: str, count: int) -> str:
    return "".join(piece.replace("@", str(number)) for number in range(count))


def cpu_seconds(files: Files, repeats: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, "in", name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, "in", name).write_text(text)
        return min(_run(Path(folder), f"out{number}") for number in range(repeats))


def _run(folder: Path, output: str) -> float:
    command = [sys.executable, "-m", "hipify", "in", "-o", output, "--no-cache", "-j", "1"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode > 1 or "HIP005" in done.stderr or "HIP006" in done.stderr:
        sys.exit(f"the conversion failed or skipped its checks:\n{done.stderr[:1000]}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    print("| Shape | Size | CPU time | At ten times | Ratio |\n|---|---|---|---|---|")
    for name in arguments.shapes or SHAPES:
        make, size = SHAPES[name]
        small, large = (cpu_seconds(make(n), arguments.repeats) for n in (size, 10 * size))
        print(f"| `{name}` | {size:,} | {small:.2f} s | {large:.2f} s | {large / small:.1f} |")


if __name__ == "__main__":
    main()
