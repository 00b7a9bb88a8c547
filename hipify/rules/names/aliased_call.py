"""A call through a macro that only renames a CUDA function is rewritten like a direct one.

    #define gpuInstantiate cudaGraphInstantiate    #define gpuInstantiate hipGraphInstantiate
    gpuInstantiate(&exec, graph, 0);               hipGraphInstantiateWithFlags(&exec, graph, 0);

Calls whose arguments suit the counterpart keep the macro.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.forwarding import forwarded
from hipify.rules.mapping import rewritten_call
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference


@rule()
def aliased_call(unit: Unit) -> Iterator[Finding]:
    for file in (*unit.headers, unit.file):
        for alias, row in file.function_aliases.items():
            for index in unit.source.find(alias):
                if unit.source[index - 1] != "define" and not unit.is_hip(index):
                    yield from _call(unit, Reference(index, index, row))


def _call(unit: Unit, alias: Reference) -> list[Finding]:
    if call := rewritten_call(unit, alias):
        return call
    overloads = forwarded(unit, alias)
    return [overloads] if overloads else []
