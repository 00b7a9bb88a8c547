"""Clang's errors on code that nvcc accepts."""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules.kernel._kernel_code import sees_nvcc
from hipify.rules.unit import Unit
from hipify.semantics.parse import ClangError
from hipify.semantics.text import Text
from hipify.syntax.macros import definition
from hipify.syntax.tokens import Directive

REFUSED = Code(
    "HIP120",
    "refused-by-clang",
    "warning",
    "medium",
    "ROCm's compiler is clang. It refuses this line, which nvcc may accept, with this message. "
    "If the file needs a `-D` option to compile, pass that to hipify too.",
)

# The parse cannot answer these as nvcc does, so it may take branches that the program does not.
LAMBDA_TRAITS = (
    "__nv_is_extended_device_lambda_closure_type",
    "__nv_is_extended_host_device_lambda_closure_type",
    "__nv_is_extended_device_lambda_with_preserved_return_type",
)

# Those that a rule repairs.
SHARED_CONSTRUCTOR = "initialization is not supported for __shared__"
OTHER_SIDE = r"function '.*' cannot overload __\w+__|out-of-line definition of '.*' does not match"
OTHER_TEMPLATE_SIDE = "no function template matches|explicit instantiation of '.*' does not refer"
DEVICE_LOCAL = "__managed__ are not allowed on non-static local"
EXTERN_SHARED = "__shared__ variable '.*' cannot be 'extern'"
REDEFINITION = f"^redefinition of '|{OTHER_SIDE}"
BASE_MEMBER = "use of undeclared identifier|explicit qualification required to use member"
MISSING_KEYWORD = "missing '(typename|template)'|use '(template)' keyword"
MISPLACED_UNROLL = "loop to follow '#pragma unroll'|invalid value '.*'; must be positive"
VARIABLE_ARRAY = "variable-sized object may not be initialized"
MISPLACED_ALIGNMENT = "an attribute list cannot appear here"
UNCALLED_MEMBER = "reference to non-static member function must be called"
DANGLING_MEMBER = "reference member '.*' binds to a temporary object"
OWN_DEFAULT = "default argument references parameter"
RETURN_WITHOUT_VALUE = "non-void (function|method) .* should return a value"
LATE_DEFAULT = "default arguments cannot be added to"
DEVICE_CONSTRUCTOR = "no matching (constructor for initialization|conversion for functional-style)"
OWN_BUILTIN = "definition of builtin function|declaration of '__\\w+' follows non-static"
JUMP_PAST_VARIABLE = "cannot jump from (switch|this goto) statement"
VOID_ARITHMETIC = "arithmetic on a pointer to void"
NARROWED_POINTER = "cast from pointer to smaller type"
MEMBER_OF_REFERENCE = "^no matching (member )?function|template argument is not a constant"
LITERAL_SUFFIX = "requires a space between literal and identifier"


def errors_matching(unit: Unit, pattern: str) -> Iterator[ClangError]:
    """From each configuration, since a repair is right wherever it applies."""
    if not sees_nvcc(unit):
        return
    for errors in (unit.program.errors, *(tree.errors for tree in unit.program.trees[1:])):
        # Where clang has supplied a `;`, as after a macro that it lacks, its other errors follow.
        misread = {_line_of(error) for error in errors if error.message.startswith("expected ';'")}
        for error in errors:
            if error.token and re.search(pattern, error.message) and _line_of(error) not in misread:
                yield error


def _line_of(error: ClangError) -> object:
    place = error.place or error.token
    if place is None:
        return None
    source = place.file.source
    return source, source.position(source.starts[place.first])[0]


def unroll_before(place: Text) -> Directive | None:
    """The `#pragma unroll` that a token is in, or follows."""
    source = place.file.source
    directive = source.directive_at(place.first) or source.directive_at(place.first - 1)
    return directive if directive and source[directive.first + 2] == "unroll" else None


def declaration_around(name: Text) -> Text:
    """Without its `;`, its body, or a label before it."""
    source = name.file.source
    first, last = source.scopes.statement_start(name.first), name.first
    if directive := source.directive_at(name.first):
        first = max(first, definition(source, directive).body.start)
    while source[first + 1] == ":":
        first += 2
    while source.after(last) not in (";", "{", "}", ""):
        last = max(last + 1, source.brackets.partner(last + 1))
    return name.at(first, last)
