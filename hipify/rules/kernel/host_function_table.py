"""A constant table of host functions is kept out of the device code.

Clang makes every constant available to kernels, and the link fails on the host functions in it.

                                          #ifndef __HIP_DEVICE_COMPILE__
    const Step Steps::table[] = {...};    const Step Steps::table[] = {...};
                                          #endif
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import on_nodes
from hipify.rules.editing import fix, insert_lines, report
from hipify.rules.findings import Finding
from hipify.rules.kernel._dialect import declaration_around
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.regions import DEVICE_PASS
from hipify.syntax.declarators import statement_end

HOST_FUNCTION_TABLE = Code(
    "HIP121",
    "host-function-table",
    "warning",
    "low",
    "A constant that other files can see holds pointers to host functions. Clang also puts it into "
    "the device code, where the link fails. Make it `static`, or drop the `const`.",
)


@on_nodes(kinds.VARIABLE, mentions=KERNEL_CODE, only_if=lambda unit: unit.suffix == ".cu")
def host_function_table(unit: Unit, table: Node) -> Iterator[Finding]:
    if table.parent or not table.is_exported_constant or not _holds_host_function(table):
        return
    source, text = unit.source, table.text
    if text is None or text.file is not unit.file or source[text.first - 1] == DEVICE_PASS:
        return
    end = statement_end(source, text.last + 1)
    is_alone = source.index_at(source.line_end(source.ends[end])) == end + 1
    if table.first_declaration is not table and is_alone and source[text.last + 1] == ";":
        start = source.line_start(declaration_around(text).first)
        after = source.line_end(source.ends[end])
        yield fix(
            text,
            insert_lines(source, start, f"#ifndef {DEVICE_PASS}"),
            insert_lines(source, after, "#endif"),
        )
    else:
        message = f"`{table.spelling}` also goes into the device code, which lacks its functions"
        yield report(HOST_FUNCTION_TABLE, table, message, "Make it static, or drop the const")


def _holds_host_function(variable: Node) -> bool:
    if variable.has(kinds.DEVICE_QUALIFIER, kinds.CONSTANT_QUALIFIER) or not variable.initializer:
        return False
    names = variable.initializer.walk(kinds.NAME)
    functions = (name.referenced for name in names if name.user.kind != kinds.CALL)
    return any(
        function and function.kind in kinds.FUNCTIONS and not function.runs_on_device
        for function in functions
    )
