"""Finding what an `#if` has gained for AMD: the operands that make no difference to nvcc."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from hipify.arms.arm import Span
from hipify.syntax.expressions import UNDEFINED, evaluate

_HIP_MACRO = re.compile(
    r"__HIP(?:_PLATFORM_AMD|_DEVICE_COMPILE|CC|CC_RTC)?__|__CLANG_RDC__|HIPIFY_SUPPORT_\w+"
)
# From the loosest, each with the value of an operand that changes nothing.
_NEUTRAL = {"||": False, "&&": True}

Tokens = Sequence[re.Match[str]]


def hip_macros_among(words: Iterable[str]) -> set[str]:
    """AMD's answer always tests one of these, none of which nvcc defines."""
    return set(filter(_HIP_MACRO.fullmatch, words))


def answers_for_amd(tokens: Tokens) -> list[Span]:
    """Empty unless no test for HIP is left without them."""
    spans = sorted(_answers(tokens))
    tests = (token.start() for token in tokens if _HIP_MACRO.fullmatch(token[0]))
    is_complete = all(any(start <= test < end for start, end in spans) for test in tests)
    return spans if is_complete else []


def _answers(tokens: Tokens) -> Iterator[Span]:
    words = [token[0] for token in tokens]
    if not hip_macros_among(words):
        return
    if questions := positions_of("?", words):
        colons = positions_of(":", words[:-1])
        if colons and _on_nvidia(tokens[: questions[0]]) is False:
            yield tokens[0].start(), tokens[colons[0] + 1].start()
        return
    for operator, neutral in _NEUTRAL.items():
        if cuts := positions_of(operator, words):
            edges = zip([-1, *cuts], [*cuts, len(tokens)], strict=True)
            yield from _among([tokens[cut + 1 : stop] for cut, stop in edges], neutral)
            return
    if words[0] == "!":
        yield from _answers(tokens[1:])
    elif words[0] == "(" and words[-1] == ")":
        inner = list(_answers(tokens[1:-1]))
        yield from inner
        left = [token for token in tokens[1:-1] if not _is_in(token, inner)]
        if inner and _is_one_test([token[0] for token in left]):
            yield from (tokens[0].span(), tokens[-1].span())


def _among(operands: list[Tokens], neutral: bool) -> Iterator[Span]:
    """hipify puts AMD's operand after NVIDIA's, so the first is never one."""
    if all(operands):
        yield from _answers(operands[0])
        for before, operand in pairwise(operands):
            if _on_nvidia(operand) is neutral:
                yield before[-1].end(), operand[-1].end()
            else:
                yield from _answers(operand)


def _on_nvidia(tokens: Tokens) -> bool | None:
    """None unless the absence of HIP settles it."""
    words = [token[0] for token in tokens]
    macros = dict.fromkeys(hip_macros_among(words), UNDEFINED)
    value = evaluate(words, macros) if macros else None
    return None if value is None else bool(value)


def _is_in(token: re.Match[str], spans: list[Span]) -> bool:
    return any(start <= token.start() < end for start, end in spans)


def _is_one_test(words: list[str]) -> bool:
    return re.fullmatch(r"(defined )?(\w+|\( \w+ \))", " ".join(words)) is not None


def positions_of(operator: str, words: Sequence[str]) -> list[int]:
    """Where it stands outside parentheses."""
    depth, found = 0, []
    for position, word in enumerate(words):
        depth += (word == "(") - (word == ")")
        if word == operator and depth == 0:
            found.append(position)
    return found
