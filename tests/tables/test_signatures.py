"""A call with CUDA's argument types either draws an error or compiles once converted."""

import re

from helpers.table_probes import assert_compiles, has_outdated_rccl, labelled, recorded_prototypes

import hipify

HEADERS = {
    "runtime": ["cuda_runtime.h", "cuda_profiler_api.h"],
    "driver": ["cuda.h"],
    "nvtx": ["nvtx3/nvToolsExt.h"],
    "cublas": ["cublas_v2.h"],
    "cublaslt": ["cublasLt.h"],
    "cufft": ["cufft.h", "cufftXt.h"],
    "cusolver": ["cusolverDn.h", "cusolverSp.h", "cusolverRf.h"],
}
# CUDA 13 declares this form and refuses it when it runs: edge data needs its count.
INVALID = ("cudaStreamGetCaptureInfo", "const cudaGraphEdgeData **")
ARRAY = re.compile(r"(.*?)(\[\d*\])?")


def callers(prototypes):
    """For each prototype and number of arguments, one line that makes such a call."""
    for number, prototype in enumerate(prototypes):
        for count in range(prototype.required, len(prototype.parameters) + 1):
            if count and (prototype.name, prototype.parameters[count - 1]) == INVALID:
                continue
            kinds = [ARRAY.fullmatch(kind).groups("") for kind in prototype.parameters[:count]]
            parameters = ", ".join(f"{kind} a{i}{array}" for i, (kind, array) in enumerate(kinds))
            call = f"{prototype.name}({', '.join(f'a{i}' for i in range(count))})"
            caller = f"{prototype.result} call{number}_{count}({parameters}) {{ return {call}; }}"
            yield f"{prototype.name} with {count}", caller


def test_calls_compile_with_cuda_argument_types(toolchain, tmp_path):
    records = dict(recorded_prototypes())
    if has_outdated_rccl(toolchain):
        del records["nccl"]
    headers = [header for name in records for header in HEADERS.get(name, [f"{name}.h"])]
    prologue = "".join(f"#include <{header}>\n" for header in headers)
    calls = list(callers([prototype for group in records.values() for prototype in group]))

    settings = hipify.Settings(rocm=toolchain.release)
    every_call = prologue + "\n".join(line for _, line in calls)
    trial = hipify.translate(every_call, "calls.cu", settings=settings)
    refused = {item.line for item in trial.diagnostics if item.severity == "error"}
    portable = [call for line, call in enumerate(calls, len(headers) + 1) if line not in refused]
    assert len(portable) > 1500

    source = prologue + "".join(labelled(label, line) for label, line in portable)
    converted = hipify.translate(source, "calls.cu", settings=settings).text
    assert_compiles(toolchain, tmp_path / "calls.hip", converted)
