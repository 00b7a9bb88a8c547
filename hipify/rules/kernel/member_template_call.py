"""A call of a member template of a dependent class gets `template`, which nvcc does not need.

clang reads such a call as two comparisons. It says so only once the function is instantiated, and
not at all behind another such call. Here the class of the object decides.

    template <int N> __device__ int step(Grid<N> *grid) { return grid->next<N>(0); }
    template <int N> __device__ int step(Grid<N> *grid) { return grid->template next<N>(0); }
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import KERNEL_CODE
from hipify.rules.kernel._subscriptions import is_compiled_by_nvcc
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Spelling


def _has_templates(unit: Unit) -> bool:
    return "template" in unit.source.words and is_compiled_by_nvcc(unit)


@on_nodes(kinds.MEMBER, mentions=KERNEL_CODE, only_if=_has_templates)
def member_template_call(unit: Unit, access: Node) -> Iterator[Finding]:
    if access.referenced or not access.text or not access.operands:
        return
    name, source = access.text.at(access.text.last), access.text.file.source
    if source[name.first - 1] not in (".", "->") or source[name.first + 1] != "<":
        return
    kind = access.operands[0].type
    record = (kind.inner if kind.is_pointer else kind).declaration
    children = (record.referenced or record).children
    members = (child for child in children if child.spelling == Spelling(name.words[0]))
    if {member.kind for member in members} == {kinds.FUNCTION_TEMPLATE}:
        yield fix(name, wrap(name, "template "))
