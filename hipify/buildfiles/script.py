"""Converts a shell script that calls nvcc or links its runtime. Other scripts are left alone."""

import re

from hipify.buildfiles import other, paths
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.linking import Links
from hipify.buildfiles.problems import Problem
from hipify.buildfiles.shell import Role
from hipify.buildfiles.variables import Variables

_LINE = re.compile(r"^(?![ \t]*#)(?P<code>(?:\\\r?\n|(?![ \t]#)[^\r\n])+)", re.MULTILINE)
_ASSIGNMENT = re.compile(r"""\s*(?:export\s+|local\s+)?(\w+)\+?=("[^"]*"|'[^']*'|\S*)\s*""")


def convert(text: str, context: BuildContext) -> tuple[str, list[Problem]]:
    if context.settings.dual:
        return text, other.script_problems(text, context)
    lines = [line["code"] for line in _LINE.finditer(text)]
    if not any(paths.NVCC.search(line) or " -lcudart" in line for line in lines):
        return text, []
    variables = Variables(
        (assignment[1], assignment[2])
        for assignment in map(_ASSIGNMENT.fullmatch, lines)
        if assignment
    )
    converter = variables.converter(text, context, "$(hipconfig --rocmpath)")
    commands = (line for line in lines if not _ASSIGNMENT.fullmatch(line))
    roles = variables.roles(commands, (), converter)
    links = Links("\n".join(lines), variables, converter)

    def convert_line(line: re.Match[str]) -> str:
        code = line["code"]
        assignment = _ASSIGNMENT.fullmatch(code)
        if assignment is None:
            return converter.convert(links.adapt(code), line.start(), Role.COMMAND)
        start, end = assignment.span(2)
        quote = code[start] if code[start : start + 1] in ('"', "'") else ""
        old = assignment[2].strip(quote) if quote else assignment[2]
        new = converter.convert(old, line.start() + start, roles[assignment[1]])
        if new == old:
            return code
        if quote == "'" and "$" not in old and "$" in new:
            # What single quotes protected needs escapes between double quotes.
            quote, new = '"', re.sub(r'["`\\]', r"\\\g<0>", new)
        elif not quote and " " in new:
            quote = '"'
        return f"{code[:start]}{quote}{new}{quote}{code[end:]}"

    return _LINE.sub(convert_line, text), converter.problems
