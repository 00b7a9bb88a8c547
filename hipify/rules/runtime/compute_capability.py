"""A test for Hopper or later is reported where the properties come from PyTorch.

A converted query gives compute capability 8.0. PyTorch asks HIP itself, which gives the first
digits of the GPU's name: 9 for gfx90a and gfx942, and 11 or 12 for Radeons.

    if (at::cuda::getCurrentDeviceProperties()->major >= 9) launchWithClusters();
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import on_nodes
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import origins
from hipify.syntax.source import Source

NEWEST_PATH_TAKEN = Code(
    "HIP403",
    "compute-capability",
    "warning",
    "low",
    "The program chooses by the compute capability that PyTorch gives, which is 9 or more. It "
    "takes the path for Hopper or Blackwell, without having their features. Test for the feature, "
    "or choose the path for AMD under `#ifdef __HIP_PLATFORM_AMD__`.",
)

_FROM_PYTORCH = ("getCurrentDeviceProperties", "getDeviceProperties")
_HOPPER = 9
# No AMD GPU passes a test for this or more, such as the 9999 of CUDA's old emulator.
_BEYOND_AMD = 13
_BOUNDS = frozenset(map(str, (8, 9, 10, 11, 12, 89, 90, 100, 120, 890, 900, 1000)))
_COMPARISONS = frozenset({"==", "!=", "<", ">", "<=", ">="})


def _may_test_capability(unit: Unit) -> bool:
    bounds = (index for index in unit.source.find(_BOUNDS) if _may_be_bound(unit.source, index))
    return unit.sees(_FROM_PYTORCH) and any(bounds)


@on_nodes(kinds.BINARY, words={"major"}, only_if=_may_test_capability)
def compute_capability(unit: Unit, test: Node) -> Iterator[Finding]:
    if test.operator not in _COMPARISONS:
        return
    left, right = test.children
    for value, bound, strict in ((left, right, (">", "<=")), (right, left, ("<", ">="))):
        least = (bound.value or 0) + (test.operator in strict)
        scale = _scale(value) if least >= _HOPPER else 0
        if _HOPPER * scale <= least < _BEYOND_AMD * scale:
            message = "an AMD GPU reports a major version of 9 or more, as Hopper does"
            yield report(NEWEST_PATH_TAKEN, test, message, "Choose the path for AMD explicitly")


def _may_be_bound(source: Source, index: int) -> bool:
    """Whether a number is compared, or is all of a constant's or a macro's value."""
    before, after = source[index - 1], source[index + 1]
    is_value = (before in ("=", "{") and after in (";", ",", "}")) or source[index - 2] == "define"
    return is_value or not _COMPARISONS.isdisjoint((before, after))


def _scale(expression: Node, depth: int = 3) -> int:
    """What the major version is multiplied by in a value; 0 if the value does not hold it."""
    for node in origins(expression) if depth else ():
        if node.kind == kinds.MEMBER and node.cuda_name == "major":
            return 1
        if node.operator in ("+", "*") and node.kind == kinds.BINARY:
            scale = max(_scale(child, depth - 1) for child in node.children)
            factors = (
                int(child.value) for child in node.children if child.value and node.operator == "*"
            )
            return scale * next(factors, 1)
    return 0
