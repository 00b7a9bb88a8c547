"""How each build system builds a project, and which tests it has."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Command = tuple[str, ...]
# Runs a command that asks the build something, and gives what it printed, or None if it failed.
Ask = Callable[[Command], str | None]

_MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
_MESON_SKIP = r"(?m)^1/1 .* SKIP +[\d.]+s"
_JUDGES_ITSELF = frozenset({"WILL_FAIL", "PASS_REGULAR_EXPRESSION", "FAIL_REGULAR_EXPRESSION"})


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


@dataclass(frozen=True)
class Recipe:
    """`arguments` are the user's, for the step that configures, or else for `make`."""

    source: Path
    output: Path
    architectures: Sequence[str]
    arguments: Command
    is_dual: bool
    jobs: int


class CMake:
    file_names: Sequence[str] = ("CMakeLists.txt",)

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self.folder = recipe.output

    def steps(self) -> list[Command]:
        recipe = self._recipe
        options = [f"-DCMAKE_HIP_ARCHITECTURES={';'.join(recipe.architectures)}"]
        # CMake 4 would refuse an old `cmake_minimum_required`, for either vendor.
        options += ["-DCMAKE_POLICY_VERSION_MINIMUM=3.5", *["-DUSE_HIP=ON"] * recipe.is_dual]
        return [
            ("cmake", "-S", str(recipe.source), "-B", ".", *options, *recipe.arguments),
            ("cmake", "--build", ".", "--parallel", str(recipe.jobs)),
        ]

    def tests(self, ask: Ask) -> list[Test]:
        listing = json.loads(ask(("ctest", "--show-only=json-v1")) or "{}").get("tests", [])
        return [self._test(number, entry) for number, entry in enumerate(listing, 1)]

    def _test(self, number: int, entry: Mapping[str, Any]) -> Test:
        properties = {each["name"]: each["value"] for each in entry.get("properties", [])}
        variables = dict(each.partition("=")[::2] for each in properties.get("ENVIRONMENT", []))
        cwd = Path(properties.get("WORKING_DIRECTORY", self.folder))
        return Test(
            entry["name"],
            ("ctest", "--verbose", "--tests-information", f"{number},{number}"),
            self.folder,
            direct=Test(entry["name"], tuple(entry.get("command", ())), cwd, variables),
            judges_itself=not _JUDGES_ITSELF.isdisjoint(properties),
            skip_mark=r"\*\*\*(Skipped|Not Run \(Disabled\))|No tests were found",
            failure_mark=r"(?m)^1/1 Test .*\*\*\*(.*\S) +[\d.]+ sec$",
        )


class Meson:
    file_names: Sequence[str] = ("meson.build",)

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self.folder = recipe.output

    def steps(self) -> list[Command]:
        recipe = self._recipe
        return [
            ("meson", "setup", ".", str(recipe.source), *recipe.arguments),
            ("meson", "compile", "--jobs", str(recipe.jobs)),
        ]

    def tests(self, ask: Ask) -> list[Test]:
        listing = json.loads(ask(("meson", "introspect", "--tests")) or "[]")
        # Our own time limit applies, since the software device is slower than the project expects.
        runner = ("meson", "test", "--verbose", "--timeout-multiplier=0")
        tests = (
            Test(
                each["name"], tuple(each["cmd"]), Path(each["workdir"] or self.folder), each["env"]
            )
            for each in listing
        )
        return [
            Test(test.name, (*runner, test.name), self.folder, direct=test, skip_mark=_MESON_SKIP)
            for test in tests
        ]


class Make:
    file_names: Sequence[str] = _MAKEFILES

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self.folder = recipe.source
        self._make = ("make", *["USE_HIP=1"] * recipe.is_dual)

    def steps(self) -> list[Command]:
        """With one job, since many a Makefile counts on the order of its prerequisites."""
        return [(*self._make, *self._recipe.arguments)]

    def tests(self, ask: Ask) -> list[Test]:
        make = (*self._make, *(each for each in self._recipe.arguments if "=" in each))
        # With a goal that cannot exist, Make prints its rules and runs none.
        rules = ask(("sh", "-c", '"$@"; true', "sh", *make, "-pRrq", ":")) or ""
        targets = re.findall(r"(?m)(?<!# Not a target:\n)^(check|test):(?!=)", rules)
        return [
            Test(f"make {name}", (*make, name), self.folder) for name in sorted(set(targets))[:1]
        ]


System = CMake | Meson | Make


def system_in(folder: Path) -> type[System] | None:
    systems: Sequence[type[System]] = (CMake, Meson, Make)
    found = (each for each in systems if any((folder / name).is_file() for name in each.file_names))
    return next(found, None)
