"""An operator that is a template over every type keeps its calls on vectors.

HIP's operators are more specialised, and would take them over. A line after the template passes
each vector type that the program uses it with back to it.

    template <class V> V operator*(V a, V b) {...}
    HIPIFY_GENERIC_OPERATOR(*, float2, float2)

A template that works element by element, as HIP's does, needs nothing.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, report, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._elementwise import is_elementwise
from hipify.rules.kernel._kernel_code import (
    sees_nvcc,
)
from hipify.rules.kernel._operators import (
    BINARY,
    COMPOUND,
    OPERATOR_MAY_LOSE,
    SUPPORT,
    Operator,
    operators,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.file import File
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped
from hipify.semantics.text import Text
from hipify.semantics.vectors import VECTORS, converted_name
from hipify.syntax.declarators import statement_end
from hipify.syntax.languages import UNIT_SUFFIXES

_GENERIC = "HIPIFY_GENERIC_OPERATOR"


@rule(mentions=VECTORS)
def generic_operator(unit: Unit) -> Iterator[Finding]:
    files = [
        file for file in (*unit.headers, unit.file) if {"template", "operator"} <= file.source.words
    ]
    if not any(map(_has_operator_template, files)) or not (sees_nvcc(unit) or unit.facts.libraries):
        return
    instances = (
        function for function in unit.program.nodes(kinds.FUNCTION) if _takes_vector(function)
    )
    uses = grouped(instances, lambda node: node.token)
    is_lone_header = unit.suffix not in UNIT_SUFFIXES and unit.includer is None
    for operator in operators(unit, files):
        source = operator.keyword.file.source
        end = statement_end(source, operator.closing + 1)
        if operator.symbol not in BINARY or source[end + 1] == _GENERIC:
            continue
        for instance in uses.get(operator.keyword, ()):
            if not is_elementwise(instance, instance.result_type.vector_size):
                yield _forwarder(operator, instance, operator.keyword.at(end))
        if is_lone_header and _may_take_vectors(unit, operator, end):
            yield _may_lose(operator)


def _may_take_vectors(unit: Unit, operator: Operator, end: int) -> bool:
    """For a template over every type whose uses are out of sight."""
    body = operator.keyword.at(operator.closing + 1, end).words
    is_particular = any(
        parameter.type or "<" in parameter.words for parameter in operator.parameters
    )
    if not _is_template(operator.keyword) or is_particular or "x" not in body:
        return False
    templates = unit.program.nodes(kinds.FUNCTION_TEMPLATE)
    return not any(node.token == operator.keyword and is_elementwise(node) for node in templates)


def _is_template(keyword: Text) -> bool:
    source = keyword.file.source
    return "template" in source.tokens[source.scopes.statement_start(keyword.first) : keyword.first]


def _has_operator_template(file: File) -> bool:
    return any(_is_template(Text(file, index, index)) for index in file.source.find("operator"))


def _takes_vector(function: Node) -> bool:
    """Whether it is an operator's instantiation, with a vector where the template has any type."""
    template = function.template if function.overloaded_operator else None
    parameters = (
        [child for child in template.children if child.kind == kinds.PARAMETER] if template else []
    )
    pairs = zip(function.arguments, parameters, strict=False)
    return any(given.type.vector_size and not written.type.is_known for given, written in pairs)


def _forwarder(operator: Operator, instance: Node, end: Text) -> Finding:
    types = {argument.type.name for argument in instance.arguments}
    template = instance.template
    generic = (
        [child for child in template.children if child.kind == kinds.TYPE_PARAMETER]
        if template
        else []
    )
    is_plain = bool(generic) and all(
        parameter.words == [str(generic[0].spelling)] for parameter in operator.parameters
    )
    if len(types) > 1 or len(operator.parameters) != 2 or not is_plain or end.is_in_macro:
        return _may_lose(operator)
    name = converted_name(types.pop())
    reference = " &" if operator.symbol in COMPOUND else ""
    line = f"{end.file.source.newline}{_GENERIC}({operator.symbol}, {name}{reference}, {name})"
    return fix(end, wrap(end, "", line), support=SUPPORT, is_device_code=False)


def _may_lose(operator: Operator) -> Finding:
    message = f"on vectors, HIP's own `{operator.symbol}` takes over from this template"
    return report(OPERATOR_MAY_LOSE, operator.keyword, message, "Define it for each type")
