"""A small project with some of everything that the report shows."""

from hipify.verify.formats import as_json
from hipify.verify.results import Outcome, Result, Stage

MARKUP = "</script><img src=x onerror=alert(1)><!--"
ODD_NAME = "<b>odd & 'name'.cu"
PROJECT = {
    "easy.cpp": "#include <cusparse.h>\nvoid f(cusparseHandle_t h) { cusparseDestroy(h); }\n",
    "hard.cu": "#include <cuda_runtime.h>\n"
    "void f() { cudaGraphConditionalHandleCreate(); }\n"
    "void g() { cudaDeviceSynchronize(); }\n",
    ODD_NAME: f"#include <cuda_runtime.h>\n// {MARKUP} $data\n"
    "void f() { cudaGraphConditionalHandleCreate(); }\n",
    "plain.c": "int plain;\n",
}


def write_results(folder):
    run = (folder, ("gfx900",), Stage.RUN)
    device = "software device"
    results = [
        Result("solver", *run, Outcome.FAILED, "exit status 1", device, f"3 is not 4 {MARKUP}\n"),
        Result("filter", *run, Outcome.FAILED, "exit status 2", device, expected_failure="no NPP"),
        Result("saxpy", *run, Outcome.PASSED, "", device, "PASS\n"),
    ]
    (folder / "results.json").write_text(as_json(results, "ROCm"))
    return folder / "results.json"
