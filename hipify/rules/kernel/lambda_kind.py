"""A program that asks nvcc which side a lambda is for gets nvcc's answers.

Clang has no `__nv_is_extended_device_lambda_closure_type` or its two relatives, and cannot tell a
lambda that is marked `__device__` from one that is not. In a file that sees such a trait, each
marked lambda of host code is wrapped in a type that says so. Other files stay as they are.

    run([=] __device__ () {...});        run(hipify::device_lambda([=] __device__ () {...}));
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import is_wrapped
from hipify.rules.findings import Finding, Fix, Need, Problem
from hipify.rules.kernel._dialect import LAMBDA_TRAITS
from hipify.rules.kernel._kernel_code import KERNEL_CODE, is_built_cuda, sources_in_view
from hipify.rules.questions import Side, side_of
from hipify.rules.unit import Unit
from hipify.syntax.macros import definition
from hipify.syntax.source import Source

LAMBDA_KIND_LOST = Code(
    "HIP330",
    "lambda-kind-lost",
    "warning",
    "low",
    "The program asks whether its lambdas are for the device, and this one begins in a macro and "
    "ends outside it. It cannot be wrapped, so the traits take it for a host lambda. Write its "
    "captures where its body is, and convert again.",
)

_HOST, _DEVICE = "__host__", "__device__"


@rule(mentions=KERNEL_CODE)
def lambda_kind(unit: Unit) -> Iterator[Finding]:
    if not unit.sees(LAMBDA_TRAITS):
        return
    source, qualifiers = unit.source, _qualifiers(unit)
    for first in source.find(set(qualifiers)):
        opening = source.brackets.partner(first - 1)
        if source[first - 1] != "]" or source[first - 2] == "]" or not is_built_cuda(unit, first):
            continue
        sides, rest = set[str](), first
        while source[rest] in qualifiers:
            sides, rest = sides | qualifiers[source[rest]], rest + 1
        if _DEVICE in sides and side_of(unit, opening) is not Side.DEVICE:
            yield from _wrapped(unit, opening, rest, _HOST in sides)


def _qualifiers(unit: Unit) -> dict[str, set[str]]:
    """Each word that stands for sides, with those sides."""
    found = {_HOST: {_HOST}, _DEVICE: {_DEVICE}}
    for source in sources_in_view(unit):
        for directive in (line for line in source.directives if line.name == "define"):
            name, parameters, body = definition(source, directive)
            sides = {side for index in body for side in found.get(source[index], ())}
            if sides and parameters is None and source[body.start] != "[":
                found[name] = sides
    return found


def _wrapped(unit: Unit, opening: int, parameters: int, is_for_both: bool) -> Iterator[Finding]:
    source = unit.source
    head = list(_up_to_body(source, parameters))
    if source.after(head[-1] if head else parameters - 1) != "{":
        message = "this lambda's body lies outside the macro, so it will count as a host lambda"
        yield Problem(LAMBDA_KIND_LOST, opening, message, "Write its captures beside its body")
        return
    last = source.brackets.partner(head[-1] + 1 if head else parameters)
    wrapper = "device_lambda"
    if is_for_both:
        wrapper = "host_device_lambda"
    elif any(source[index] == "->" for index in head):
        wrapper = "typed_device_lambda"
    if not is_wrapped(unit.text(opening), wrapper):
        edit = unit.wrap(opening, last, f"hipify::{wrapper}(", ")")
        yield Fix((edit, Need("extended_lambdas.h", opening)))


def _up_to_body(source: Source, index: int) -> Iterator[int]:
    """The tokens before the next `{`, with only the end of each pair of brackets."""
    while source.after(index - 1) not in ("{", ";", ""):
        index = max(index, source.brackets.partner(index))
        yield index
        index += 1
