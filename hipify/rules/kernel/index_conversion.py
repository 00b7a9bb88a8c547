"""A `uint3` that is used as a `dim3`, or the reverse, is converted, since HIP does not do that.

    dim3 grid = counts;          dim3 grid = hipify::as_vector(counts);
    fill<<<counts, 64>>>();      fill<<<hipify::as_vector(counts), 64>>>();

This covers a variable that is assigned, returned, passed to a function or given to a launch.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import (
    declared_types,
    function_head,
    is_built_cuda,
    sees_nvcc,
    sources_in_view,
)
from hipify.rules.unit import Unit
from hipify.syntax.tokens import Source

_OTHER = {"uint3": "dim3", "dim3": "uint3"}
_BEFORE_VALUE = frozenset({"=", "(", ",", "{", "return", "<<<"})
_AFTER_VALUE = frozenset({";", ",", ")", "}", ">>>"})


@rule(words=_OTHER)
def index_conversion(unit: Unit) -> Iterator[Finding]:
    source, in_view = unit.source, sources_in_view(unit)
    if not sees_nvcc(unit) or all("uint3" not in each.words for each in in_view):
        return
    for index in range(len(source.tokens)):
        is_whole = source[index - 1] in _BEFORE_VALUE and source[index + 1] in _AFTER_VALUE
        if not is_whole or not source[index].isidentifier() or not is_built_cuda(unit, index):
            continue
        given = _OTHER.keys() & declared_types(source, source[index], index)
        if len(given) == 1 and _wanted_types(source, index, in_view) == {_OTHER[given.pop()]}:
            yield unit.wrap(index, index, "hipify::as_vector(", ")")
            yield Need("builtin_index.h", index, is_device_code=True)


def _wanted_types(source: Source, index: int, in_view: list[Source]) -> set[str]:
    """Which of the two types the code around a value may ask for."""
    before = source[index - 1]
    if before == "=":
        words = declared_types(source, source[index - 2], index)
    elif before == "return":
        head = function_head(source, index)
        words = head[: head.index("(")] if "(" in head else []
    elif _is_launch_size(source, index):
        words = ["dim3"]
    else:
        words = _parameter_types(source, index, in_view)
    return _OTHER.keys() & words


def _is_launch_size(source: Source, index: int) -> bool:
    statement = source.tokens[source.scopes.statement_start(index) : index]
    is_inside = "<<<" in statement and ">>>" not in statement
    return is_inside and source[source.brackets.enclosing(index)] != "("


def _parameter_types(source: Source, index: int, in_view: list[Source]) -> list[str]:
    """The words of that parameter in each declaration of the function, or the type being built."""
    opening = source.brackets.enclosing(index)
    starts = [item.start for item in source.brackets.arguments(opening) or ()]
    if index not in starts:
        return []
    name = opening - 1
    if len(starts) == 1 and (built := _OTHER.keys() & {source[name - 1], source[name]}):
        return list(built)
    if source[name] == ">>>":
        name = max((at for at in source.find("<<<") if at < name), default=name) - 1
    words: list[str] = []
    for each in in_view if source[name].isidentifier() else ():
        for other in each.find(source[name]):
            parameters = each.brackets.arguments(other + 1) if each[other + 1] == "(" else None
            if parameters and len(parameters) >= len(starts):
                parameter = parameters[starts.index(index)]
                words += each.tokens[parameter.start : parameter.stop]
    return words
