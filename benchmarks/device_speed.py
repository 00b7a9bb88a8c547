"""Times the software device: on one core, on two, and while it seeks races.

python benchmarks/device_speed.py [--arch GFX]... [--profile WORKLOAD [--races]]
"""

import argparse
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from hipify import device
from hipify.toolchain import Toolchain, require_toolchain

SOURCE = Path(__file__).with_suffix(".hip")
WORKLOADS = ("tiled_product", "vector_sum", "reduction", "math_functions")
RUNS = 5


@dataclass(frozen=True)
class Workloads:
    toolchain: Toolchain
    architecture: str
    program: Path

    def build(self) -> None:
        target = f"--offload-arch={self.architecture}"
        clang = [self.toolchain.compiler, *self.toolchain.hip_flags, "--hip-link", "-O3"]
        command = self.toolchain.command([*clang, target, SOURCE, "-o", self.program])
        subprocess.run(command, check=True)

    @property
    def report(self) -> Path:
        return self.program.with_suffix(".report")

    def command(self, workload: str, cores: str, races: bool) -> list[str]:
        library = device.build(self.toolchain)
        mode = device.Mode(device.Check.RACES if races else None)
        variables = device.environment(library, self.report, self.architecture, mode)
        return [
            "taskset",
            "-c",
            cores,
            *self.toolchain.command([self.program, workload], variables),
        ]

    def seconds(self, workload: str, cores: str, races: bool = False) -> float:
        times = []
        for _ in range(RUNS):
            self.report.unlink(missing_ok=True)
            times.append(float(subprocess.check_output(self.command(workload, cores, races))))
        return min(times)

    def start_up(self) -> str:
        """The wall time of a whole process, with the toolchain's sandbox if there is one."""
        command, times = self.command("smallest", "0,1", races=False), []
        for _ in range(4 * RUNS):
            start = time.perf_counter()
            subprocess.run(command, check=True)
            times.append(time.perf_counter() - start)
        return f"{self.architecture:8}the smallest program takes {min(times) * 1000:.0f} ms"

    def measure(self, workload: str) -> str:
        one = self.seconds(workload, "0")
        rate = device.read_report(self.report).instructions / one / 1e6
        two, races = self.seconds(workload, "0,1"), self.seconds(workload, "0", races=True)
        races_on_two = self.seconds(workload, "0,1", races=True)
        return (
            f"{self.architecture:8}{workload:15} one core {one:5.2f} s,"
            f" {rate:5.1f} M wave instructions/s; two cores {one / two:.2f} times as fast;"
            f" --races {races / one:.1f} times as slow,"
            f" and on two cores {races / races_on_two:.2f} times as fast as on one"
        )

    def profile(self, workload: str, races: bool) -> None:
        samples = f"{self.program}.perf"
        command = self.command(workload, "0", races)
        subprocess.run(["perf", "record", "-q", "-o", samples, *command], check=True)
        options = ["--stdio", "--quiet", "--sort=symbol", "--percent-limit=1"]
        subprocess.run(["perf", "report", "-i", samples, *options], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arch", action="append", choices=device.ARCHITECTURES)
    parser.add_argument("--profile", choices=WORKLOADS, help="only run this one, under perf")
    parser.add_argument("--races", action="store_true", help="profile the search for races")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for architecture in arguments.arch or ("gfx900", "gfx942", "gfx1100"):
            workloads = Workloads(require_toolchain(), architecture, Path(scratch, architecture))
            workloads.build()
            if arguments.profile:
                workloads.profile(arguments.profile, arguments.races)
            else:
                print(workloads.start_up(), flush=True)
                for workload in WORKLOADS:
                    print(workloads.measure(workload), flush=True)


if __name__ == "__main__":
    main()
