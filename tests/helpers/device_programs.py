"""Builds the HIP programs in tests/device/programs and runs their scenarios on the device."""

import re
from dataclasses import dataclass
from pathlib import Path

from hipify import device

PROGRAMS = Path(__file__).parent.parent / "device" / "programs"


def scenarios(name):
    return re.findall(r"^SCENARIO\((\w+)\)", (PROGRAMS / f"{name}.hip").read_text(), re.MULTILINE)


@dataclass
class Run:
    status: int
    stdout: str
    stderr: str
    report: device.Report


class Program:
    def __init__(self, toolchain, folder, name, *flags, architecture=device.ARCHITECTURE):
        self.toolchain = toolchain
        self.path = folder / name
        source = PROGRAMS / f"{name}.hip"
        target = f"--offload-arch={architecture}"
        built = toolchain.run(["hipcc", target, "-w", str(source), *flags, "-o", str(self.path)])
        assert built.returncode == 0, built.stderr

    def run(self, scenario):
        report = self.path.with_suffix(".report")
        report.unlink(missing_ok=True)
        library = device.build(self.toolchain.command, self.toolchain.identity)
        done = self.toolchain.run(
            [str(self.path), scenario], variables=device.environment(library, report)
        )
        return Run(done.returncode, done.stdout, done.stderr, device.read_report(report))
