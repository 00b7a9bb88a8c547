"""Which tests a project has, by its build system."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hipify.configure.building import Build
from hipify.configure.systems import CMake, Command, Make, Meson, Python
from hipify.verify.project.cases import PLUGIN

_JUDGES_ITSELF = frozenset({"WILL_FAIL", "PASS_REGULAR_EXPRESSION", "FAIL_REGULAR_EXPRESSION"})
_OF_PYTEST = re.compile(r"test_.*\.py|.*_test\.py")


@dataclass(frozen=True)
class Test:
    name: str
    command: Command
    cwd: Path
    variables: Mapping[str, str] = field(default_factory=dict)
    # The test without its runner, which a trace needs.
    direct: "Test | None" = None
    # Whether the build says what its output must be, so that a word such as FAIL proves nothing.
    judges_itself: bool = False
    # A pattern for the runner's output, which shows that the test was skipped.
    skip_mark: str = ""
    # Another, whose group is the runner's reason to fail the test.
    failure_mark: str = ""


def tests_of(build: Build) -> list[Test]:
    system = build.system
    if isinstance(system, CMake):
        listing = json.loads(_ask(build, ("ctest", "--show-only=json-v1")) or "{}").get("tests", [])
        return [_ctest(system.folder, number, entry) for number, entry in enumerate(listing, 1)]
    if isinstance(system, Meson):
        listing = json.loads(_ask(build, ("meson", "introspect", "--tests")) or "[]")
        return [_meson_test(system.folder, entry) for entry in listing]
    if isinstance(system, Make):
        return _make_tests(build, system)
    assert isinstance(system, Python)
    return _pytests(build, system)


def _ask(build: Build, command: Command) -> str:
    """What the command prints on its standard output."""
    return build.run(("sh", "-c", '"$@" 2>/dev/null', "sh", *command)).log


def _ctest(folder: Path, number: int, entry: Mapping[str, Any]) -> Test:
    properties = {item["name"]: item["value"] for item in entry.get("properties", [])}
    variables = dict(setting.partition("=")[::2] for setting in properties.get("ENVIRONMENT", []))
    cwd = Path(properties.get("WORKING_DIRECTORY", folder))
    return Test(
        entry["name"],
        ("ctest", "--verbose", "--tests-information", f"{number},{number}"),
        folder,
        direct=Test(entry["name"], tuple(entry.get("command", ())), cwd, variables),
        judges_itself=not _JUDGES_ITSELF.isdisjoint(properties),
        skip_mark=r"\*\*\*(Skipped|Not Run \(Disabled\))|No tests were found",
        failure_mark=r"(?m)^1/1 Test .*\*\*\*(.*\S) +[\d.]+ sec$",
    )


def _meson_test(folder: Path, entry: Mapping[str, Any]) -> Test:
    name = entry["name"]
    # Our own time limit applies, since the software device is slower than the project expects.
    return Test(
        name,
        ("meson", "test", "--verbose", "--timeout-multiplier=0", name),
        folder,
        direct=Test(name, tuple(entry["cmd"]), Path(entry["workdir"] or folder), entry["env"]),
        skip_mark=r"(?m)^1/1 .* SKIP +[\d.]+s",
    )


def _make_tests(build: Build, system: Make) -> list[Test]:
    make = (*system.program, *(word for word in system.arguments if "=" in word))
    # With a goal that cannot exist, Make prints its rules and runs none.
    rules = _ask(build, (*make, "-pRrq", ":"))
    targets = re.findall(r"(?m)(?<!# Not a target:\n)^(check|test):(?!=)", rules)
    # Such a goal often compiles the tests first.
    return [
        Test(f"make {name}", (*make, name), system.folder, build.interception())
        for name in sorted(set(targets))[:1]
    ]


def _pytests(build: Build, system: Python) -> list[Test]:
    names = (os.path.basename(entry.path) for entry in build.project.parts[0].entries)
    if not any(map(_OF_PYTEST.fullmatch, names)):
        return []
    # Not captured, so that what the device says is seen.
    command = (system.interpreter, "-m", "pytest", "--capture=no", "-p", PLUGIN)
    all_skipped = r"(?m)^=* ?\d+ skipped(?!.*passed).* in [\d.]+s"
    return [Test("pytest", command, system.folder, judges_itself=True, skip_mark=all_skipped)]
