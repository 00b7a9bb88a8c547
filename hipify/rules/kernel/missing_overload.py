"""A call that may need an overload which only CUDA has gets the header that declares it.

The call itself stays as it is.

| Call | What ROCm lacks |
|---|---|
| `min`, `max` | On the host, all but `int`, so `min(0.5f, 2.5f)` gives 0. In kernels, mixed types |
| `atomicAdd` | half, bfloat16, their pairs, `float2` and `float4` |
| `atomicCAS`; `atomicAnd`, `atomicOr`, `atomicXor` | `unsigned short`; `long long` |
| `__ldg` | bfloat16, `signed char`, `ushort2` and `ushort4` |
| `rsqrt`, `sincos`, `erfinv` and others | The `float` forms; `rsqrtf` and `normcdff` on the host |
| `isfinite`, `isinf`, `isnan`, `signbit` | The host forms, unless `<math.h>` is included |
| `clock`, `clock64` | On gfx11, all but the lowest 20 bits |
"""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import (
    HALF_TYPES,
    function_head,
    is_built_cuda,
    is_in_device_function,
    plain_calls,
    sees_nvcc,
    sources_in_view,
)
from hipify.rules.unit import Unit
from hipify.syntax.tokens import Source


class _Family(NamedTuple):
    support: str
    functions: frozenset[str]
    # The header is needed only if one of these types is in view; always if there are none.
    types: frozenset[str] = frozenset()


def _family(support: str, functions: str, types: str | frozenset[str] = "") -> _Family:
    return _Family(
        support,
        frozenset(functions.split()),
        frozenset(types.split()) if isinstance(types, str) else types,
    )


_BITWISE = " ".join(
    f"atomic{name}{scope}" for name in ("And", "Or", "Xor") for scope in ("", "_system")
)
_ON_HOST = _family("math_overloads.h", "rsqrtf rcbrtf normcdff")
_CLOCK = _family("clock.h", "clock clock64")
_CLASSIFICATION = frozenset({"isfinite", "isinf", "isnan", "signbit"})
_FAMILIES = (
    _family("minmax.h", "min max"),
    _family("half_atomics.h", "atomicAdd", HALF_TYPES - {"half"} | {"cuda_fp16"}),
    _family("atomics.h", "atomicAdd atomicAdd_system", "float2 float4"),
    _family("atomics.h", "atomicCAS", "short ushort uint16_t"),
    _family("atomics.h", _BITWISE, "long"),
    _family(
        "memory_access.h",
        "__ldg",
        "signed int8_t ushort2 ushort4 __nv_bfloat16 __nv_bfloat162 nv_bfloat16 nv_bfloat162",
    ),
    _family(
        "math_overloads.h",
        "exp10 rsqrt rcbrt sinpi cospi sincos sincospi erfinv erfcinv erfcx normcdf normcdfinv",
    ),
    _ON_HOST,
    _CLOCK,
)
_CALLED = _CLASSIFICATION.union(*(each.functions for each in _FAMILIES))


@rule(words=_CALLED | HALF_TYPES)
def missing_overload(unit: Unit) -> Iterator[Finding]:
    if not sees_nvcc(unit):
        return
    yield from _host_classification(unit)
    source, in_view = unit.source, sources_in_view(unit)
    for family in _FAMILIES:
        if family.types and all(family.types.isdisjoint(each.words) for each in in_view):
            continue
        for index in plain_calls(source, _functions_sought(family, in_view)):
            if is_built_cuda(unit, index) and _may_need(family, source, index):
                yield Need(family.support, index, is_device_code=True)
        # A template in a header finds these when this file instantiates it with its own types.
        if family.support == "half_atomics.h" and _is_left_to_includer(family, in_view[:-1]):
            for index in source.find(family.types):
                if is_built_cuda(unit, index):
                    yield Need(family.support, index, is_device_code=True)


def _host_classification(unit: Unit) -> Iterator[Need]:
    """nvcc includes <math.h> in every file, and HIP declares these globally only for kernels."""
    source = unit.source
    for index in plain_calls(source, _CLASSIFICATION):
        if is_built_cuda(unit, index) and _may_run_on_host(source, index):
            yield Need("math.h", index, is_support=False)


def _may_run_on_host(source: Source, index: int) -> bool:
    head = function_head(source, index)
    return "__host__" in head or not ("__device__" in head or "__global__" in head)


def _functions_sought(family: _Family, in_view: list[Source]) -> frozenset[str]:
    if family.support != "minmax.h":
        return family.functions
    return family.functions - {
        source[index]
        for source in in_view
        for index in source.find(family.functions & in_view[-1].words)
        if source[index - 1] == "define"
    }


def _may_need(family: _Family, source: Source, index: int) -> bool:
    if family is _CLOCK:
        return (
            source[index] == "clock64"
            or source.directive_at(index) is not None
            or is_in_device_function(source, index)
        )
    if family is _ON_HOST:
        return _may_run_on_host(source, index)
    return family.support != "minmax.h" or len(source.brackets.arguments(index + 1) or ()) == 2


def _is_left_to_includer(family: _Family, headers: list[Source]) -> bool:
    return any("template" in each.words and family.functions & each.words for each in headers)
