import pytest
from helpers.buildfiles import convert
from helpers.projects import GPU, copy_project, shell
from helpers.pytorch import pytorch_for_rocm

TOP = "from torch.utils.cpp_extension import CUDAExtension\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "a = {'nvcc': ['-G', '-O3'], 'cxx': ['-G']}",
            "a = {'nvcc': ['-g', '-Xarch_device', '-O0', '-O3'], 'cxx': ['-G']}",
        ),
        (
            'nvcc_args = [\n  "-gencode", f"arch=compute_{n}",\n  "-O3",  # é\n]',
            'nvcc_args = [\n  "-O3",  # é\n]',
        ),
        ('flags = ["-O3", "--expt-extended-lambda"]', 'flags = ["-O3"]'),
        ('flags.append("-lineinfo")', 'flags.extend(["-gline-tables-only"])'),
        (
            'cc_flag.append("-gencode")\ncc_flag.append("arch=compute_80")',
            "cc_flag.extend([])\ncc_flag.extend([])",
        ),
        ('CUDAExtension(libraries=["cublas", "m"])', 'CUDAExtension(libraries=["hipblas", "m"])'),
        ('if not torch.version.hip:\n    flags = ["-lineinfo"]',) * 2,
    ],
)
def test_options(text, expected):
    as_bytes = [(TOP + each).encode().decode("latin-1") for each in (text, expected)]
    assert convert("setup.py", as_bytes[0]) == (as_bytes[1], [])


IMPORT = "from torch.utils.cpp_extension import CUDA_HOME, CUDAExtension\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"{IMPORT}if CUDA_HOME is not None: f(join(CUDA_HOME, 'include'))",
            IMPORT.replace("HOME", "HOME, ROCM_HOME")
            + "if (CUDA_HOME or ROCM_HOME) is not None: "
            + "f(join((CUDA_HOME or ROCM_HOME), 'include'))",
        ),
        (
            f"{TOP}gpu = cpp_extension.CUDA_HOME",
            f"{TOP}gpu = (cpp_extension.CUDA_HOME or cpp_extension.ROCM_HOME)",
        ),
        (
            f"{TOP}if forced or torch.version.cuda: f()",
            f"{TOP}if forced or (torch.version.cuda or torch.version.hip): f()",
        ),
        (f"{TOP}CUDA_HOME = getenv('CUDA_HOME')\nif CUDA_HOME: f()",) * 2,
        (f"{IMPORT}if CUDA_HOME or torch.version.hip: f()",) * 2,
        (f"{TOP}is_rocm = torch.version.cuda is None",) * 2,
    ],
)
def test_rocm_counts_where_the_script_looks_for_cuda(text, expected):
    assert convert("setup.py", text) == (expected, [])


@pytest.mark.parametrize(
    "text",
    [
        f"{IMPORT}if CUDA_HOME:\n    run([CUDA_HOME + '/bin/nvcc', '-V'])",
        f"{TOP}if torch.version.cuda:\n    major = torch.version.cuda.split('.')[0]",
    ],
)
def test_a_script_that_needs_cudas_version_is_reported(text):
    assert convert("setup.py", text) == (text, [(2, "HIP606"), (3, "HIP606")])


def test_what_cannot_be_converted_is_reported():
    assert convert("setup.py", f'{TOP}f(libraries=["nppc"])')[1] == [(2, "HIP604")]
    assert convert("setup.py", f"{TOP}\nf(]")[1] == [(3, "HIP601")]


@pytest.mark.parametrize("form", ["", "--dual"])
def test_an_extension_compiles_against_pytorchs_headers(toolchain, tmp_path, form):
    copy_project("torch", tmp_path / "cuda")
    variables = f"PYTHONPATH={pytorch_for_rocm()} PYTORCH_ROCM_ARCH={GPU}"
    build = f"hipify convert cuda -o hip {form} && cd hip && {variables} python setup.py build_ext"
    shell(toolchain, build, tmp_path)
    assert (tmp_path / "hip/csrc/sum.hip.o").exists()
    converted = (tmp_path / "hip/csrc/sum.cu").read_text()
    assert "step = 32 /* C10_WARP_SIZE */ / 2" in converted
    assert "hipify::WARP_SHFL_XOR(value, step)" in converted
