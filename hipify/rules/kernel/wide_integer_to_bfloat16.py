"""A 64-bit integer that becomes a bfloat16 is cast to `double` first.

So is a half that becomes a bfloat16, or the reverse. HIP's types have no constructors for these, so
the conversion would be ambiguous. Where a template may convert other types too, a helper casts only
where it must. That needs a cast that names the type.

    values[i] = __nv_bfloat16(i);        values[i] = __hip_bfloat16(static_cast<double>(i));
    values[i] = T(i);                    values[i] = T(hipify::argument_for<T>(i));
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, replace, report, span, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._dialect import REFUSED
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.vectors import HALF_WORDS

_WORDS = frozenset(word for word in HALF_WORDS if word.endswith("bfloat16"))
_HALVES = {"__half", "__nv_bfloat16"}


@on_nodes(kinds.CALL, mentions=_WORDS)
def wide_integer_to_bfloat16(unit: Unit, call: Node) -> Iterator[Finding]:
    made = call.type.cuda_name if call.overloaded_operator == "=" else call.cuda_name
    if made not in _HALVES or not call.arguments:
        return
    number = call.arguments[-1].ignore_paren_casts
    is_wide = made == "__nv_bfloat16" and number.type.bits == 64
    if not is_wide and {made, number.type.cuda_name} != _HALVES:
        return
    text, cast = number.any_text, call.user
    if text and not (call.is_generic or number.is_generic):
        yield fix(text, wrap(text, "static_cast<double>(", ")"))
    elif text and (target := _target_of(cast, text)):
        edit = replace(text, "hipify::argument_for<", span(target), ">(", span(text), ")")
        yield fix(text, edit, support="bfloat16_arguments.h")
    else:
        message = f"HIP cannot make a `{made}` from a `{number.type.name}`"
        yield report(REFUSED, number, message, "Cast it to double first")


def _target_of(cast: Node, operand: Text) -> Text | None:
    """The type that `T(operand)` or `static_cast<T>(operand)` names."""
    whole = cast.text
    if whole is None or whole.file is not operand.file or whole.last != operand.last + 1:
        return None
    if cast.kind == kinds.FUNCTIONAL_CAST:
        return whole.at(whole.first, operand.first - 2)
    return whole.at(whole.first + 2, operand.first - 3) if cast.kind == kinds.STATIC_CAST else None
