"""The first use of a backward-filter algorithm that must be reproducible gets a note on its cost.

cudnnConvolutionBwdFilterAlgo_t algorithm = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1;
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit

COSTLY_REPRODUCIBILITY = Code(
    "HIP457",
    "costly-reproducibility",
    "note",
    "none",
    "cuDNN promises the same bits on every run with this algorithm, and so does converted code. "
    "MIOpen's reproducible kernels for a filter's gradient take more than ten times as long as its "
    "fastest. If the last bits may vary, use algorithm 0, or compile with "
    "`-DHIPIFY_DNN_REPRODUCIBLE=0`.",
)

_REPRODUCIBLE = frozenset(
    f"CUDNN_CONVOLUTION_BWD_FILTER_ALGO_{name}"
    for name in ("1", "FFT", "FFT_TILING", "WINOGRAD", "WINOGRAD_NONFUSED")
)


@rule(words=_REPRODUCIBLE)
def reproducible_filter_gradient(unit: Unit) -> Iterator[Finding]:
    for use in unit.references_to(_REPRODUCIBLE)[:1]:
        message = f"`{use.row.name}` stays reproducible, which is over ten times slower with MIOpen"
        yield Problem(COSTLY_REPRODUCIBILITY, use.first, message)
