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
from hipify.rules.unit import Unit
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
    for index in source.find(_SIZES):
        is_value = _NOT_A_VALUE.isdisjoint(
            (source[index - 1], source[index - 2] * (source[index - 1] == "("))
        )
        if is_value and unit.regions.at(index) is not Region.HIP:
            yield unit.replace(index, index, f"32 /* {source[index]} */")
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
