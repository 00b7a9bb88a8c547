"""Finds the calls that compile kernels."""

import ast
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from hipify.embedded.names import Names
from hipify.tables.shipped import shipped_table

CUPY, PYTORCH, PYCUDA = "cupy", "pytorch", "pycuda"


def python_table() -> Any:
    return shipped_table("build/python.yaml")


class Compile(NamedTuple):
    call: ast.Call
    library: str
    # The function's row in the table.
    roles: Mapping[str, Any]

    def arguments(self, role: str) -> list[ast.expr]:
        """Those that the call gives for the parameters with that role."""
        wanted = self.roles.get(role, [])
        given = dict(zip(self.roles["parameters"], self.call.args, strict=False))
        given |= {keyword.arg: keyword.value for keyword in self.call.keywords if keyword.arg}
        names = [wanted] if isinstance(wanted, str) else wanted
        return [given[name] for name in names if name in given and not _is_none(given[name])]

    @property
    def has_unpacked_arguments(self) -> bool:
        is_starred = any(isinstance(argument, ast.Starred) for argument in self.call.args)
        return is_starred or any(keyword.arg is None for keyword in self.call.keywords)


def compiles_in(names: Names) -> Iterator[Compile]:
    table = python_table()
    for call in names.parents:
        for name in names.full_names(call.func) if isinstance(call, ast.Call) else ():
            owner, _, function = name.rpartition(".")
            for library, entry in table["compilers"].items():
                is_its = function in table["distinctive"] or is_in(owner, entry["modules"])
                if is_its and function in entry["functions"] and isinstance(call, ast.Call):
                    yield Compile(call, library, entry["functions"][function])


def compilers_imported(names: Names) -> set[str]:
    return {
        library
        for library, entry in python_table()["compilers"].items()
        if any(is_in(module, entry["modules"]) for module in names.imports.values())
    }


def is_in(name: str, packages: list[str]) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None
