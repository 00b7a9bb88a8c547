"""PyTorch's warp size and warp functions get the 32 lanes that CUDA's own get.

In PyTorch for ROCm they follow the hardware. A kernel that mixed the two would step through 64
lanes with shuffles of 32.

    int step = C10_WARP_SIZE / 2;        int step = 32 /* C10_WARP_SIZE */ / 2;
    v += WARP_SHFL_DOWN(v, step);        v += hipify::WARP_SHFL_DOWN(v, step);

PyTorch's reductions over a whole block stay, since their results do not depend on the width.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Fix, Need
from hipify.rules.questions import origin_of
from hipify.rules.unit import Unit
from hipify.semantics.origin import Origin
from hipify.semantics.regions import Region
from hipify.syntax.declared_names import declared_names

_SIZES = frozenset(
    {
        "C10_WARP_SIZE",
        "C10_WARP_SIZE_STATIC",
        "C10_WARP_SIZE_LOWER_BOUND",
        "C10_WARP_SIZE_UPPER_BOUND",
    }
)
_FUNCTIONS = frozenset(
    {"WARP_SHFL", "WARP_SHFL_UP", "WARP_SHFL_DOWN", "WARP_SHFL_XOR", "WARP_BALLOT", "ACTIVE_MASK"}
)
_REDUCTIONS = frozenset({"WarpReduce", "WarpReduceSum", "WarpReduceMax"})
_NAMESPACES = frozenset({"at", "native", "cuda", "cuda_utils"})
_NOT_A_VALUE = frozenset({"define", "undef", "ifdef", "ifndef", "defined"})
_PYTORCH_FOLDERS = ("torch/", "ATen/", "c10/", "THC/")


@rule(words=_SIZES | _FUNCTIONS | _REDUCTIONS | {"warp_size"}, when=("warp", "cuda"))
def torch_warp_size(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for name in sorted(source.words & _SIZES):
        for index in source.find(name) if not _is_own_size(unit, name) else ():
            before = source[index - 2] if source[index - 1] == "(" else source[index - 1]
            if before not in _NOT_A_VALUE and not unit.is_hip(index):
                yield unit.replace(index, index, f"32 /* {name} */")
    files = (unit.file, *unit.headers)
    if not any(name.startswith(_PYTORCH_FOLDERS) for file in files for name in file.included_names):
        return
    own = set[str]().union(*(declared_names(file.source) or file.words_behind for file in files))
    for index in source.find(_FUNCTIONS | _REDUCTIONS | {"warp_size"}):
        first, name = index, source[index]
        while source[first - 1] == "::" and source[first - 2] in _NAMESPACES:
            first -= 2
        is_other = source[first - 1] in ("::", ".", "->") or (first == index and name in own)
        if is_other or unit.regions.at(index) is Region.HIP:
            continue
        if name == "warp_size":
            if first < index and source.tokens[index + 1 : index + 3] == ["(", ")"]:
                yield unit.replace(first, index + 2, "32 /* at::cuda::warp_size() */")
        elif source[index + 1] == "(" or (source[index + 1] == "<" and name != "WarpReduce"):
            edit = unit.replace(first, index, f"hipify::{name}")
            yield Fix((edit, Need("torch_warp.h", first, is_device_code=True)))


def _is_own_size(unit: Unit, name: str) -> bool:
    """PyTorch's is a macro. One that the program defines under an `#if` stands in for that."""
    if any(origin_of(unit, unit.text(index)) is Origin.PROGRAM for index in unit.source.find(name)):
        return True
    return any(
        file.source[index - 1] == "define" and file.source.conditionals.branch_at(index) is None
        for file in (unit.file, *unit.headers)
        if not any(f"/{folder}" in file.source.path for folder in _PYTORCH_FOLDERS)
        for index in file.source.find(name)
    )
