"""The rules, one to a file. A file here is found by itself, and its docstring is its manual page.

A rule is a pure function from a `Unit` to edits, problems and the headers that they need.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import NamedTuple

from hipify.rewrite.findings import Finding
from hipify.rewrite.unit import Unit

Check = Callable[[Unit], Iterable[Finding]]


class Rule(NamedTuple):
    check: Check
    words: frozenset[str] | None
    late: bool


def rule(words: Iterable[str] | None = None, late: bool = False) -> Callable[[Check], Rule]:
    """Make a function a rule.

    With `words`, it runs only on files that hold one of those tokens. A `late` rule runs once
    fallback branches have been chosen, and its edits yield to the others'.
    """
    return lambda check: Rule(check, None if words is None else frozenset(words), late)


def rule_modules() -> list[str]:
    names = sorted(os.listdir(os.path.dirname(__file__)))
    return [f"{__name__}.{name[:-3]}" for name in names if name.endswith(".py") and name[0] != "_"]


@cache
def _rules() -> list[Rule]:
    members = (value for name in rule_modules() for value in vars(import_module(name)).values())
    rules = dict.fromkeys(value for value in members if isinstance(value, Rule))
    # A rule for particular words knows better than a general one, and the earlier edit wins.
    return sorted(rules, key=lambda rule: rule.words is None)


def run_rules(unit: Unit, late: bool = False) -> Iterator[Finding]:
    for check, words, is_late in _rules():
        if is_late == late and (words is None or not words.isdisjoint(unit.source.words)):
            yield from check(unit)
