"""Finds where a `setup.py` asks PyTorch whether CUDA is there.

PyTorch for ROCm answers None, and many scripts then leave their kernels out without a word.
"""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_BUILDER = "torch.utils.cpp_extension"
_FOLDER = "CUDA_HOME"
_VERSION = "torch.version.cuda"
NAMES_ROCM = re.compile(r"(?i)rocm|(?<![a-z])hip(?![a-z])")
_RUNS_NVCC = re.compile(r"bin/nvcc|'bin', 'nvcc")


class Question(NamedTuple):
    node: ast.expr
    # What says the same on ROCm. None where the script goes on to ask for CUDA's version.
    on_rocm: str | None


def questions_in(module: ast.Module) -> Iterator[Question]:
    values = [node for node in ast.walk(module) if isinstance(node, ast.Name | ast.Attribute)]
    if any(NAMES_ROCM.search(ast.unparse(node)) for node in values):
        return  # The author has told the vendors apart.
    tested = {tested for node in ast.walk(module) for tested in _tested_for_presence(node)}
    is_imported = import_of_folder(module) is not None
    folders = [node for node in values if _is_folder(node, is_imported)]
    versions = [node for node in values if ast.unparse(node) == _VERSION]
    needs_cuda = _RUNS_NVCC.search(ast.unparse(module)) or not tested.issuperset(versions)
    for node in (*folders, *versions):
        on_rocm = ast.unparse(node).replace(_FOLDER, "ROCM_HOME").replace(".cuda", ".hip")
        yield Question(node, None if needs_cuda else on_rocm)


def import_of_folder(module: ast.Module) -> ast.alias | None:
    imports = (node for node in ast.walk(module) if isinstance(node, ast.ImportFrom))
    names = (
        name for statement in imports if statement.module == _BUILDER for name in statement.names
    )
    return next((name for name in names if (name.name, name.asname) == (_FOLDER, None)), None)


def _is_folder(node: ast.expr, is_imported: bool) -> bool:
    match node:
        case ast.Name(id=name, ctx=ast.Load()):
            return is_imported and name == _FOLDER
        case ast.Attribute(value=owner, attr=name, ctx=ast.Load()):
            return name == _FOLDER and ast.unparse(owner).endswith("cpp_extension")
    return False


def _tested_for_presence(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Compare(left=value, comparators=[ast.Constant(value=None)]):
            return [value]
        case ast.If(test=value) | ast.IfExp(test=value) | ast.Assert(test=value):
            return [value]
        case ast.UnaryOp(op=ast.Not(), operand=value):
            return [value]
        case ast.BoolOp(values=values):
            return values
    return []
