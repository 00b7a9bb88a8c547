"""Times hipify beside PyTorch's converter and hipify-perl, on any tree of CUDA sources.

    python benchmarks/convert_speed.py TREE --torch-wheel torch.whl [--perl hipify-perl]

All tools get the same files, which are the tree's C, C++ and CUDA sources. Runs alternate, and
each figure is a median of wall time. A run whose output was not converted stops the benchmark.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from hipify.toolchain import require_toolchain

SUFFIXES = (".cu", ".cuh", ".c", ".cc", ".cpp", ".h", ".hpp")
HIPIFY = str(Path(sys.executable).with_name("hipify"))
HOOK_FILE_LINES = 200
# The converter is loaded without the rest of PyTorch, whose import alone takes seconds.
TORCH_PROGRAM = """
import sys
sys.path.insert(0, sys.argv[1])
from hipify.hipify_python import hipify
hipify(sys.argv[2], output_directory=sys.argv[3], show_progress=False, is_pytorch_extension=True)
"""
CALL = re.compile(rb"\b(cuda|hip)Malloc\(")


class Run(NamedTuple):
    seconds: float
    megabytes: float


class Bench:
    def __init__(self, scratch: Path, repeats: int) -> None:
        self.scratch = scratch
        self.repeats = repeats
        self.output = scratch / "out"

    def run(self, *command: object) -> Run:
        variables = os.environ | {"HIPIFY_CACHE_DIR": str(self.scratch / "cache")}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        with (self.scratch / "stdout").open("wb") as stdout:
            start = time.perf_counter()
            process = subprocess.Popen(
                list(map(str, command)), stdout=stdout, stderr=subprocess.DEVNULL, env=variables
            )
            usage = os.wait4(process.pid, 0)[2]
        return Run(time.perf_counter() - start, usage.ru_maxrss / 1024)

    def into_folder(self, *command: object, fresh: bool = True) -> Run:
        if fresh:
            shutil.rmtree(self.output, ignore_errors=True)
        run = self.run(*command)
        files = (path for path in self.output.rglob("*") if path.suffix == ".hip")
        _require_converted(command, b"".join(map(Path.read_bytes, files)))
        return run

    def to_stdout(self, *command: object) -> Run:
        run = self.run(*command)
        _require_converted(command, (self.scratch / "stdout").read_bytes())
        return run

    def medians(self, *tools: Callable[[], Run], repeats: int = 0) -> list[Run]:
        rounds = [[tool() for tool in tools] for _ in range(repeats or self.repeats)]
        return [
            Run(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))
            for runs in zip(*rounds, strict=True)
        ]


def _require_converted(command: tuple[object, ...], text: bytes) -> None:
    prefixes = CALL.findall(text)
    # A few stay, rightly, in comments and strings.
    if prefixes.count(b"hip") <= 9 * prefixes.count(b"cuda"):
        sys.exit(f"the output of {command} was not converted")


def copy_sources(tree: Path, copy: Path) -> list[Path]:
    for path in tree.rglob("*"):
        if path.suffix in SUFFIXES and path.is_file():
            (copy / path.relative_to(tree)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy / path.relative_to(tree))
    return sorted(filter(Path.is_file, copy.rglob("*")))


def unpack_torch_converter(wheel: Path, scratch: Path) -> Path:
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if name.startswith("torch/utils/hipify/")]
        archive.extractall(scratch, names)
    return scratch / "torch/utils"


def show(work: str, ours: Run, against: str, theirs: Run) -> None:
    ratio = ours.seconds / theirs.seconds
    print(
        f"| {work} | {ours.seconds:.3f} s, {ours.megabytes:.0f} MB "
        f"| {against}: {theirs.seconds:.3f} s | {ratio:.2f} |",
        flush=True,
    )


def compare(bench: Bench, tree: Path, torch: Path, perl: Path, file: Path) -> None:
    convert = (HIPIFY, "convert", tree, "-o", bench.output)
    bench.into_folder(*convert)
    theirs, cold, warm = bench.medians(
        lambda: bench.into_folder(sys.executable, "-c", TORCH_PROGRAM, torch, tree, bench.output),
        lambda: bench.into_folder(*convert, "--no-cache"),
        lambda: bench.into_folder(*convert, fresh=False),
    )
    show("The tree, no cache", cold, "PyTorch", theirs)
    show("The tree again, unchanged", warm, "PyTorch", theirs)
    ours, theirs = bench.medians(
        lambda: bench.to_stdout(HIPIFY, "convert", file, "--no-cache"),
        lambda: bench.to_stdout("perl", perl, "-quiet-warnings", file),
        repeats=4 * bench.repeats,
    )
    show(f"One file ({file.name}), no cache", ours, "hipify-perl", theirs)


def scale(bench: Bench, tree: Path, file: Path) -> None:
    for number in range(10):
        shutil.copytree(tree, bench.scratch / "ten" / str(number))
    once, tenfold = bench.medians(
        lambda: bench.into_folder(HIPIFY, "convert", tree, "-o", bench.output, "--no-cache"),
        lambda: bench.into_folder(
            HIPIFY, "convert", bench.scratch / "ten", "-o", bench.output, "--no-cache"
        ),
        repeats=3,
    )
    show("Ten times the tree", tenfold, "once", once)
    megabyte = file.read_bytes() * (10**6 // file.stat().st_size + 1)
    small, large = file.with_name("one_megabyte.cu"), file.with_name("ten_megabytes.cu")
    small.write_bytes(megabyte)
    large.write_bytes(megabyte * 10)
    once, tenfold = bench.medians(
        lambda: bench.to_stdout(HIPIFY, "convert", small, "--no-cache"),
        lambda: bench.to_stdout(HIPIFY, "convert", large, "--no-cache"),
        repeats=3,
    )
    show("A file of 10 MB", tenfold, "1 MB", once)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--torch-wheel", type=Path, required=True)
    parser.add_argument("--perl", type=Path, help="hipify-perl (default: the toolchain's)")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--no-scaling", action="store_true", help="skip the tenfold inputs")
    arguments = parser.parse_args()
    perl = arguments.perl or require_toolchain().include_directory.parent / "bin/hipify-perl"
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), arguments.repeats)
        tree = bench.scratch / "tree"
        sources = copy_sources(arguments.tree, tree)
        (tree / ".git").mkdir()  # Marks the project, in which one file's headers are sought.
        size = sum(path.stat().st_size for path in sources)
        programs = (p for p in sources if p.suffix == ".cu" and CALL.search(p.read_bytes()))
        file = min(programs, key=lambda path: abs(path.read_bytes().count(b"\n") - HOOK_FILE_LINES))
        print(f"{len(sources)} files, {size / 1e6:.1f} MB, {os.cpu_count()} cores\n")
        print("| Work | hipify, with peak memory | Compared with | Ratio |\n|---|---|---|---|")
        compare(
            bench, tree, unpack_torch_converter(arguments.torch_wheel, bench.scratch), perl, file
        )
        if not arguments.no_scaling:
            scale(bench, tree, file)


if __name__ == "__main__":
    main()
