"""Builds the HIP programs in tests/device/programs and runs their scenarios on the device."""

import re
from dataclasses import dataclass
from pathlib import Path

from hipify import device
from hipify.device import AT_ONCE, Check, Mode

PROGRAMS = Path(__file__).parent.parent / "device" / "programs"
LATE, RACES, WAITS = Mode(patience=20), Mode(Check.RACES), Mode(Check.WAITS)
UNWRITTEN = Mode(Check.UNWRITTEN)
PACES = {"at_once": AT_ONCE, "late": LATE, "races": RACES}


def scenarios(name):
    return re.findall(r"^SCENARIO\((\w+)\)", (PROGRAMS / f"{name}.hip").read_text(), re.MULTILINE)


def marked_line(name, mark, scenario):
    """The "file:line" of the first code after the comment `// mark: scenario`."""
    source = PROGRAMS / f"{name}.hip"
    lines = source.read_text().splitlines()
    (start,) = (
        n for n, line in enumerate(lines) if scenario in line.partition(f"// {mark}:")[2].split()
    )
    number = next(n for n, line in enumerate(lines[start:], start + 1) if "// " not in line)
    return f"{source}:{number}"


@dataclass
class Run:
    status: int
    stdout: str
    stderr: str
    report: device.Report


class Program:
    def __init__(self, toolchain, folder, name, *flags, architecture="gfx942"):
        self.toolchain = toolchain
        self.architecture = architecture
        self.path = folder / name
        source = PROGRAMS / f"{name}.hip"
        target = f"--offload-arch={architecture}"
        compiler = [toolchain.compiler, *toolchain.hip_flags, "--hip-link", target, "-O3", "-w"]
        built = toolchain.run([*compiler, source, *flags, "-o", self.path])
        assert built.returncode == 0, built.stderr

    def run(self, scenario, mode=AT_ONCE, launcher=()):
        report = self.path.with_suffix(".report")
        report.unlink(missing_ok=True)
        library = device.build(self.toolchain)
        variables = device.environment(library, report, self.architecture, mode)
        done = self.toolchain.run([*launcher, str(self.path), scenario], variables=variables)
        return Run(done.returncode, done.stdout, done.stderr, device.read_report(report))
