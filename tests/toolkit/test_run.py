"""`hipify run`: the command's streams and status, the device, and what is built again."""

import signal
import subprocess

import pytest
from helpers.converting import write_files
from helpers.projects import GPU, shell
from helpers.running import HIPIFY_RUN, KERNEL, environment, hipify_run

from hipify.cli.main import main
from hipify.toolchain.remedies import Missing, remedy_for

pytestmark = pytest.mark.usefixtures("toolchain")

MAKEFILE = "app: main.cu\n\t/usr/local/cuda-12.2/bin/nvcc -o app main.cu\ncheck: app\n\t./app\n"


def test_streams_arguments_and_status_pass_through(tmp_path):
    command = [*HIPIFY_RUN, "--", "sh", "-c", 'cat; echo "$@" >&2; exit 7', "sh", "--", "--arch"]
    finished = subprocess.run(
        command, input=b"\xff\r\n", capture_output=True, cwd=tmp_path, env=environment()
    )
    assert (finished.returncode, finished.stdout) == (7, b"\xff\r\n")
    assert finished.stderr.endswith(b"-- --arch\n")


def test_the_command_gets_to_handle_a_signal(tmp_path):
    script = 'trap "echo tidied; exit 3" TERM; echo ready; while :; do sleep 0.1; done'
    with subprocess.Popen(
        [*HIPIFY_RUN, "sh", "-c", script], stdout=subprocess.PIPE, cwd=tmp_path, env=environment()
    ) as process:
        assert process.stdout.readline() == b"ready\n"
        process.send_signal(signal.SIGTERM)
        assert (process.stdout.read(), process.wait()) == (b"tidied\n", 3)


def test_a_command_that_does_not_exist(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    assert main(["run", "no-such-command"]) == 127
    assert "no-such-command: command not found" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give a command"),
        (["--arch", "sm_80", "true"], "expected an AMD GPU"),
        (["--arch", "gfx1030", "--races", "true"], "--races needs the software device"),
    ],
)
def test_bad_usage(capsys, arguments, message):
    assert main(["run", *arguments]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("command", ["cmake -B b", "meson setup b"])
def test_a_missing_package_is_named(toolchain, tmp_path, monkeypatch, capfd, command):
    if toolchain.has_header("gsl/gsl_math.h"):
        pytest.skip("GSL is installed")
    files = {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(p NONE)\n"
        "find_package(GSL REQUIRED)\n",
        "meson.build": "project('p')\ndependency('gsl')\n",
    }
    monkeypatch.chdir(write_files(tmp_path, files))
    assert main(["run", *command.split()]) == 1
    assert f"hipify: {remedy_for(toolchain, Missing.PKG_CONFIG, 'gsl')}\n" in capfd.readouterr().err


def test_make_builds_again_only_what_is_out_of_date(tmp_path):
    write_files(tmp_path, {"main.cu": KERNEL, "Makefile": MAKEFILE.encode()})

    def compiles(*options):
        output = hipify_run("make check", tmp_path, *options)
        assert "PASS" in output
        return "nvcc" in output

    assert compiles()
    assert not compiles()
    assert compiles("--arch", GPU)
    assert not compiles()

    (tmp_path / "hipify.toml").write_text('version = 1\nwarp = "native"\n')
    time = (tmp_path / "app").stat().st_mtime_ns
    assert "app is for another GPU or other settings" in hipify_run("./app", tmp_path)
    assert (tmp_path / "app").stat().st_mtime_ns == time
    assert compiles()


def test_a_binary_for_any_gpu_runs_as_that_gpu(toolchain, tmp_path):
    write_files(tmp_path, {"main.cu": KERNEL})
    shell(toolchain, "hipify-nvcc main.cu -o built && cp built app && rm built", tmp_path)
    assert hipify_run("./app", tmp_path) == "PASS\n"
    assert f"built for {GPU}" in hipify_run("./app", tmp_path, "--arch", "gfx90a", status=86)


def test_findings_name_their_lines_though_a_test_runner_hides_them(tmp_path):
    source = """\
        __global__ void clash(int *out) {
          out[blockIdx.x / 2] = blockIdx.x + 1;
        }
        int main(int count, char **) {
          int *out;
          cudaMalloc(&out, sizeof *out);
          clash<<<2 * count, 1>>>(out);
          return cudaDeviceSynchronize();
        }
    """
    write_files(tmp_path, {"main.cu": source})
    output = hipify_run("nvcc main.cu; ./a.out; ./a.out more 2>/dev/null || :", tmp_path)
    assert "main.cu:2: invalid write" in output
    output = hipify_run("./a.out", tmp_path, "--races", status=86)
    assert "main.cu:2" in output and "race" in output


def test_a_kernel_may_read_as_one_type_what_it_wrote_as_another(tmp_path):
    source = """#include <cstdio>
        __global__ void overwrite(float *real, int *bits) { *real = 1, *bits = 0, real[1] = *real; }
        int main() {
          float *values;
          cudaMallocManaged(&values, 2 * sizeof *values);
          overwrite<<<1, 1>>>(values, (int *)values);
          cudaDeviceSynchronize();
          printf("read %g\\n", values[1]);
        }"""
    write_files(tmp_path, {"main.cu": source})
    assert "read 0" in hipify_run("nvcc -run main.cu", tmp_path)


def test_a_template_that_nothing_instantiates_may_have_a_slip(tmp_path):
    unused = "template <int N> __device__ int unused() { return misspelt; }\n"
    write_files(tmp_path, {"main.cu": f'#include <cstdio>\n{unused}int main() {{ puts("ran"); }}'})
    assert "ran" in hipify_run("nvcc -run main.cu", tmp_path)


def test_a_symbol_is_copied_when_each_thread_has_its_stream(tmp_path):
    source = """#include <cstdio>
        __constant__ int gap;
        int main() {
          int given = 5, taken = 0;
          cudaMemcpyToSymbol(gap, &given, sizeof given, 0, cudaMemcpyHostToDevice);
          cudaMemcpyFromSymbol(&taken, gap, sizeof taken);
          printf("gap %d\\n", taken);
        }"""
    write_files(tmp_path, {"main.cu": source})
    assert "gap 5" in hipify_run("nvcc --default-stream per-thread -run main.cu", tmp_path)
