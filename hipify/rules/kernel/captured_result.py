"""A device function that returns a local which a lambda captures by reference returns a copy.

Clang builds such a local in the place of the result, and the compiler of ROCm 6.4 then gives the
lambda a wrong address.

    auto add = [&](int i) { sum.v[i] += x; };      auto add = [&](int i) { sum.v[i] += x; };
    return sum;                                    return static_cast<decltype(sum) &&>(sum);
"""

from collections.abc import Iterator

from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._subscriptions import (
    on_device_code,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import returned, variable_of
from hipify.settings import builds_on_rocm_6


@on_device_code(kinds.LAMBDA, only_if=lambda unit: builds_on_rocm_6(unit.settings))
def captured_result(unit: Unit, closure: Node) -> Iterator[Finding]:
    for name in _captured_results(closure):
        if text := name.any_text:
            yield fix(text, wrap(text, f"static_cast<decltype({text.words[0]}) &&>(", ")"))


def _captured_results(closure: Node) -> Iterator[Node]:
    function, text = closure.function, closure.any_text
    if (
        function is None
        or text is None
        or not function.runs_on_device
        or not function.result_type.is_record
    ):
        return
    if "&" not in text.at(text.first, text.file.source.brackets.partner(text.first)).words:
        return
    captured = set(map(variable_of, closure.walk(kinds.NAME)))
    for result in returned(function):
        copied = (
            result.ignore_paren_casts.arguments[:1]
            if result.ignore_paren_casts.kind == kinds.CALL
            else [result]
        )
        name = copied[0].ignore_paren_casts if copied else result
        variable = variable_of(name) if name.kind == kinds.NAME else None
        is_local = variable is not None and variable.kind == kinds.VARIABLE and variable.is_local
        if (
            is_local
            and variable in captured
            and name.type is function.result_type
            and name.any_text == result.any_text
        ):
            yield name
