import ast
from graphlib import TopologicalSorter
from pathlib import Path

import hipify

PACKAGE = Path(hipify.__file__).parent
# From the bottom up. A package imports only from those before it.
LAYERS = [
    "base",
    "settings",
    "diagnostics",
    "support",
    "tables",
    "ptx",
    "syntax",
    "arms",
    "semantics",
    "rules",
    "rewrite",
    "buildfiles",
    "embedded",
    "project",
    "toolchain",
    "hooks",
    "pytorch",
    "toolkit",
    "configure",
    "device",
    "verify",
    "perf",
    "report",
    "api",
    "compat",
    "__init__",
    "cli",
    "__main__",
]


def imports_at_run_time(node):
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            inner = f"{node.module}.{alias.name}"
            yield inner if inner in MODULES else node.module
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports_at_run_time(child)


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


def layer(module):
    return LAYERS.index(f"{module}.__init__".split(".")[1])


MODULES = {module_name(path): path for path in PACKAGE.rglob("*.py")}
IMPORTS = {
    name: set(imports_at_run_time(ast.parse(path.read_bytes()))) & MODULES.keys()
    for name, path in MODULES.items()
}


def test_each_package_imports_only_from_those_below_it():
    pairs = ((name, other) for name, others in IMPORTS.items() for other in others)
    assert [(name, other) for name, other in pairs if layer(other) > layer(name)] == []


def test_no_modules_import_each_other():
    assert set(TopologicalSorter(IMPORTS).static_order()) == MODULES.keys()
