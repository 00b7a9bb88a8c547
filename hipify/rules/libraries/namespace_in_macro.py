"""A macro that stands for `cuda::std` gets one whose atomics and containers work in kernels.

Its uses stay, since another build may define the macro as `std`.

    #define STD cuda::std                #define STD hipify::cuda_std
    STD::atomic<int> count;              STD::atomic<int> count;
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Fix, Need
from hipify.rules.unit import Unit


@rule(words={"cuda"})
def namespace_in_macro(unit: Unit) -> Iterator[Finding]:
    for first, last, _ in unit.references_to("cuda::std"):
        if (directive := unit.source.directive_at(last)) and last == directive.stop - 1:
            edit = unit.replace(first, last, "hipify::cuda_std")
            yield Fix((edit, Need("cuda_std_namespace.h", first)))
