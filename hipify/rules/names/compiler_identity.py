"""A program that knows HIP's compiler by name, and then refuses it, takes it for nvcc.

Some headers only tell compilers apart, and list HIP's among many. If its value leads to an `#error`
and nvcc's does not, the project has no AMD side there, and HIP's branch gets nvcc's macros.

    #if defined(__NVCC__)                #if defined(__NVCC__)
    #define TOOL 1                       #define TOOL 1
    #elif defined(__HIP__)               #elif defined(__HIP__)
    #define TOOL 2                       #define TOOL 2
                                         #undef TOOL
                                         #define TOOL 1
    #endif                               #endif
    #if TOOL != 1                        #if TOOL != 1
    #error this file needs nvcc          #error this file needs nvcc
"""

from collections.abc import Iterator, Mapping

from hipify.rules import rule
from hipify.rules.editing import insert_lines, sure_fix
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics.file import File
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.syntax.conditionals import Branch
from hipify.syntax.expressions import UNDEFINED, Macro, evaluate, integer
from hipify.syntax.macros import definition

_NVCC = ("__NVCC__", "__CUDACC__")


@rule(mentions=_NVCC)
def compiler_identity(unit: Unit) -> Iterator[Finding]:
    files = [*unit.headers, unit.file]
    for file in (file for file in files if not file.source.words.isdisjoint(_NVCC)):
        for chain in filter(file.regions.knows_hip, file.source.conditionals.chains):
            nvcc = next((branch for branch in chain if _is_for_nvcc(file, branch)), None)
            hip = next((branch for branch in chain if file.regions.of(branch) is Region.HIP), None)
            if nvcc and hip:
                constants = _constants(files)
                values = (_values(file, branch, constants) for branch in (nvcc, hip))
                if _is_remedy(files, constants, *values):
                    yield _as_nvcc(file, nvcc, hip)


def _is_for_nvcc(file: File, branch: Branch) -> bool:
    """It must hold only macros, with nothing to convert."""
    source = file.source
    holds_only_macros = all(
        line and line.name == "define" for line in map(source.directive_at, branch.body)
    )
    names_cuda = not file.cuda_words.isdisjoint(source[index] for index in branch.body)
    is_taken = evaluate(branch.condition(source), dict.fromkeys(_NVCC, Macro(True, 1)))
    is_left_out = file.regions.of(branch) >= Region.UNUSED and branch.directive.name != "else"
    return bool(is_taken) and is_left_out and holds_only_macros and not names_cuda


def _constants(files: list[File]) -> dict[str, Macro]:
    """The numbers that are defined outside any `#if`, such as one for each compiler."""
    constants = {}
    for source in (file.source for file in files):
        for directive in source.directives:
            if directive.name == "define" and not source.conditionals.branch_at(directive.first):
                name, _, body = definition(source, directive)
                if len(body) == 1 and (number := integer(source[body.start])) is not None:
                    constants[name] = Macro(True, number)
    return constants


def _values(file: File, branch: Branch, constants: Mapping[str, Macro]) -> dict[str, Macro]:
    source, values = file.source, {}
    for directive in filter(None, map(source.directive_at, branch.body)):
        if directive.name == "define":
            name, _, body = definition(source, directive)
            values[name] = Macro(True, evaluate(source.tokens[body.start : body.stop], constants))
    return values


def _is_remedy(
    files: list[File], constants: dict[str, Macro], nvcc: dict[str, Macro], hip: dict[str, Macro]
) -> bool:
    """Whether HIP's macros lead to an `#error` that nvcc's avoid."""
    undefined = dict.fromkeys([*nvcc, *hip], UNDEFINED)
    for file in files:
        source = file.source
        for error in (line for line in source.directives if line.name == "error"):
            branch = source.conditionals.branch_at(error.first)
            if branch is None or file.regions.at(error.first) >= Region.UNUSED:
                continue
            stops_hip = _is_surely_taken(file, branch, constants | undefined | hip)
            if stops_hip and not file.regions.is_reached(branch, constants | hip | nvcc):
                return True
    return False


def _is_surely_taken(file: File, branch: Branch, macros: dict[str, Macro]) -> bool:
    *earlier, own = (
        evaluate(other.condition(file.source), macros)
        for other in branch.chain[: branch.chain.index(branch) + 1]
    )
    return bool(own) and all(value == 0 for value in earlier)


def _as_nvcc(file: File, nvcc: Branch, hip: Branch) -> Finding:
    source, lines = file.source, []
    for directive in dict.fromkeys(filter(None, map(source.directive_at, nvcc.body))):
        name = source[directive.first + 2]
        if name in _values(file, hip, {}):
            lines.append(f"#undef {name}")
        lines.append(source.spelling(directive.first, directive.stop - 1))
    end = source.line_end(source.starts[hip.stop - 1])
    place = Text(file, hip.directive.first, hip.directive.first)
    return sure_fix(place, insert_lines(source, end, *lines))
