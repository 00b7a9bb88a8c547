"""The syntax of call templates, such as `hipFoo($2, (void *)$1, $3*)`."""

import re
from typing import NamedTuple

# `$2` is one argument, `$2*` is that one and all after it, and `$*` is all of them.
PLACEHOLDER = re.compile(r"\$(?:(\d*)\*(?=\s*(?:[,)]|$))|(\d+))")

_CALLEE = re.compile(r"([\w:]+)\(")


def check_template(template: str, count: int | None) -> None:
    """Raise ValueError if `template` cannot serve a call with `count` arguments."""
    if template.count("(") != template.count(")"):
        raise ValueError("the template's parentheses do not balance")
    if "$" in PLACEHOLDER.sub("", template):
        raise ValueError("`$` must be followed by an argument's number or by `*`")
    for _, number in PLACEHOLDER.findall(template):
        if number and not 1 <= int(number) <= (int(number) if count is None else count):
            raise ValueError(f"the call has no argument ${number}")


def arguments_needed(template: str) -> int:
    return max((int(number) for _, number in PLACEHOLDER.findall(template) if number), default=0)


def split_call(template: str) -> tuple[str, list[str]] | None:
    """The callee and the arguments, when the template is a single call."""
    callee = _CALLEE.match(template)
    if callee is None:
        return None
    arguments, start, depth = [], callee.end(), 0
    for position in range(start, len(template)):
        character = template[position]
        depth += (character in "([{") - (character in ")]}")
        if depth < 0 or (depth == 0 and character == ","):
            arguments.append(template[start:position].strip())
            start = position + 1
        if depth < 0:
            break
    return (callee[1], list(filter(None, arguments))) if start == len(template) else None


class Slot(NamedTuple):
    """A placeholder, with the template's text since the one before it."""

    before: str
    # Counted from 0. Empty for a rest that no argument is left for.
    arguments: range
    # Whether only a comma or a bracket comes before it, and after it.
    opens_item: bool
    closes_item: bool


def slots_of(template: str, count: int) -> tuple[list[Slot], str]:
    """The placeholders for a call with `count` arguments, and the text after the last."""
    slots, position = [], 0
    for found in PLACEHOLDER.finditer(template):
        before, position = template[position : found.start()], found.end()
        first = int(found[2] or found[1] or 1) - 1
        arguments = range(first, first + 1 if found[2] else count)
        left, right = template[: found.start()].rstrip()[-1:], template[position:].lstrip()[:1]
        before = before if arguments else before.rstrip(", ")
        slots.append(Slot(before, arguments, left in "(,{", right in "),}"))
    return slots, template[position:]


def filled(template: str, names: list[str]) -> str:
    """A template with parameters' names in place of its placeholders."""
    slots, end = slots_of(template, len(names))
    text = ""
    for slot in slots:
        joined = ", ".join(names[number] for number in slot.arguments)
        needs_parentheses = joined and not (slot.opens_item and slot.closes_item)
        text += slot.before + (f"({joined})" if needs_parentheses else joined)
    return text + end
