"""Reads verify.yaml, which says what cannot be worked out from a program's sources."""

import math
import operator
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml

from hipify.base.yamlfile import Node, load_yaml
from hipify.verify.expected import Expectation
from hipify.verify.results import Stage

MANIFEST_NAME = "verify.yaml"
FORMAT_VERSION = 1

# Many programs say that they failed and exit 0. A count of none, before or after, is no failure.
FAILURE_WORD = re.compile(r"(?<!\b0 )\bFAIL(?:ED|URE)?\b(?!\s*[:=]?\s*0(?![\w.]))")
STANDARD = re.compile(r"(?:c|gnu)\+\+\d[\da-z]")
RELEASE_TEST = re.compile(r"\s*(<=|>=|<|>|==|!=|)\s*(\d+(?:\.\d+)?)\s*")
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "": operator.eq,
    "!=": operator.ne,
}


@dataclass(frozen=True)
class Mark:
    """A skip, an expected failure or flakiness, perhaps on some architectures or releases only."""

    reason: str
    architectures: tuple[str, ...] = ()
    releases: tuple[tuple[str, tuple[int, ...]], ...] = ()

    def applies(self, architectures: Sequence[str], version: tuple[int, ...]) -> bool:
        on_architecture = not self.architectures or any(
            fnmatchcase(name.partition(":")[0], pattern)
            for name in architectures
            for pattern in self.architectures
        )
        return on_architecture and all(
            COMPARISONS[sign](version[: len(release)], release) for sign, release in self.releases
        )


@dataclass(frozen=True)
class CompareSettings:
    """Without a tolerance, each float format has its own. `ignore` has patterns for kernels."""

    tolerance: float | None = None
    ignore: tuple[str, ...] = ()


@dataclass(frozen=True)
class Manifest:
    sources: tuple[Path, ...] = ()
    include_dirs: tuple[Path, ...] = ()
    defines: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    standard: str | None = None
    stage: Stage = Stage.RUN
    arguments: tuple[str, ...] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    timeout: float | None = None
    exit_status: int = 0
    must_launch: bool = True
    failure_pattern: re.Pattern[str] = FAILURE_WORD
    expect: Expectation = field(default_factory=Expectation)
    compare: CompareSettings = field(default_factory=CompareSettings)
    skip: tuple[Mark, ...] = ()
    expected_failure: tuple[Mark, ...] = ()
    flaky: tuple[Mark, ...] = ()

    def admits(self, source: Path) -> bool:
        return not self.sources or source in self.sources


def read_manifests(folder: Path, names: Sequence[str]) -> dict[str, Manifest]:
    """The manifest of each program in `folder`, by the stem of the file that holds its `main`."""
    path = folder / MANIFEST_NAME
    if not path.exists():
        return dict.fromkeys(names, Manifest())
    document = load_yaml(path)
    document.require_version(FORMAT_VERSION)
    entries = document.mapping(("version", *READERS, "programs"))
    shared = _updated(Manifest(), entries)
    own = entries["programs"].mapping(names) if "programs" in entries else {}
    return {
        name: _updated(shared, own[name].mapping(READERS)) if name in own else shared
        for name in names
    }


def shared_manifest(folder: Path) -> Manifest:
    """What the manifest in `folder` says for all programs."""
    path = folder / MANIFEST_NAME
    if not path.exists():
        return Manifest()
    document = load_yaml(path)
    document.require_version(FORMAT_VERSION)
    return _updated(Manifest(), document.mapping(("version", *READERS, "programs")))


def _updated(manifest: Manifest, entries: Mapping[str, Node]) -> Manifest:
    values = {key: READERS[key](node) for key, node in entries.items() if key in READERS}
    return replace(manifest, **values)


def _texts(node: Node) -> tuple[str, ...]:
    return tuple(node.texts())


def _words(node: Node) -> tuple[str, ...]:
    """A list, or one line that is split as a shell would."""
    if not node.is_scalar or node.is_empty:
        return _texts(node)
    try:
        return tuple(shlex.split(node.text()))
    except ValueError as error:
        raise node.error(f"cannot split this into words: {error}") from None


def _path(node: Node) -> Path:
    return (node.path.parent / node.text().replace("\\", "/")).resolve()


def _existing_paths(node: Node) -> tuple[Path, ...]:
    for item in node.items():
        if not _path(item).exists():
            raise item.error(f"'{item.text()}' does not exist")
    return tuple(map(_path, node.items()))


def _standard(node: Node) -> str:
    if not STANDARD.fullmatch(node.text()):
        raise node.error(f"expected a standard such as c++20, not '{node.text()}'")
    return node.text()


def _stage(node: Node) -> Stage:
    if node.text() not in ("build", "run"):
        raise node.error(f"expected build or run, not '{node.text()}'")
    return Stage.RUN if node.text() == "run" else Stage.LINK


def _number(node: Node) -> float:
    try:
        value = float(node.text())
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise node.error(f"expected a number, zero or more, not '{node.text()}'")
    return value


def _seconds(node: Node) -> float:
    if _number(node) == 0:
        raise node.error("expected a number of seconds above zero")
    return _number(node)


def _exit_status(node: Node) -> int:
    if _number(node) not in range(256):
        raise node.error("expected a whole number from 0 to 255")
    return int(_number(node))


def _environment(node: Node) -> dict[str, str]:
    entries = node.mapping()
    for name, value in entries.items():
        if not name.isidentifier():
            raise value.error(f"'{name}' is not the name of a variable")
    return {name: value.text() for name, value in entries.items()}


def _expectation(node: Node) -> Expectation:
    if node.is_scalar:
        return Expectation(_path(node))
    entries = node.mapping(("file", "tolerance", "ignore"))
    return Expectation(
        _path(entries["file"]) if "file" in entries else None,
        _number(entries["tolerance"]) if "tolerance" in entries else 0.0,
        tuple(map(_pattern, entries["ignore"].items())) if "ignore" in entries else (),
    )


def _compare(node: Node) -> CompareSettings:
    entries = node.mapping(("tolerance", "ignore"))
    return CompareSettings(
        _number(entries["tolerance"]) if "tolerance" in entries else None,
        _texts(entries["ignore"]) if "ignore" in entries else (),
    )


def _pattern(node: Node) -> re.Pattern[str]:
    try:
        return re.compile(node.text())
    except re.error as error:
        raise node.error(f"not a valid regular expression: {error}") from None


def _marks(node: Node) -> tuple[Mark, ...]:
    is_list = isinstance(node.node, yaml.SequenceNode)
    return tuple(map(_mark, node.items() if is_list else [node]))


def _mark(node: Node) -> Mark:
    entries = {"reason": node} if node.is_scalar else node.mapping(("reason", "arch", "rocm"))
    if "reason" not in entries or entries["reason"].text().lower() in (
        "true",
        "false",
        "yes",
        "no",
    ):
        raise node.error("give the reason in words")
    return Mark(
        entries["reason"].text(),
        _texts(entries["arch"]) if "arch" in entries else (),
        _releases(entries["rocm"]) if "rocm" in entries else (),
    )


def _releases(node: Node) -> tuple[tuple[str, tuple[int, ...]], ...]:
    tests = []
    for text in node.text().split(","):
        if not (test := RELEASE_TEST.fullmatch(text)):
            raise node.error(f"expected releases such as '6.4' or '>=6.4, <7', not '{text}'")
        tests.append((test[1], tuple(map(int, test[2].split(".")))))
    return tuple(tests)


READERS: dict[str, Callable[[Node], Any]] = {
    "sources": _existing_paths,
    "include_dirs": _existing_paths,
    "defines": _texts,
    "libraries": _words,
    "flags": _words,
    "standard": _standard,
    "stage": _stage,
    "arguments": _words,
    "environment": _environment,
    "timeout": _seconds,
    "exit_status": _exit_status,
    "must_launch": Node.boolean,
    "failure_pattern": _pattern,
    "expect": _expectation,
    "compare": _compare,
    "skip": _marks,
    "expected_failure": _marks,
    "flaky": _marks,
}
