"""A name that the mapping tables know becomes its counterpart.

Comments, strings and the program's own names stay as they are, whether the program declares them
in this file or in one of its headers.

    cudaStream_t stream;                 hipStream_t stream;
    cudaError_t cudaError = cudaFree(p); hipError_t cudaError = hipFree(p);

A declaration that only restates CUDA's, or stands in for it under an `#if`, is renamed with it.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.libraries.library_in_macro import is_left_to_users
from hipify.rules.mapping import convert_reference
from hipify.rules.runtime._plain_calls import plain_if_safe
from hipify.rules.unit import Unit


@rule()
def cuda_name(unit: Unit) -> Iterator[Finding]:
    for reference in unit.references:
        if reference.row.kind != "versions" and not reference.row.unsupported:
            is_deferred = is_left_to_users(unit, reference.row, reference.first)
            found = convert_reference(unit, plain_if_safe(unit, reference))
            yield from (
                finding for finding in found if not (is_deferred and isinstance(finding, Need))
            )
