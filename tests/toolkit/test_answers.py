"""What scripts learn when they ask about the toolkit and the GPU."""

import os
import re

import pytest
from helpers.converting import write_files
from helpers.running import HIPIFY_RUN, KERNEL, environment, hipify_run

from hipify.cli.nvcc import main
from hipify.toolkit.answers import nvidia_smi
from hipify.toolkit.folder import toolkit_folder, write_toolkit


def test_version(capsys):
    assert main(["--version"]) == 0
    text = capsys.readouterr().out
    assert text.splitlines()[3] == "Cuda compilation tools, release 13.0, V13.0.88"
    assert re.findall(r"\d+\.\d+", text)[0] == "13.0"


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("--query-gpu=compute_cap --format=csv,noheader", ["8.0", "8.0"]),
        (
            "--query-gpu gpu_name,fan.speed --format=csv -i 1",
            ["gpu_name, fan.speed", "AMD b, [N/A]"],
        ),
        ("-L", ["GPU 0: AMD a", "GPU 1: AMD b"]),
    ],
)
def test_nvidia_smi(arguments, lines):
    assert list(nvidia_smi(arguments.split(), ["a", "b"])) == lines


def test_every_way_to_the_toolkit_leads_to_the_stand_in(toolchain, tmp_path):
    script = """
        for root in "$(dirname "$(which nvcc)")/.." "$CUDA_HOME" "$CUDA_PATH" /usr/local/cuda*; do
          realpath "$root"
        done | uniq
        __nvcc_device_query; echo
        nvidia-smi --query-gpu=compute_cap --format=csv,noheader
        grep -h 'define CUDNN_MAJOR' /usr/local/cuda/include/cudnn_version.h
        pkg-config --modversion cudart
    """
    expected = [os.path.realpath(toolkit_folder(toolchain)), "80", "8.0", "#define CUDNN_MAJOR 9"]
    assert hipify_run(script, tmp_path, CUDA_HOME="/opt/cuda").splitlines() == [*expected, "13.0"]


def test_a_dry_run_shows_the_steps_and_makes_nothing(toolchain, tmp_path):
    output = hipify_run("touch a.cu; nvcc --dryrun a.cu -o app", tmp_path, "--arch", "gfx90a")
    assert f"#$ TOP={toolkit_folder(toolchain)}\n" in output
    assert "--offload-arch=gfx90a" in output and "-lcudart_static" in output
    assert os.listdir(tmp_path) == ["a.cu"]


def test_an_update_leaves_what_is_right_untouched(toolchain, tmp_path):
    write_toolkit(tmp_path, toolchain)
    library = (tmp_path / "lib64/libcudart.so").stat()
    (tmp_path / "libexec/contents.json").write_text('["old", ["lib/libgone.so"]]')
    (tmp_path / "lib/libgone.so").touch()
    (tmp_path / "bin/nvcc").unlink()
    write_toolkit(tmp_path, toolchain)
    assert (tmp_path / "lib64/libcudart.so").stat().st_mtime_ns == library.st_mtime_ns
    assert os.access(tmp_path / "bin/nvcc", os.X_OK)
    assert not (tmp_path / "lib/libgone.so").exists()


def test_a_system_rocm_needs_no_bubblewrap(toolchain, tmp_path):
    """Seen from inside, the private toolchain is a system's ROCm, with no bubblewrap."""
    makefile = (
        "CUDA := $(wildcard /usr/local/cuda-11.8)\n"
        "app: main.cu host.c $(CUDA)/include/cuda.h\n"
        "\ttest -x $(CUDA)/bin/nvcc && grep -q 'CUDA_VERSION 13' /usr/local/cuda/include/cuda.h\n"
        "\t$(CUDA)/bin/nvcc -c main.cu\n"
        "\t/usr/bin/gcc -I/usr/local/cuda/include -c host.c\n"
        "\t/usr/bin/g++ main.o host.o -L/usr/local/cuda/lib64 -lcudart -o app && ./app\n"
    )
    host = "#include <cuda_runtime.h>\nint reset(void) { return cudaDeviceReset(); }\n"
    write_files(tmp_path, {"Makefile": makefile.encode(), "main.cu": KERNEL, "host.c": host})
    finished = toolchain.run([*HIPIFY_RUN, "make"], cwd=tmp_path, variables=environment())
    assert "PASS" in finished.stdout, finished.stderr


def test_a_module_embedded_by_bin2c_loads(toolchain, tmp_path):
    files = {
        "kernel.cu": 'extern "C" __global__ void kernel() {}\n',
        "main.c": """
            #include <cuda.h>
            #include "image.h"
            int main(void) {
              CUmodule module;
              CUfunction function;
              return cuInit(0) || cuModuleLoadData(&module, image) || !imageLength ||
                     cuModuleGetFunction(&function, module, "kernel");
            }
        """,
    }
    script = (
        "nvcc -ptx -MD kernel.cu; bin2c -c -l -t longlong --padd 0 -n image kernel.ptx >image.h"
    )
    hipify_run(f"{script}; cc main.c -lcuda; ./a.out", write_files(tmp_path, files))
    assert (tmp_path / "kernel.d").read_text().startswith("kernel.ptx: kernel.cu")
