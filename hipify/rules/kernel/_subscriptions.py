"""What kernel rules subscribe to: nodes of device code, clang's errors, and chains of calls."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps

from hipify.rules import NodeCheck, Rule, on_nodes, rule
from hipify.rules.findings import Finding, Repair
from hipify.rules.kernel._dialect import errors_matching
from hipify.rules.kernel._kernel_code import KERNEL_CODE, has_kernel_code, sees_nvcc
from hipify.rules.unit import Unit, shared
from hipify.semantics.kinds import LAMBDA
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.threads import Frame, Frames
from hipify.semantics.tree import ClangError

# Takes an error, and the token that it is about.
ErrorCheck = Callable[[Unit, ClangError, Text], Iterable[Finding]]


def on_device_code(
    *kinds: int, only_if: Callable[[Unit], object] = lambda unit: True
) -> Callable[[NodeCheck], Rule]:
    """As `on_nodes`, for the nodes that run on the device."""

    def subscribe(visit: NodeCheck) -> Rule:
        @wraps(visit)
        def visit_on_device(unit: Unit, node: Node) -> Iterable[Finding]:
            return visit(unit, node) if node.runs_on_device else ()

        return on_nodes(
            *kinds,
            mentions=KERNEL_CODE,
            only_if=lambda unit: has_kernel_code(unit) and only_if(unit),
        )(visit_on_device)

    return subscribe


def on_errors(pattern: str, *, needs_every_header: bool = True) -> Callable[[ErrorCheck], Rule]:
    """Make a function a rule that is given each of clang's errors that matches a pattern.

    A missing header causes errors far from its `#include`, so it withholds the rule's repairs.
    Switch that off only for an error that no declaration could remove.
    """

    def subscribe(visit: ErrorCheck) -> Rule:
        @wraps(visit)
        def check(unit: Unit) -> Iterator[Finding]:
            for error in errors_matching(unit, pattern) if is_compiled_by_nvcc(unit) else ():
                for found in visit(unit, error, error.token) if error.token else ():
                    if isinstance(found, Repair):
                        yield mending(error, found, needs_every_header)
                    else:
                        yield found

        return rule(mentions=KERNEL_CODE)(check)

    return subscribe


def mending(error: ClangError, repair: Repair, needs_every_header: bool) -> Repair:
    return repair._replace(
        evidence=error.place, error=error.token, needs_every_header=needs_every_header
    )


def is_compiled_by_nvcc(unit: Unit) -> bool:
    return sees_nvcc(unit) and (unit.suffix == ".cu" or has_kernel_code(unit))


def frames(unit: Unit, with_uncalled: bool) -> list[Frame]:
    """Each function with device code, as each chain of calls reaches it.

    Rules share the frames, and so also what each frame has worked out.
    """
    known = _frames_by_choice(unit)
    if with_uncalled not in known:
        reached = (
            frame for tree in unit.program.trees for frame in Frames(tree).all(with_uncalled)
        )
        known[with_uncalled] = [frame for frame in reached if _has_device_code(frame.function)]
    return known[with_uncalled]


@shared
def _frames_by_choice(unit: Unit) -> dict[bool, list[Frame]]:
    return {}


def _has_device_code(function: Node) -> bool:
    lambdas = function.walk(LAMBDA)
    return function.runs_on_device or any(closure.runs_on_device for closure in lambdas)
