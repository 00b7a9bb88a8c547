"""Converts a `setup.py` that finds CUDA's toolkit and calls nvcc itself.

The script goes on finding a toolkit as it did, through the environment, and that is now ROCm.
"""

import ast
import json
import re
from collections.abc import Iterator

from hipify.buildfiles import paths
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.flags import translate_options, untranslated_option
from hipify.buildfiles.hip_clang import HIP_CLANG
from hipify.buildfiles.listed_options import Change, Item, changes_to, with_changes
from hipify.buildfiles.problems import uncertain, uncertain_option
from hipify.buildfiles.python_options import OptionLists, text_of
from hipify.buildfiles.python_source import PythonSource
from hipify.buildfiles.setup_py_rocm import definitions, opening_of
from hipify.buildfiles.shell import PLATFORM_FLAG
from hipify.rewrite.edits import Replacement

_SWITCH = "is_for_hip()"
_COMPILER = "HIP_CLANG"
_ROOT_VARIABLE = re.compile(r"CUDA_?(HOME|PATH|ROOT|DIR|TOOLKIT\w*)")
_ENDS_IN_NVCC = re.compile(r"(^|/)nvcc(\.exe)?$")
_COMMAND_LINE = re.compile(r"(^|/)nvcc +[-{%$]")
_JOINS_OR_FINDS = re.compile(r"join|which|find|Path|set_executable")


class NvccScript(OptionLists):
    def __init__(self, source: PythonSource, context: BuildContext) -> None:
        super().__init__(source, context, _SWITCH)
        nodes = list(ast.walk(source.module))
        strings = {text_of(node) for node in nodes if isinstance(node, ast.Constant)}
        self._roots = sorted(filter(_ROOT_VARIABLE.fullmatch, strings))
        self._names = {node for parent in nodes for node in _names_of_programs(parent)}
        self._compilers = {node for node in nodes if self._is_compiler(node)}
        self._places = {source.span(node) for node in self._compilers if isinstance(node, ast.expr)}

    @property
    def can_be_converted(self) -> bool:
        """A toolkit that is found only by way of nvcc's own folder would be lost."""
        has_compiler = bool(self._compilers) or f"/{HIP_CLANG}" in self._text
        return has_compiler and bool(self._roots or "dirname" not in self._text)

    def edits(self) -> list[Replacement]:
        edits = super().edits()
        if f"/{HIP_CLANG}" not in self._text:
            opening = opening_of(self._source.module)
            edits.append(definitions(self._source, opening, list(self._set_up())))
        return edits

    def _set_up(self) -> Iterator[tuple[str, ...]]:
        is_dual = self._context.settings.dual
        helper = json.dumps(f"{self._context.helper_folder}/{HIP_CLANG}")
        roots = "".join(
            f"os.environ[{json.dumps(name)}] = " for name in ("ROCM_PATH", *self._roots)
        )
        body = [
            '"""Puts ROCm where this script looks for CUDA. Returns its folder and compiler."""',
            "import os",
            "import subprocess",
            f"compiler = os.path.abspath(os.path.join(os.path.dirname(__file__), {helper}))",
            'rocm = subprocess.check_output([compiler, "--print-rocm-path"], text=True).strip()',
            f"{roots}rocm",
            f'os.environ["CPPFLAGS"] = "{PLATFORM_FLAG} " + os.getenv("CPPFLAGS", "")',
        ]
        if is_dual:
            yield f"def {_SWITCH}:", "    import os", '    return os.getenv("USE_HIP") == "1"'
            folders = '[os.path.dirname(compiler), os.getenv("CPATH")]'
            body.append(f'os.environ["CPATH"] = ":".join(filter(None, {folders}))')
        yield "def set_up_rocm():", *(f"    {line}" for line in [*body, "return rocm, compiler"])
        step = f"ROCM_PATH, {_COMPILER} = set_up_rocm()"
        yield (f"if {_SWITCH}:", f"    {step}") if is_dual else (step,)

    def _is_compiler(self, node: ast.AST) -> bool:
        match node:
            case ast.Call(func=callee, args=[*_, last]) if "join" in ast.unparse(callee):
                return _ends_in_nvcc(last)
            case ast.BinOp(op=ast.Add() | ast.Div(), right=last) | ast.JoinedStr(values=[*_, last]):
                return _ends_in_nvcc(last)
        return _ends_in_nvcc(node) and node in self._names

    def _edit(self, node: ast.AST, holder: str) -> Replacement | None:
        if edit := super()._edit(node, holder):
            return edit
        if not isinstance(node, ast.expr) or (new := self._expression(node)) is None:
            return None
        start, end = self._span(node)
        return start, end, self._either(new, self._text[start:end], start)

    def _expression(self, node: ast.expr) -> str | None:
        if node in self._compilers:
            return _COMPILER
        if not isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp):
            return None
        text, (start, _) = text_of(node), self._span(node)
        if isinstance(node, ast.Constant) and (folder := paths.TOOLKIT_FOLDER.match(text)):
            rest = text[folder.end() :].replace("/lib64", "/lib")
            return "ROCM_PATH" + (f" + {rest!r}" if rest else "")
        if isinstance(node, ast.Constant) and text == "/lib64":
            return '"/lib"'
        if text == "lib64" and node in self._names:
            return '"lib"'
        if _COMMAND_LINE.search(text):
            self.problems.append(uncertain("nvcc is run by a command line in a string").at(start))
        elif text.startswith("-") and (option := untranslated_option(text)):
            found = list(translate_options([text], for_nvcc=True, for_script=True))
            if found and not found[0].words and "=" in text:
                return '""'  # The compiler passes over an empty argument.
            self.problems.append(uncertain_option(option).at(start))
        return None

    def _options(self, items: list[Item], for_nvcc: bool) -> list[Change]:
        compilers = [item for item in items if item[:2] in self._places]
        for_nvcc = for_nvcc or bool(compilers)
        changes = list(changes_to(items, for_nvcc, self.problems, for_script=True))
        return [*(Change(start, end, (_COMPILER,)) for start, end, _ in compilers), *changes]

    def _changed(self, old: str, offset: int, changes: list[Change]) -> str:
        def spelled(word: str) -> str:
            return word if word == _COMPILER else self._source.literal(word, '"')

        return with_changes(old, offset, changes, spelled)


def _ends_in_nvcc(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and _ENDS_IN_NVCC.search(text_of(node)) is not None


def _names_of_programs(parent: ast.AST) -> list[ast.expr]:
    """The children that may name a file. Elsewhere, "nvcc" and "lib64" are keys of dictionaries."""
    match parent:
        case ast.Call(func=callee, args=arguments) if _JOINS_OR_FINDS.search(ast.unparse(callee)):
            return arguments
        case ast.Call(func=callee, args=[_, default]) if re.search(
            "environ|getenv", ast.unparse(callee)
        ):
            return [default]
        case ast.List(elts=[first, *rest]):
            looks_up = "which" in ast.unparse(first)
            return rest if looks_up else [first] if rest else []
        case (
            ast.Assign(value=value) | ast.Return(value=ast.expr() as value) | ast.BinOp(right=value)
        ):
            return [value]
    return []
