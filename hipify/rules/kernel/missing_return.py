"""A function that can end without its `return` gets one.

nvcc warns, and the caller gets an arbitrary value. Clang takes such a path to be impossible, and
deletes the code on it.

    __device__ int store(int *p, int v) {      __device__ int store(int *p, int v) {
      if (v < 0) return;                         if (v < 0) return {};
      *p = v;                                    *p = v;
                                                 return {};
    }                                          }
"""

import re
from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, span, wrap
from hipify.rules.findings import Edit, Finding
from hipify.rules.kernel._dialect import RETURN_WITHOUT_VALUE
from hipify.rules.kernel._kernel_code import KERNEL_CODE
from hipify.rules.kernel._subscriptions import is_compiled_by_nvcc, on_errors
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin, Spelling
from hipify.semantics.text import Text
from hipify.semantics.threads import parts_of_if
from hipify.semantics.tree import ClangError
from hipify.semantics.types import Type

_ENDS_THE_PROGRAM = re.compile(r"_*(builtin_)?(abort|exit|terminate|trap|unreachable|assert\w*)")
_LABELLED = (kinds.LABEL, kinds.CASE, kinds.DEFAULT)


@on_nodes(
    kinds.FUNCTION,
    kinds.METHOD,
    kinds.FUNCTION_TEMPLATE,
    mentions=KERNEL_CODE,
    only_if=is_compiled_by_nvcc,
)
def missing_return(unit: Unit, function: Node) -> Iterator[Finding]:
    body = function.body
    if not body or function.spelling == Spelling("main") or not _returns_plain_data(function):
        return
    if not _can_complete(body) or not body.text or not function.text:
        return
    # The parse drops a statement that it cannot follow, and a branch that a constant rules out.
    statements = len(list(body.walk(kinds.RETURN))) + len(list(body.walk(kinds.THROW)))
    words = body.text.words
    is_whole = statements >= words.count("return") + words.count("throw")
    head = function.text.words[: -len(words)]
    if is_whole and not _has_errors(unit, body.text) and "auto" not in head and words[-1] == "}":
        yield fix(body.text, _closing_return(body.text))


@on_errors(RETURN_WITHOUT_VALUE, needs_every_header=False)
def return_without_value(unit: Unit, error: ClangError, keyword: Text) -> Iterator[Finding]:
    if keyword.words == ["return"]:
        yield fix(keyword, wrap(keyword, "", " {}"))


def _returns_plain_data(function: Node) -> bool:
    """Whether `return {};` surely compiles, in every instantiation."""
    returns_reference = function.type.name.partition("(")[0].endswith("&")
    return not returns_reference and _is_plain((function.template or function).result_type)


def _is_plain(kind: Type) -> bool:
    kind = kind.innermost
    if kind.is_record and kind.is_known and not kind.vector_size:
        return all(map(_is_plain_field, kind.declaration.children))
    return kind.is_number or kind.is_pointer or kind.is_enum or kind.vector_size > 0


def _is_plain_field(member: Node) -> bool:
    is_value = member.text is not None and "&" not in member.text.words
    return member.kind == kinds.FIELD and is_value and _is_plain(member.type)


def _has_errors(unit: Unit, body: Text) -> bool:
    places = (error.place for error in unit.program.errors if error.place)
    return any(
        place.file is body.file and body.first <= place.first <= body.last for place in places
    )


def _can_complete(statement: Node) -> bool:
    """Whether what follows the statement can run. In doubt it cannot, and nothing changes."""
    if statement.kind in (kinds.BLOCK, *_LABELLED):
        return not statement.children or _can_complete(statement.children[-1])
    if statement.kind == kinds.IF:
        condition, then, otherwise = parts_of_if(statement)
        if not condition.type.is_known or condition.value is not None:
            return False
        return otherwise is None or _can_complete(then) or _can_complete(otherwise)
    if statement.kind == kinds.SWITCH:
        return _has_break(statement) or _can_complete(statement.children[-1])
    if statement.kind in kinds.LOOPS:
        return _has_break(statement) or _loop_can_end(statement)
    if statement.kind in (kinds.RETURN, kinds.GOTO, kinds.THROW, kinds.TRY):
        return False
    if statement.kind == kinds.ASSEMBLY:
        return not statement.text or "trap" not in "".join(statement.text.words)
    return not any(map(_may_not_return, statement.walk(kinds.CALL, kinds.THROW)))


def _loop_can_end(loop: Node) -> bool:
    if loop.kind == kinds.RANGE_FOR:
        return True
    conditions = [part for part in loop.operands if part.type.name == "bool"]
    if loop.kind == kinds.DO and not _can_complete(loop.children[0]):
        return False
    return any(not condition.value for condition in conditions)


def _has_break(statement: Node) -> bool:
    def target(jump: Node) -> Node | None:
        around = jump.ancestors()
        return next((outer for outer in around if outer.kind in (kinds.SWITCH, *kinds.LOOPS)), None)

    return any(target(jump) is statement for jump in statement.walk(kinds.BREAK))


def _may_not_return(call: Node) -> bool:
    if call.kind == kinds.THROW or call.origin is Origin.UNKNOWN:
        return True
    callee = call.referenced
    is_marked = callee is not None and callee.text and "noreturn" in "".join(callee.text.words)
    return bool(is_marked or _ENDS_THE_PROGRAM.fullmatch(call.name))


def _closing_return(body: Text) -> Edit:
    """After the last statement, and laid out as the first."""
    source, closing = body.file.source, body.at(body.last)
    gap = source.text[source.ends[body.first] : source.starts[body.first + 1]]
    start = span(closing).start
    line_start = source.text.rfind("\n", 0, start) + 1
    if source.text[line_start:start].strip():
        return Edit(start, start, ("return {}; ",))
    indent = re.split(r"[\r\n]", gap)[-1] or "  "
    return Edit(line_start, line_start, (f"{indent}return {{}};{source.newline}",))
