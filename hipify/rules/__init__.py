"""The rules, one to a file. A file here is found by itself, and its docstring is its manual page.

A rule is a pure function from a `Unit` to edits, problems and the headers that they need.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache, wraps
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from hipify.base.files import PACKAGE
from hipify.base.store import Store, digest_of, stamps
from hipify.rules.findings import Edit, Finding, Fix, InFile, Repair
from hipify.rules.unit import Unit

if TYPE_CHECKING:
    from hipify.semantics.nodes import Node

FAMILIES = ("names", "kernel", "runtime", "libraries")

Check = Callable[[Unit], Iterable[Finding]]
NodeCheck = Callable[[Unit, "Node"], Iterable[Finding]]


class Trigger(NamedTuple):
    words: frozenset[str]
    mentions: frozenset[str]
    text: tuple[str, ...]
    when: tuple[str, object] | None
    late: bool

    @property
    def is_general(self) -> bool:
        return not (self.words or self.mentions or self.text)

    def fires(self, unit: Unit) -> bool:
        if self.when and getattr(unit.settings, self.when[0]) != self.when[1]:
            return False
        return (
            self.is_general
            or not unit.source.words.isdisjoint(self.words)
            or not unit.aliased_words.isdisjoint(self.words)
            or not unit.facts.mentions.isdisjoint(self.mentions)
            or not unit.facts.libraries.isdisjoint(self.mentions)
            or any(map(unit.source.text.__contains__, self.text))
        )


class Rule(NamedTuple):
    check: Check
    trigger: Trigger


def rule(
    words: Iterable[str] = (),
    *,
    mentions: Iterable[str] = (),
    text: Iterable[str] = (),
    when: tuple[str, object] | None = None,
    late: bool = False,
) -> Callable[[Check], Rule]:
    """Make a function a rule, and say which files are worth loading it for.

    Those are the files with one of `words` as a token, with one of `text` anywhere, or with one of
    `mentions` (CUDA's types, keywords and libraries) here or in a header. With none of these, it is
    every file.
    `when` is a setting and the value that it must have. A `late` rule runs once fallback branches
    have been chosen, and its edits yield to the others'.
    """
    trigger = Trigger(frozenset(words), frozenset(mentions), tuple(text), when, late)
    return lambda check: Rule(check, trigger)


def on_nodes(
    *kinds: int,
    words: Iterable[str] = (),
    mentions: Iterable[str] = (),
    when: tuple[str, object] | None = None,
    only_if: Callable[[Unit], object] = lambda unit: True,
) -> Callable[[NodeCheck], Rule]:
    """Make a function a rule that is given each node of some kinds, from one walk of the tree.

    A template's node comes once for each instantiation, and equal findings count once. `only_if`
    narrows the files further, and so may spare a parse.
    """

    def subscribe(visit: NodeCheck) -> Rule:
        @wraps(visit)
        def check(unit: Unit) -> Iterator[Finding]:
            for node in unit.program.nodes(*kinds) if only_if(unit) else ():
                for found in visit(unit, node):
                    if isinstance(found, Repair) and found.place.is_in_macro:
                        yield found._replace(evidence=node.place)
                    else:
                        yield found

        return rule(words, mentions=mentions, when=when)(check)

    return subscribe


def rule_modules() -> list[str]:
    """In the order of their names, whatever their family."""
    files = (
        (name, family)
        for family in FAMILIES
        for name in os.listdir(os.path.join(os.path.dirname(__file__), family))
        if name.endswith(".py") and name[0] != "_"
    )
    return [f"{__name__}.{family}.{name[:-3]}" for name, family in sorted(files)]


@cache
def _index() -> list[tuple[str, str, Trigger]]:
    """Each rule's module, name and trigger. It is cached, since importing all rules is slow."""
    folder = os.path.dirname(__file__)
    store, slot = Store("rules"), digest_of(folder)
    key = digest_of(stamps(folder, (".py",)), stamps(f"{PACKAGE}/syntax", (".py",)))
    rules = store.get(slot, key)
    if rules is None:
        rules = [
            (module, name, value.trigger)
            for module in rule_modules()
            for name, value in vars(import_module(module)).items()
            if isinstance(value, Rule) and value.check.__module__ == module
        ]
        store.put(slot, key, rules)
    index = [
        (module, name, Trigger(frozenset(words), frozenset(mentions), *rest))
        for module, name, (words, mentions, *rest) in rules
    ]
    # A rule for particular words knows better than a general one, and the earlier edit wins.
    return sorted(index, key=lambda entry: entry[2].is_general)


def run_rules(unit: Unit, late: bool = False) -> Iterator[Finding]:
    """Each `Repair` is settled, and only what concerns another file stays an `InFile`."""
    findings = list(_findings(unit, late))
    if repairs := [found for found in findings if isinstance(found, Repair)]:
        from hipify.rules.certainty import settled

        outcomes = settled(unit, repairs)
        findings = [outcomes[found] if isinstance(found, Repair) else found for found in findings]
    for found in findings:
        if isinstance(found, InFile) and found.path in (unit.source.path, ""):
            yield found.finding
        else:
            yield found


def _findings(unit: Unit, late: bool) -> Iterator[Finding]:
    for module, name, trigger in _index():
        if trigger.late != late or not trigger.fires(unit):
            continue
        for found in dict.fromkeys(getattr(import_module(module), name).check(unit)):
            if isinstance(found, Edit) and (late or trigger.is_general):
                yield Fix((found,), gives_way=True)
            else:
                yield found
