"""A cuFFT handle that is set to -1 or compared with it gets a cast.

`cufftHandle` is an `int`, and programs use -1 for "no plan". `hipfftHandle` is a pointer.

    cufftHandle plan = -1;     hipfftHandle plan = (hipfftHandle)-1;
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.syntax.tokens import Source


@rule(mentions={"cufftHandle"})
def fft_handle_number(unit: Unit) -> Iterator[Finding]:
    if unit.tables.row("cufftHandle") is None:
        return
    source = unit.source
    handles = {name for file in (unit.file, *unit.headers) for name in _handles(file.source)}
    for index in source.find(handles):
        is_set_or_compared = source[index + 1] in ("=", "==", "!=", "(", "{")
        if is_set_or_compared and source.tokens[index + 2 : index + 4] == ["-", "1"]:
            yield unit.wrap(index + 2, index + 3, "(hipfftHandle)")


def _handles(source: Source) -> Iterator[str]:
    """The variables and members that are declared as handles, several to a declaration."""
    for index in source.find("cufftHandle"):
        while source[index + 1].isidentifier() and source[index + 2] in ("=", ",", ";", ")", "{"):
            yield source[index + 1]
            index += 2
            while source[index] not in (",", ";", ")", "(", "{", ""):
                index += 1
            if source[index] != ",":
                break
