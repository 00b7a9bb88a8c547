"""Converts a `setup.py` that uses PyTorch's `CUDAExtension`, or that calls nvcc itself.

PyTorch for ROCm calls HIP's compiler by itself, and passes it the options that were meant for nvcc.
"""

import ast
from collections.abc import Iterator

from hipify.buildfiles import other
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import decoded, encoded
from hipify.buildfiles.problems import UNREADABLE, VERSION_TEST, BuildProblem
from hipify.buildfiles.python_options import OptionLists
from hipify.buildfiles.python_source import PythonSource, parse
from hipify.buildfiles.setup_py_nvcc import NvccScript
from hipify.buildfiles.setup_py_rocm import ON_ROCM, additions
from hipify.buildfiles.toolkit_questions import import_of_folder, questions_in
from hipify.rewrite.edits import Replacement, apply


def convert(text: str, context: BuildContext) -> tuple[str, list[BuildProblem]]:
    if "CUDAExtension" not in text and "nvcc" not in text:
        return other.convert(text, context)
    try:
        source = PythonSource(text)
    except SyntaxError as error:
        lines = encoded(text).splitlines(keepends=True)[: (error.lineno or 1) - 1]
        message = f"this is not valid Python: {error.msg}"
        offset = len(decoded(b"".join(lines)))
        return text, [BuildProblem(UNREADABLE, message, "Correct the syntax", offset)]
    if "CUDAExtension" in text:
        edits, problems = _for_pytorch(source, context)
    elif (script := NvccScript(source, context)).can_be_converted:
        edits, problems = script.edits(), script.problems
    else:
        return other.convert(text, context)
    # Of two additions at one place, the earlier must end up first.
    converted = apply(text, sorted(edits, key=lambda edit: edit[:2]))
    try:
        parse(encoded(converted))
    except SyntaxError as error:
        message = f"it is left as it is, because it would not compile once edited: {error.msg}"
        return text, [BuildProblem(UNREADABLE, message, "Put each statement on a line of its own")]
    return converted, problems


def _for_pytorch(
    source: PythonSource, context: BuildContext
) -> tuple[list[Replacement], list[BuildProblem]]:
    lists = OptionLists(source, context, ON_ROCM)
    edits = lists.edits()
    answers = list(_answers(source, edits, lists.problems))
    if answers and (imported := import_of_folder(source.module)):
        end = source.span(imported)[1]
        answers.append((end, end, ", ROCM_HOME"))
    tests_rocm = bool(edits) and context.settings.dual
    return [*edits, *answers, *additions(source, context, tests_rocm)], lists.problems


def _answers(
    source: PythonSource, edits: list[Replacement], problems: list[BuildProblem]
) -> Iterator[Replacement]:
    """Makes ROCm count where the script asks for CUDA, outside the other `edits`."""
    for node, on_rocm in questions_in(source.module):
        start, end = source.span(node)
        if on_rocm and not any(first <= start < last for first, last, _ in edits):
            yield start, end, f"({source.text[start:end]} or {on_rocm})"
        else:
            message = f"`{ast.unparse(node)}` is None in PyTorch for ROCm"
            way_out = "Give the script a branch for `torch.version.hip`"
            problems.append(BuildProblem(VERSION_TEST, message, way_out, start))
