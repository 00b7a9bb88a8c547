"""Converts a shell script that compiles with nvcc or links its runtime, and no other."""

import re
import shlex

from hipify.buildfiles import other
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import newline_of
from hipify.buildfiles.hip_clang import HIP_CLANG
from hipify.buildfiles.problems import BuildProblem
from hipify.buildfiles.shell import CommandConverter, Role, Spellings
from hipify.buildfiles.variables import Variables
from hipify.rewrite.edits import apply

_SHELL = Spellings(HIP_CLANG, "${HIP_CLANG}", "${ROCM_PATH}", "${HIP_OPENMP}")
_USES_HELPER = re.compile(rf"{re.escape(HIP_CLANG)}|\$\{{(?:ROCM_PATH|HIP_CLANG)\}}|-lamdhip64")
_LINE = re.compile(r"^(?![ \t\ufeff]*#)(?:\\\r?\n|(?![ \t]#)[^\r\n])+", re.MULTILINE)
_ASSIGNMENT = re.compile(
    r"""\s*(?:export\s+|local\s+)?(\w+)\+?=("[^"]*"|'[^']*'|\(.*\)|\S*)\s*""", re.S
)
# Schedulers read their directives only up to the first command.
_OPENING_COMMENTS = re.compile(r"\ufeff?(?:[ \t]*(?:#[^\n]*)?\r?\n)*")
_SET_UP = "--print-environment"


def convert(text: str, context: BuildContext) -> tuple[str, list[BuildProblem]]:
    if context.settings.dual:
        return text, other.script_problems(text, context)
    lines = list(_LINE.finditer(text))
    if not re.search(r"(?i)nvcc|-lcudart", text):
        return text, []
    assignments = [_ASSIGNMENT.fullmatch(line[0]) for line in lines]
    variables = Variables(
        ((assignment[1], assignment[2]) for assignment in assignments if assignment),
        commands=[line[0] for line in lines if not _ASSIGNMENT.fullmatch(line[0])],
    )
    if not variables.builds_cuda:
        return text, []
    converter = CommandConverter(context, _SHELL, variables)
    changes = []
    for line, assignment in zip(lines, assignments, strict=True):
        if assignment:
            new = _assignment(assignment, line.start(), variables, converter)
        else:
            new = converter.convert(line[0], line.start(), Role.COMMAND)
        if new != line[0]:
            changes.append((*line.span(), new))
    if _SET_UP not in text and any(_USES_HELPER.search(new) for _, _, new in changes):
        comments = _OPENING_COMMENTS.match(text)
        at = comments.end() if comments else 0
        changes.insert(0, (at, at, _opening(text, variables, context)))
    return apply(text, changes), converter.problems


def _assignment(
    assignment: re.Match[str], offset: int, variables: Variables, converter: CommandConverter
) -> str:
    code, (name, value), (start, end) = assignment[0], assignment.groups(), assignment.span(2)
    if name in variables.toolkits - {"ROCM_PATH"}:
        return f'{code[:start]}"{_SHELL.rocm_folder}"{code[end:]}'
    opener, closer = (value[0], value[-1]) if value.startswith(('"', "'", "(")) else ("", "")
    old = value.removeprefix(opener).removesuffix(closer)
    new = converter.convert(old, offset + start + len(opener), variables.role_of(name))
    if new == old:
        return code
    if opener == "'" and "$" not in old and "$" in new:
        # What single quotes protected needs escapes between double quotes.
        opener, closer, new = '"', '"', re.sub(r'["`\\]', r"\\\g<0>", new)
    elif not opener and " " in new and " " not in old:
        opener, closer = '"', '"'
    return f"{code[:start]}{opener}{new}{closer}{code[end:]}"


def _opening(text: str, variables: Variables, context: BuildContext) -> str:
    """It puts the compiler on the PATH, and ROCm where the environment may name CUDA."""
    helper = shlex.quote(f"{context.helper_folder}/{HIP_CLANG}")
    lines = [f'eval "$("$(dirname -- "${{BASH_SOURCE:-$0}}")"/{helper} {_SET_UP})"']
    inherited = variables.toolkits - variables.values.keys() - {"ROCM_PATH"}
    lines += [f'{name}="{_SHELL.rocm_folder}"' for name in sorted(inherited)]
    return "".join(line + newline_of(text) for line in lines)
