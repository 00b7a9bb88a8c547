"""A function for both sides may call a host function, as long as no kernel reaches that call.

nvcc only warns of such a call, and clang refuses it. In the device's code it becomes a trap.

    __host__ __device__ int size(int n) {        __host__ __device__ int size(int n) {
      return n > 0 ? n : configured();             return n > 0 ? n : HIPIFY_ON_HOST(configured());
    }                                            }

A callee that depends on a template's arguments is only reported, since it may be a device function
for other arguments.
"""

import re
from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import sure_fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._dialect import declaration_around
from hipify.rules.kernel._kernel_code import KERNEL_CODE
from hipify.rules.kernel._subscriptions import frames, is_compiled_by_nvcc, on_device_code
from hipify.rules.kernel.execution_space import disagreeing, one_pass_chains
from hipify.rules.questions import is_in_template_or_macro, macro_names
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.tree import ClangError
from hipify.syntax.operands import postfix_start
from hipify.tables.shipped import shipped_table

_ERROR = re.compile("reference to __host__ function .* in __host__ __device__ function")
_OF_THE_C_LIBRARY = frozenset(shipped_table("language/standard_headers.yaml")["only_on_host"])


@rule(mentions=KERNEL_CODE)
def host_call(unit: Unit) -> Iterator[Finding]:
    for call in host_calls(unit).values():
        yield from _on_host(call)


@on_device_code(kinds.CALL, only_if=lambda unit: unit.sees(_OF_THE_C_LIBRARY))
def library_call(unit: Unit, call: Node) -> Iterator[Finding]:
    """The parse has no error for these."""
    function, callee = call.function, call.referenced
    if call.name not in _OF_THE_C_LIBRARY or not callee or callee.kind != kinds.FUNCTION:
        return
    is_for_both = call.tree is unit.program.trees[0] and not call.is_device_only
    if function and call.text and is_for_both and _is_built_for_device(unit, function):
        yield from _on_host(call.text)


def _on_host(call: Text) -> Iterator[Finding]:
    if call.file.source[call.first - 2] != "HIPIFY_ON_HOST":
        yield sure_fix(call, wrap(call, "HIPIFY_ON_HOST(", ")"), support="host_call.h")


def _is_built_for_device(unit: Unit, function: Node) -> bool:
    if function.is_always_emitted:
        return True
    return any(frame.function is function for frame in frames(unit, with_uncalled=False))


@shared
def host_calls(unit: Unit) -> dict[Text, Text]:
    """For the token of each such error, the whole call."""
    if not is_compiled_by_nvcc(unit):
        return {}
    errors = [error for error in unit.program.errors if _ERROR.match(error.message)]
    if not errors or _sides_are_in_doubt(unit):
        return {}
    return {
        name: call
        for error in errors
        if (name := error.token) and (call := _call_at(name))
        if _is_plainly_for_host(unit, error) and _has_one_callee(unit, name)
    }


def _sides_are_in_doubt(unit: Unit) -> bool:
    sides_change = any(any(one_pass_chains(file)) for file in unit.program.files.values())
    return bool(unit.missing_header or sides_change or disagreeing(unit))


def _call_at(name: Text) -> Text | None:
    """By its tokens, since the parse drops the call from a function that it knows to be built."""
    source = name.file.source
    first = postfix_start(source, name.first)
    if first is None or source[name.last + 1] != "(" or source[first - 1] == "::":
        return None
    return name.at(first, source.brackets.partner(name.last + 1))


def _is_plainly_for_host(unit: Unit, error: ClangError) -> bool:
    """A macro in the declaration could stand for `__device__` in another build."""
    callee = next((note.token for note in error.notes if "declared here" in note.message), None)
    if callee is None or error.token is None or callee.words != error.token.words:
        return False
    return macro_names(unit).isdisjoint(declaration_around(callee).words)


def _has_one_callee(unit: Unit, name: Text) -> bool:
    """A template's own call comes beside those of its instantiations, and must name the same."""
    if not is_in_template_or_macro(name):
        return True
    calls = (call for call in unit.program.trees[0].nodes(kinds.CALL) if call.operands)
    uses = [call for call in calls if call.operands[0].ignore_paren_casts.token == name]
    has_pattern = any(not call.is_generic for call in uses)
    return has_pattern and not name.is_in_macro and len({call.referenced for call in uses}) == 1
