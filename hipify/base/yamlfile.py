"""Reading YAML that people wrote, so that a mistake is reported with its file and line."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import yaml

from hipify.base.errors import HipifyError
from hipify.base.text import invisible_cause, read_text

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MERGE_KEY = "<<"
_MAX_NESTING = 200


class Node(NamedTuple):
    """A YAML value and its place. Scalars stay as written, so `6.10` and `NO` survive."""

    path: Path
    node: yaml.Node

    @property
    def line(self) -> int:
        return self.node.start_mark.line + 1

    @property
    def is_scalar(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    @property
    def is_empty(self) -> bool:
        return self.is_scalar and self.node.value == "" and not getattr(self.node, "style", None)

    def error(self, message: str) -> HipifyError:
        return HipifyError(f"{self.path}:{self.line}: {message}")

    def text(self) -> str:
        if not self.is_scalar or self.is_empty:
            raise self.error("expected text here")
        return str(self.node.value)

    def boolean(self) -> bool:
        value = self.text().lower()
        if value not in ("true", "false", "yes", "no"):
            raise self.error(f"expected true or false, not '{self.text()}'")
        return value in ("true", "yes")

    def items(self) -> list["Node"]:
        """The entries of a list. A lone scalar counts as a list of one."""
        if isinstance(self.node, yaml.SequenceNode):
            return [Node(self.path, item) for item in self.node.value]
        if not self.is_scalar:
            raise self.error("expected a list here")
        return [] if self.is_empty else [self]

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def mapping(self, allowed: Collection[str] | None = None) -> dict[str, "Node"]:
        if self.is_empty:
            return {}
        if not isinstance(self.node, yaml.MappingNode):
            raise self.error("expected `key: value` pairs here")
        merged: dict[str, Node] = {}
        entries: dict[str, Node] = {}
        for key_node, value_node in self.node.value:
            key, value = Node(self.path, key_node), Node(self.path, value_node)
            name = key.text()
            if name == _MERGE_KEY and value_node is not self.node:
                merged |= value.mapping(allowed)
            elif name in entries:
                raise key.error(f"'{name}' is given twice; first on line {entries[name].line}")
            elif allowed is not None and name not in allowed:
                raise key.error(f"unknown key '{name}'; expected one of {', '.join(allowed)}")
            else:
                entries[name] = value
        return merged | entries

    def require_version(self, newest: int) -> None:
        """Refuse a document that lacks a format version, or comes from a later release."""
        version = self.mapping().get("version")
        if version is None:
            raise self.error(f"the file must state its format: add `version: {newest}`")
        if version.text() not in map(str, range(1, newest + 1)):
            raise version.error(
                f"this release reads format versions up to {newest}, not {version.text()}"
            )


def load_yaml(path: Path) -> Node:
    try:
        text = read_text(path)
        _check_nesting(path, text)
        root = yaml.compose(text, Loader=_LOADER)
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        hint = invisible_cause(text, line + 1)
        raise HipifyError(f"{path}:{line + 1}: not valid YAML: {error.problem}{hint}") from error
    except yaml.YAMLError as error:
        raise HipifyError(f"{path}: not valid YAML: {error}") from error
    if root is None:
        raise HipifyError(f"{path}:1: the file is empty")
    return Node(path, root)


def _check_nesting(path: Path, text: str) -> None:
    # The C composer recurses, and would crash the process.
    depth = 0
    for event in yaml.parse(text, Loader=_LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_NESTING:
            raise HipifyError(f"{path}: nested more than {_MAX_NESTING} levels deep")
