"""A call that needs an overload which only CUDA has gets the header that declares it.

The call itself stays as it is. Where its types are unknown, the header is added in case.

| Call | What ROCm lacks |
|---|---|
| `min`, `max` | On the host, all but `int`, so `min(0.5f, 2.5f)` gives 0. In kernels, mixed types |
| `sqrt`, `abs`, `isnan` and the rest of `<math.h>` | On the host, the `float` forms |
| `pow(float, int)` | In kernels, the promotion to `double` |
| `atomicAdd` | half, bfloat16, their pairs, `float2` and `float4` |
| `atomicCAS`; `atomicAnd`, `atomicOr`, `atomicXor` | `unsigned short`; `long long` |
| `__ldg` | bfloat16, `signed char`, `ushort2` and `ushort4` |
| `rsqrt`, `sincos`, `erfinv` and others | The `float` forms; on the host, all forms |
| `clock`, `clock64` | On gfx11, all but the lowest 20 bits |
| `cuda::std::numeric_limits` | half and bfloat16 |
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from hipify.rules import on_nodes, rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
    has_kernel_code,
    need,
    plain_calls,
    sees_nvcc,
    sources_in_view,
    unexplained,
)
from hipify.rules.questions import Side, is_in_template_or_macro, side_of, uses_of
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.types import Type
from hipify.semantics.vectors import HALF_WORDS
from hipify.syntax.macros import definition


class _Family(NamedTuple):
    header: str
    functions: str
    # Whether a call needs the header, given the types of its arguments.
    is_needed: Callable[[Node, list[Type]], bool]
    # For a call of unknown types: one of these words must be in view, if there are any.
    hints: str = ""


def _points_to(*names: str) -> Callable[[Node, list[Type]], bool]:
    return lambda call, types: types[0].is_pointer and types[0].inner.name in names


def _is_not_for_ints(call: Node, types: list[Type]) -> bool:
    is_mixed = types[0] is not types[-1]
    return is_mixed or (call.runs_on_host and types[0].name != "int")


def _is_overloaded_on_host(call: Node, types: list[Type]) -> bool:
    is_qualified = call.text is not None and call.text.words[0] == "std"
    is_only_in_std = call.name in _CLASSIFICATION.split()
    return (
        call.runs_on_host
        and not is_qualified
        and (is_only_in_std or types[0].name not in ("int", "double"))
    )


_HALVES = ("__half", "__half2", "__nv_bfloat16", "__nv_bfloat162")
_BITWISE = " ".join(
    f"atomic{name}{scope}" for name in ("And", "Or", "Xor") for scope in ("", "_system")
)
_CLASSIFICATION = "isfinite isinf isnan signbit"
_OF_MATH_H = (
    "abs acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 "
    "expm1 fabs fdim floor fma fmax fmin fmod frexp hypot ldexp lgamma log log10 log1p log2 modf "
    "nearbyint nextafter pow remainder rint round sin sinh sqrt tan tanh tgamma trunc"
)
_FLOAT_FORMS = "rsqrtf rcbrtf sinpif cospif sincospif erfinvf erfcinvf erfcxf normcdff normcdfinvf"
_LOADS = ("signed char", "ushort2", "ushort4", *_HALVES[2:])
_FAMILIES = (
    _Family("minmax.h", "min max", _is_not_for_ints),
    _Family("math.h", f"{_OF_MATH_H} {_CLASSIFICATION}", _is_overloaded_on_host),
    _Family(
        "power.h",
        "pow",
        lambda call, types: (
            call.runs_on_device and types[0].name == "float" and types[-1].name == "int"
        ),
    ),
    _Family(
        "half_atomics.h",
        "atomicAdd",
        _points_to(*_HALVES),
        " ".join(HALF_WORDS - {"half"} | {"cuda_fp16"}),
    ),
    _Family(
        "atomics.h", "atomicAdd atomicAdd_system", _points_to("float2", "float4"), "float2 float4"
    ),
    _Family("atomics.h", "atomicCAS", _points_to("unsigned short"), "short ushort uint16_t"),
    _Family("atomics.h", _BITWISE, _points_to("long long"), "long"),
    _Family(
        "memory_access.h",
        "__ldg",
        _points_to(*_LOADS),
        "signed int8_t ushort2 ushort4 __nv_bfloat16 __nv_bfloat162 nv_bfloat16 nv_bfloat162",
    ),
    _Family(
        "math_overloads.h",
        "exp10 rsqrt rcbrt sinpi cospi sincos sincospi erfinv erfcinv erfcx normcdf normcdfinv",
        lambda call, types: (
            call.runs_on_host or call.arguments[0].ignore_paren_casts.type.name != "double"
        ),
    ),
    _Family("math_overloads.h", _FLOAT_FORMS, lambda call, types: call.runs_on_host),
    _Family("clock.h", "clock clock64", lambda call, types: call.runs_on_device),
)
_CALLED = frozenset(name for family in _FAMILIES for name in family.functions.split())
# Unless these are known to run on the host, they need nothing. `clock` is the reverse.
_FOR_HOST = frozenset({*_OF_MATH_H.split(), *_CLASSIFICATION.split(), *_FLOAT_FORMS.split()})


def _may_call(unit: Unit) -> bool:
    return sees_nvcc(unit) and (not _CALLED.isdisjoint(unit.source.words) or has_kernel_code(unit))


@on_nodes(kinds.CALL, words=_CALLED, mentions=KERNEL_CODE, only_if=_may_call)
def missing_overload(unit: Unit, call: Node) -> Iterator[Finding]:
    if call.name not in _CALLED or not _is_cudas(call):
        return
    for family in _families(unit):
        if call.name in family.functions.split() and family.is_needed(call, _argument_types(call)):
            yield need(unit, family.header, call, is_support=family.header != "math.h")


@rule(words=_CALLED)
def unparsed_call(unit: Unit) -> Iterator[Finding]:
    for family in _families(unit) if sees_nvcc(unit) else ():
        if not family.hints or unit.sees(family.hints.split()):
            yield from _in_case(unit, family.header, frozenset(family.functions.split()))


@shared
def _families(unit: Unit) -> list[_Family]:
    has_math_h = any("math.h" in file.included_names for file in (unit.file, *unit.headers))
    return [family for family in _FAMILIES if not (has_math_h and family.header == "math.h")]


def _is_cudas(call: Node) -> bool:
    callee = call.referenced
    is_member = callee is not None and callee.kind != kinds.FUNCTION
    is_from_std = call.name in ("min", "max") and not call.cuda_name
    return callee is not None and callee.place is None and not (is_member or is_from_std)


def _argument_types(call: Node) -> list[Type]:
    is_about_pointers = call.name.startswith(("atomic", "__ldg"))
    return [
        (argument if is_about_pointers else argument.ignore_paren_casts).type
        for argument in call.arguments
    ] or [call.type]


def _in_case(unit: Unit, header: str, names: frozenset[str]) -> Iterator[Need]:
    source = unit.source
    macros = {
        seen[index]
        for seen in sources_in_view(unit)
        for index in seen.find(names & source.words)
        if seen[index - 1] == "define"
    }
    for index in unexplained(unit, plain_calls(source, names - macros)):
        if _is_own(unit, index):
            continue
        side = side_of(unit, index)
        is_device, is_host = side in (Side.DEVICE, Side.BOTH), side is not Side.DEVICE
        if header == "power.h":
            is_needed = False
        elif source[index] == "clock":
            is_needed = is_device or source.directive_at(index) is not None
        elif header == "minmax.h":
            is_needed = len(source.brackets.arguments(index + 1) or ()) == 2
        else:
            is_needed = source[index] not in _FOR_HOST or (
                is_host and not source.directive_at(index)
            )
        if is_needed:
            yield Need(header, index, header != "math.h", is_device_code=header != "math.h")


def _is_own(unit: Unit, index: int) -> bool:
    """Whether the name is a macro's parameter, or one that the parse found in the program."""
    source, directive = unit.source, unit.source.directive_at(index)
    if directive and source[index] in (definition(source, directive).parameters or ()):
        return True
    token = unit.text(index)
    uses = uses_of(unit, token)
    if any(use.kind in (*kinds.DECLARATION_KINDS, kinds.FIELD_NAME) for use in uses):
        return True
    return bool(uses) and not any(use.name for use in uses) and not is_in_template_or_macro(token)


@rule(words={"numeric_limits"}, mentions=HALF_WORDS)
def half_limits(unit: Unit) -> Iterator[Finding]:
    if "libcudacxx" not in unit.facts.libraries or not unit.sees({"numeric_limits"}):
        return
    if unit.sees(HALF_WORDS - {"half"} | {"cuda_fp16"}) and not _has_own_limits(unit):
        lines = [line.include.first for line in unit.file.built_includes]
        uses = unit.source.find("numeric_limits") or lines[-1:]
        yield from (Need("half_limits.h", index, is_device_code=True) for index in uses)


def _has_own_limits(unit: Unit) -> bool:
    return any(
        source[index - 1] in ("struct", "class") and source[index + 2] in HALF_WORDS
        for source in sources_in_view(unit)
        for index in source.find("numeric_limits")
    )
