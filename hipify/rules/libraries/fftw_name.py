"""A name of cuFFTW that hipFFTW lacks is reported, or spelt as FFTW spells it.

Both keep FFTW's names, which a program may also have from FFTW itself, so the tables have no rows
for them. They count only where `cufftw.h` is included.

    fftw_plan_dft_1d(n, x, y, FFTW_INVERSE, 0);     fftw_plan_dft_1d(n, x, y, FFTW_BACKWARD, 0);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.mapping import NO_EQUIVALENT
from hipify.rules.unit import Unit

_PLANS = [
    f"plan_{interface}_dft{form}"
    for interface in ("many", "guru", "guru64")
    for form in ("", "_r2c", "_c2r")
]
_ABSENT = frozenset(
    f"{precision}_{name}"
    for precision in ("fftw", "fftwf")
    for name in (*_PLANS, "iodim", "iodim64", "export_wisdom_to_file", "import_wisdom_from_file")
)


@rule(words={*_ABSENT, "FFTW_INVERSE"})
def fftw_name(unit: Unit) -> Iterator[Finding]:
    if "cufftw" not in unit.facts.libraries:
        return
    for index in unit.source.find("FFTW_INVERSE"):
        yield unit.replace(index, index, "FFTW_BACKWARD")
    for index in unit.source.find(_ABSENT):
        message = f"`{unit.source[index]}` cannot be ported: hipFFTW has only the basic plans"
        yield Problem(NO_EQUIVALENT, index, message, "Use cufftPlanMany, or drop the wisdom")
