"""The syntax of call templates, such as `hipFoo($2, (void *)$1, $3*)`."""

import re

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
