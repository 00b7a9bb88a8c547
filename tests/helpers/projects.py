"""Building the projects in fixtures/projects, and the examples on the manual's pages."""

import os
import re
import shutil
from pathlib import Path

from hipify.base.processes import Processes
from hipify.verify.devices import Invocation, SoftwareDevice

REPOSITORY = Path(__file__).parents[2]
PROJECTS = REPOSITORY / "fixtures/projects"
GPU = "gfx1100"  # Every tested ROCm has its libraries.
# Each tool's own way to be told the GPU, so that the examples can run as they are written.
FOR_SOFTWARE_DEVICE = dict.fromkeys(("HIPIFY_ARCH", "HCC_AMDGPU_TARGET"), GPU)
_TEST = re.compile(r"^(add_test\(|check:|test\()", re.MULTILINE)


def copy_project(name, destination):
    """Each folder in the project's `packed/` becomes an archive, as a download would be."""
    ignore = shutil.ignore_patterns("packed")
    copy = Path(shutil.copytree(PROJECTS / name, destination, ignore=ignore))
    for folder in (PROJECTS / name).glob("packed/*"):
        shutil.make_archive(copy / folder.name, "tar", folder.parent, folder.name)
    return copy


def projects_with_a_test():
    """Those that `ctest`, `make check` or `meson test` can check."""
    builds = ("CMakeLists.txt", "Makefile", "meson.build")
    files = (path for name in builds for path in PROJECTS.glob(f"*/{name}"))
    names = {path.parent.name for path in files if _TEST.search(path.read_text())}
    return sorted(names - {"amplifier"})  # The README's test runs that one.


def example(page, language, index=0):
    """A fenced block of a page in docs/, with `GPU` in place of gfx942."""
    text = (REPOSITORY / "docs" / page).read_text()
    blocks = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return blocks[index].replace("gfx942", GPU)


def shell(toolchain, script, cwd, status=0):
    """Run commands with ROCm, check how they end, and return all that they printed."""
    finished = toolchain.run(["sh", "-ec", script], cwd=cwd, variables=FOR_SOFTWARE_DEVICE)
    output = finished.stdout + finished.stderr
    assert finished.returncode == status, output
    return output


def run_on_device(toolchain, arguments, cwd):
    """Run a program that must launch a kernel and print PASS, and return its output."""
    invocation = Invocation([*map(str, arguments)], {}, cwd, cwd, timeout=300, protected=None)
    (cwd / "device-report").unlink(missing_ok=True)
    execution = SoftwareDevice.build(toolchain, GPU).execute(invocation, Processes(1))
    finished = execution.finished
    assert finished.succeeded and execution.launched, (execution, finished.stderr)
    assert "PASS" in finished.stdout
    return finished.stdout


def rebuilt_after_touching(header, folder, build):
    """The names of the objects that `build` makes again once a header has changed."""

    def stamps():
        return {path: path.stat().st_mtime_ns for path in folder.rglob("*.o")}

    before = stamps()
    os.utime(header)
    build()
    return sorted(
        path.name.split(".")[0] for path, time in stamps().items() if time != before[path]
    )
