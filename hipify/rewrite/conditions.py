"""Restating when some code is compiled, so that a library that was optional stays optional."""

import re

from hipify.rewrite.edits import Replacement, apply
from hipify.rules.unit import Unit
from hipify.semantics.regions import ARCHITECTURE
from hipify.syntax.conditionals import Branch

_MOST_ALTERNATIVES = 4
_OPERAND = r"(\w+|!?defined\s*\(\s*\w+\s*\))"
_SIMPLE_TEST = re.compile(rf"{_OPERAND}|\(\s*{_OPERAND}\s*\)")


def condition_for(unit: Unit, tokens: list[int], start: int, done: list[Replacement]) -> str:
    """An `#if` expression, for just after token `start`, that holds if any of `tokens` is compiled.

    It is "" for always. A test that could still change between there and its own place is left out.
    """
    source = unit.source
    later = [directive for directive in source.directives if directive.first > start]
    changing = {
        source[later_branch.first + 2]
        for later_branch in later
        if later_branch.name in ("define", "undef")
    }
    next_include = next(
        (later_branch.first for later_branch in later if later_branch.name == "include"),
        len(source.tokens),
    )
    alternatives = set()
    for branch in {source.conditionals.branch_at(token) for token in tokens}:
        tests: list[str] = []
        while branch and branch.directive.first > start:
            words = unit.regions.words_of(branch.chain)
            awaits_header = next_include < branch.directive.first and unit.regions.versions(words)
            # The host pass and the device pass must see the same declarations.
            if changing.isdisjoint(words) and not awaits_header and ARCHITECTURE not in words:
                tests[:0] = _tests(unit, branch, done)
            branch = branch.parent
        alternatives.add(tuple(dict.fromkeys(tests)))
    if len(alternatives) > _MOST_ALTERNATIVES:
        alternatives = {tests[:1] for tests in alternatives}
    widest = [
        one
        for one in sorted(alternatives)
        if not any(set(other) < set(one) for other in alternatives)
    ]
    if any((f"!{tests[0]}",) in widest for tests in widest if len(tests) == 1):
        return ""
    if len(widest) == 1:
        return " && ".join(widest[0])
    return " || ".join(
        tests[0] if len(tests) == 1 else f"({' && '.join(tests)})" for tests in widest
    )


def _tests(unit: Unit, branch: Branch, done: list[Replacement]) -> list[str]:
    tests = []
    for other in branch.chain[: branch.chain.index(branch) + 1]:
        directive = other.directive
        if directive.name != "else" and directive.operands:
            line = apply(unit.source.text, done, unit.span(directive.first + 1, directive.stop - 1))
            test = as_expression(line)
            tests.append(test if other is branch else f"!{test}".removeprefix("!!"))
    return [test for test in tests if test not in ("1", "!0")]


def as_expression(line: str) -> str:
    """Turn a line such as `ifdef A` or `if a || b` into an operand of `&&`."""
    keyword, rest = re.split(r"\b", line, maxsplit=2)[1:]
    rest = re.sub(r"[ \t]*/\*.*?\*/", "", rest, flags=re.DOTALL).strip()
    if not keyword.endswith("def"):
        simple = _SIMPLE_TEST.fullmatch(rest)
        return simple[1] or simple[2] if simple else f"({rest})"
    return f"{'!' if keyword.endswith('ndef') else ''}defined({rest})"
