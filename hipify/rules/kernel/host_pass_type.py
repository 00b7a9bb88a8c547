"""A device template is kept from the host pass if that pass gives it other types.

nvcc instantiates the bodies of kernels and device functions only for the device, and clang does so
in both passes. That fails if the host's version of a type lacks what the body uses.

    #ifdef __CUDA_ARCH__
    struct Field { __device__ void square(); };
    #else
    struct Field {};
    #endif

    template <class T>                     template <class T>
    __global__ void run(T *x) {            __global__ void run(T *x) {
                                           #if !defined(__HIP__) || defined(__HIP_DEVICE_COMPILE__)
      x->square();                           x->square();
                                           #endif
    }                                      }
"""

import re
from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import insert_lines, sure_fix
from hipify.rules.findings import Edit, Finding
from hipify.rules.kernel._dialect import declaration_around
from hipify.rules.kernel._subscriptions import is_compiled_by_nvcc
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.file import File
from hipify.semantics.nodes import Node
from hipify.semantics.regions import ARCHITECTURE, DEVICE_PASS
from hipify.semantics.text import Text
from hipify.syntax.expressions import UNDEFINED

_GUARD = f"#if !defined(__HIP__) || defined({DEVICE_PASS})"
_HOST_PASS = {ARCHITECTURE: UNDEFINED}
_DECLARES_TYPE = frozenset({"struct", "class", "union", "typedef", "using"})
# The host pass needs the body of such a function, for a value or a type.
_BODY_MATTERS = frozenset({"constexpr", "consteval", "auto"})


@rule(mentions={ARCHITECTURE})
def host_pass_type(unit: Unit) -> Iterator[Finding]:
    files = (unit.file, *unit.headers)
    if not any(map(_has_host_types, files)) or not is_compiled_by_nvcc(unit):
        return
    if not (names := set(_device_types(unit))):
        return
    device_type = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    for function in unit.program.nodes(*kinds.FUNCTIONS):
        body = _body_to_guard(function)
        if body and any(device_type.search(node.type.name) for node in function.walk()):
            yield sure_fix(body, *_guard(body, function.result_type.name != "void"))


def _has_host_types(file: File) -> bool:
    """Whether a branch that the device pass skips declares a type."""
    source, regions = file.source, file.regions
    for chain in source.conditionals.chains if ARCHITECTURE in source.words else ():
        if ARCHITECTURE in (words := regions.words_of(chain)):
            taken = regions.taken_on_device(chain, regions.versions(words))
            skipped = (branch for branch in chain if branch not in taken)
            if any(source[index] in _DECLARES_TYPE for branch in skipped for index in branch.body):
                return True
    return False


def _device_types(unit: Unit) -> Iterator[str]:
    """The classes that are named in a branch which the host pass skips."""
    for node, file in (pair for tree in unit.program.trees for pair in tree.declarations):
        is_type = node.kind in (*kinds.CLASSES, kinds.TYPEDEF, kinds.ALIAS)
        if is_type and node.type.is_record and node.place and not node.type.cuda_name:
            branches = file.source.conditionals.branches_around(node.place.first)
            tested = (b for b in branches if ARCHITECTURE in file.regions.words_of(b.chain))
            if not all(file.regions.is_reached(branch, _HOST_PASS) for branch in tested):
                yield node.type.name


def _body_to_guard(function: Node) -> Text | None:
    if not (function.is_device_only and function.body and function.tree.pattern_of(function)):
        return None
    body, name = function.body.text, function.token
    if not body or not name or name.file is not body.file:
        return None
    source = body.file.source
    first_line = source.directive_at(body.first + 1)
    is_guarded = first_line and DEVICE_PASS in (source[index] for index in first_line.operands)
    if source[body.first] != "{" or body.last == body.first + 1 or is_guarded:
        return None
    specifiers = name.at(declaration_around(name).first, name.first).words
    return body if _BODY_MATTERS.isdisjoint(specifiers) else None


def _guard(body: Text, returns_value: bool) -> Iterator[Edit]:
    source = body.file.source
    otherwise = ["#else", "__builtin_trap();"] if returns_value else []
    yield insert_lines(source, source.line_start(body.first + 1), _GUARD)
    yield insert_lines(source, source.line_start(body.last), *otherwise, "#endif")
