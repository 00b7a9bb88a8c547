"""A call that nothing declares is reported where the conversion opens its guard.

Converted code takes the branch for a recent GPU and toolkit. A function there that is neither the
program's nor in the tables may be one of CUDA's that ROCm lacks.

    #if __CUDA_ARCH__ >= 900
      __newest_intrinsic();
    #endif
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.kernel._subscriptions import on_errors
from hipify.rules.questions import function_names, macro_names
from hipify.rules.unit import Unit
from hipify.semantics.text import Text
from hipify.semantics.tree import ClangError
from hipify.syntax.conditionals import Branch

UNDECLARED_CALL = Code(
    "HIP116",
    "undeclared-call",
    "warning",
    "medium",
    "The converted code takes a branch that only some GPUs or toolkits took, and the branch calls "
    "a function that neither the program nor the mapping tables know. If it is CUDA's, ROCm "
    "probably lacks it: give the branch a test for HIP, or add a row to a table.",
)


@on_errors("use of undeclared identifier")
def undeclared_call(unit: Unit, error: ClangError, name: Text) -> Iterator[Finding]:
    source, [word] = unit.source, name.words
    if name.file is not unit.file or source[name.last + 1] != "(" or unit.is_hip(name.first):
        return
    branches = source.conditionals.branches_around(name.first)
    if not any(_is_opened(unit, branch) for branch in branches):
        return
    is_out_of_sight = unit.is_fragment or unit.missing_header or unit.program.is_converted
    if not (is_out_of_sight or _may_be_own(unit, word)):
        message = f"this branch is now compiled for AMD GPUs, and nothing declares `{word}`"
        yield report(UNDECLARED_CALL, name, message, "Keep the branch from HIP if it is CUDA's")


def _is_opened(unit: Unit, branch: Branch) -> bool:
    """The host pass's branch of a test for the device is what it was before."""
    versions = unit.regions.versions(unit.regions.words_of(branch.chain), branch.chain)
    return bool(versions) and branch in unit.regions.taken_on_device(branch.chain, versions)


def _may_be_own(unit: Unit, word: str) -> bool:
    """Its declaration may be in another branch, or be one that clang refused."""
    if word in function_names(unit) or word in macro_names(unit):
        return True
    sources = (file.source for file in (unit.file, *unit.headers))
    return any(source[index + 1] != "(" for source in sources for index in source.find(word))
