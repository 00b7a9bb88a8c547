"""`template` goes where no template arguments follow: nvcc ignores it there, and clang refuses it.

patch.template is_deleted(edge);     patch.is_deleted(edge);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import KERNEL_CODE, sees_nvcc
from hipify.rules.questions import macro_names
from hipify.rules.unit import Unit
from hipify.syntax.macros import definition


@rule(mentions=KERNEL_CODE)
def idle_template_keyword(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in source.find("template") if sees_nvcc(unit) else ():
        is_call = source[index - 1] in (".", "->", "::") and source[index + 2] == "("
        # `operator()<T>` has its arguments later, and a macro or its argument may supply them.
        if is_call and source[index + 1] != "operator" and not _may_expand(unit, index + 1):
            yield unit.remove(index, index)


def _may_expand(unit: Unit, index: int) -> bool:
    name, directive = unit.source[index], unit.source.directive_at(index)
    parameters = definition(unit.source, directive).parameters if directive else None
    return name in macro_names(unit) or name in (*(parameters or ()), "__VA_ARGS__")
