"""What cuDNN code turns into, and what it needs to build."""

from pathlib import Path

import pytest
from helpers.verifying import write_files

import hipify

SUPPORT = Path(hipify.__file__).parent / "support" / "dnn"
STRICT = ["-fsyntax-only", "-Wall", "-Wextra", "-Wshadow", "-Werror"]

OPTIONAL = {
    "layer.h": """\
#ifdef CUDNN
#include <cudnn.h>
#endif
typedef struct {
  float *output;
#ifdef CUDNN
  cudnnHandle_t handle;
  cudnnTensorDescriptor_t shape;
#endif
} Layer;
""",
    "layer.c": """\
#include "layer.h"
void clear(Layer *layer) {
  const float zero = 0;
#ifdef CUDNN
  cudnnSetTensor(layer->handle, layer->shape, layer->output, &zero);
#else
  layer->output[0] = zero;
#endif
}
""",
}


def converted(tmp_path, files):
    hipify.translate_project(write_files(tmp_path / "in", files), tmp_path / "out")
    return tmp_path / "out"


def test_an_equivalent_call_is_the_miopen_call():
    source = "void f(cudnnHandle_t h, cudaStream_t s) { cudnnSetStream(h, s); }"
    text = hipify.translate(f"#include <cudnn.h>\n{source}").text
    assert "f(miopenHandle_t h, hipStream_t s) { hipifyDnnStatus(miopenSetStream(h, s)); }" in text


@pytest.mark.parametrize(
    ("function", "route"),
    [
        ("cudnnMultiHeadAttnForward", "miopenCreateMhaProblem"),
        ("cudnnBackendExecute", "cudnn-frontend"),
    ],
)
def test_a_call_that_is_left_names_the_nearest_route(function, route):
    (error,) = hipify.translate(f"#include <cudnn.h>\nvoid f() {{ {function}(0); }}").diagnostics
    assert (error.line, error.severity) == (2, "error")
    assert route in error.way_out


def test_a_project_gets_only_the_topics_that_it_uses(tmp_path):
    copied = {path.name for path in converted(tmp_path, OPTIONAL).glob("hipify_support/*")}
    assert "dnn_tensor_ops.h" in copied
    assert not copied & {"dnn_convolution.h", "dnn_pooling.h", "dnn_batch_norm.h"}


@pytest.mark.parametrize("defines", [[], ["-DCUDNN"]], ids=["off", "on"])
def test_optional_cudnn_needs_miopen_only_when_it_is_on(defines, toolchain, tmp_path):
    folder = converted(tmp_path, OPTIONAL)
    done = toolchain.run(["gcc", *STRICT, "-H", *defines, "layer.c"], cwd=folder)
    assert done.returncode == 0, done.stderr
    assert ("miopen.h" in done.stderr) == bool(defines)


@pytest.mark.parametrize(
    "language", [["-xc", "-std=c99"], ["-xc++", "-std=c++11"]], ids=["C", "C++"]
)
def test_each_header_stands_alone(language, toolchain, tmp_path):
    headers = sorted(SUPPORT.glob("dnn*.h"))
    files = {f"{header.stem}.c": f'#include "{header}"\n' for header in headers}
    command = ["gcc", *language, *STRICT, f"-I{SUPPORT.parent / 'libraries'}", *files]
    done = toolchain.run(command, cwd=write_files(tmp_path, files))
    assert headers
    assert done.returncode == 0, done.stderr
