"""Where in a file an `#include` may go."""

from hipify.syntax.brackets import NONE
from hipify.syntax.source import Source
from hipify.syntax.tokens import Directive

_SWITCH_PREFIXES = ("_", "HIP_", "CUDA_API_", "NOMINMAX", "NDEBUG")


def top_of_file(source: Source) -> int:
    """The offset after the opening comments, the include guard and any macros for headers."""
    guard = source.conditionals.include_guard
    index = 0
    for directive in source.directives:
        if directive.first != index or not (directive is guard or _is_set_up(source, directive)):
            break
        index = directive.stop
    if index:
        return source.line_end(source.starts[index - 1])
    if not source.tokens:
        return len(source.text)
    return _above_attached_comment(source)


def _is_set_up(source: Source, directive: Directive) -> bool:
    if directive.name != "define":
        return directive.name == "pragma"
    name = source[directive.first + 2]
    is_guard = name in source.tokens[max(directive.first - 2, 0) : directive.first]
    is_switch = len(directive.operands) <= 2 and name.startswith(_SWITCH_PREFIXES)
    return is_guard or is_switch


def _above_attached_comment(source: Source) -> int:
    """Keep a declaration together with its comment, unless that comment opens the file."""
    offset = source.line_start(0)
    if source[0] != "#":
        blank_line = source.text.rfind(source.newline * 2, 0, offset)
        after = blank_line + 2 * len(source.newline)
        if blank_line >= 0 and source.line_end(_comment_before(source, after)) <= after:
            return after
    return offset


def _comment_before(source: Source, offset: int) -> int:
    return max((start for start in source.comment_starts if start < offset), default=0)


def is_at_file_scope(source: Source, directive: Directive) -> bool:
    index = directive.first
    while earlier := source.directive_at(index - 1):
        index = earlier.first
    if index == 0:
        return True
    last = source.brackets.partner(index - 1) if source[index - 1] == "}" else index - 1
    return source[index - 1] in (";", "}") and source.brackets.enclosing(last) == NONE
