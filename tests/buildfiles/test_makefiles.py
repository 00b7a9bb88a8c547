import json

import pytest
from helpers.buildfiles import convert_commands as convert
from helpers.converting import convert_project

from hipify.buildfiles.makefile.unmarked_arms import is_unedited
from hipify.buildfiles.nvcc_table import nvcc_table

CHANGES = {
    "compiler": ("NVCC ?= $(HOME)/cuda/bin/nvcc # nvcc\n", "NVCC ?= $(HIP_CLANG) # nvcc\n"),
    "flags reached from the compiler": (
        "CC = nvcc\nA = -G $(B)\nB = -std=c++11 -x cu\nC = -G\na:\n\t$(CC) $(A) a.c\n\tls $(C)\n",
        "CC = $(HIP_CLANG)\nA = -g -Xarch_device -O0 $(B)\nB = -std=c++17 -x hip\nC = -G\na:\n"
        "\t$(CC) $(A) a.c\n\tls $(C)\n",
    ),
    "per-thread streams": (
        "CPPFLAGS = -D CUDA_API_PER_THREAD_DEFAULT_STREAM -DCUDA_API_PER_THREAD_DEFAULT_STREAMS\n"
        "a:\n\tnvcc -DA,CUDA_API_PER_THREAD_DEFAULT_STREAM=1 a.c\n",
        "CPPFLAGS = -DHIP_API_PER_THREAD_DEFAULT_STREAM -DCUDA_API_PER_THREAD_DEFAULT_STREAMS\n"
        "a:\n\t$(HIP_CLANG) -DA -DHIP_API_PER_THREAD_DEFAULT_STREAM=1"
        " -fgpu-default-stream=per-thread a.c\n",
    ),
    "GPUs that a function lists": (
        "A = -O2 $(addprefix -gencode ,$(G)) $(S:%=-gencode=arch=compute_%)\n",
        "A = -O2\n",
    ),
    "a name of CUDA's as a macro's value": (
        "F = -DREAL=cuComplex -DNAME=cudaish\n",
        "F = -DREAL=hipComplex -DNAME=cudaish\n",
    ),
    "continued lines": (
        "F = -O2 \\\n    -gencode arch=compute_70,code=sm_70 \\\n    -lineinfo \\\n"
        "    --extended-lambda\nG = 1\n",
        "F = -O2 \\\n    -gline-tables-only\nG = 1\n",
    ),
    "functions": (
        "$(foreach s,$(S),$(eval F += -gencode arch=compute_$(s),code=sm_$(s)))\n"
        "G = $(addprefix -Xcompiler ,$(CFLAGS)) $(if $(D),-lineinfo,-O2)\n",
        "$(foreach s,$(S),$(eval F +=))\n"
        "G = $(addprefix -Xhost ,$(CFLAGS)) $(if $(D),-gline-tables-only,-O2)\n",
    ),
    "host options": (
        'a:\n\tnvcc -Xcompiler "-fPIC -ffast-math" -Xcompiler -w -Xlinker -rpath,. a.c\n',
        "a:\n\t$(HIP_CLANG) -fPIC -Xarch_host -ffast-math -w -Wl,-rpath,. a.c\n",
    ),
    "libraries": (
        "L = -L/usr/local/cuda/lib64/stubs -lcuda -lcudart_static -lcudadevrt -lcublas -lcurl\n",
        "L = -L$(ROCM_PATH)/lib -lamdhip64 -lhipblas -lcurl\n",
    ),
    "toolkit from the environment": (
        "# top\nI = -isystem $(CUDA_HOME)/include\n",
        "# top\nI = -I $(ROCM_PATH)/include -D__HIP_PLATFORM_AMD__\n",
    ),
    "rules": (
        ".SUFFIXES: .cu\r\nO = $(S:.cu=.o)\r\n.cu.o:\r\n\t@echo nvcc a.cu\r\n"
        "%.cu.o: %.cu a.cuh\r\n",
        ".SUFFIXES: .hip\r\nO = $(S:.hip=.o)\r\n.hip.o:\r\n\t@echo nvcc a.cu\r\n"
        "%.hip.o: %.hip a.cuh\r\n",
    ),
    "nothing left of continued lines": (
        "A = -arch=sm_70 \\\n  -gencode arch=compute_80,code=sm_80 \\\n  -dlto\nB = 1\n",
        "A = \nB = 1\n",
    ),
    "test for the compiler": (
        "A = $(wildcard /usr/bin/nvcc)\n",
        "A = $(wildcard $(HIP_CLANG))\n",
    ),
}


@pytest.mark.parametrize(("before", "after"), CHANGES.values(), ids=CHANGES)
def test_conversion(before, after):
    assert convert("Makefile", before) == (after, [])


@pytest.mark.parametrize(
    "text",
    [
        "# nvcc -arch=sm_80 a.cu\n",
        "CUDA_DIR = src/cuda\nI = -I$(CUDA_DIR)/include\n",
        "cuda:\n\tcmake -G Ninja && g++ -std=c++11 -arch arm64 a.cpp\n",
        "$(error nvcc is missing)\n",
    ],
)
def test_left_alone(text):
    assert convert("rules.mk", text) == (text, [])


@pytest.mark.parametrize(
    ("recipe", "code"),
    [
        ("nvcc --run a.c", "HIP602"),
        ("nvcc -maxrregcount 32 a.c", "HIP603"),
        ("nvcc -ftz=$(FLUSH) a.c", "HIP602"),
        ("nvcc $(subst -lineinfo,,$(F)) a.c", "HIP625"),
        ("./try.sh nvcc", "HIP626"),
        ("nvcc a.o -lnvjpeg", "HIP604"),
        ("test $(shell nvcc --version | tail -1)", "HIP606"),
        ("cuobjdump a.cu.o", "HIP607"),
    ],
)
def test_diagnostic(recipe, code):
    assert convert("Makefile", f"a:\n\t{recipe}\n")[1] == [(2, code)]


def test_in_place_with_architecture():
    converted, _ = convert(
        "Makefile", "a: a.cu\n\tnvcc -arch sm_70 -code=sm_70 a.cu\n", in_place=True, arch=["gfx942"]
    )
    assert converted == "a: a.cu\n\t$(HIP_CLANG) --offload-arch=gfx942 a.cu\n"


def test_a_script_that_compiles_nothing_is_left_alone():
    installer = "ln -s /usr/local/cuda/lib64/libcuda.so .\nnvcc --version\n"
    assert convert("install.sh", installer) == (installer, [])
    assert convert("count.sh", "wc a.cu\n") == ("wc a.cu\n", [])


def test_other_build_system_is_named():
    text = "env = Environment()\nenv.Program('a', 'a.cu')\n"
    assert convert("SConstruct", text) == (text, [(2, "HIP608")])


def test_compile_commands():
    def database(command, arguments, file):
        entries = [{"command": command, "file": file}, {"arguments": arguments, "file": "b.cpp"}]
        return json.dumps(entries, indent=2)

    before = database(
        "/usr/bin/nvcc -arch=sm_80 '-DA=\"x y\"' -x cu -c a.cu",
        ["g++", "-isystem", "/usr/local/cuda/include", "-std=c++11", "b.cpp"],
        "a.cu",
    )
    after = database(
        " ".join(["hipcc '-DA=\"x y\"' -x hip -c a.hip -Xarch_device -O3", *nvcc_table().lenient]),
        ["g++", "-I/opt/rocm/include", "-D__HIP_PLATFORM_AMD__", "-std=c++11", "b.cpp"],
        "a.hip",
    )
    assert convert("compile_commands.json", before) == (after, [])
    assert convert("compile_commands.json", "[\n{") == ("[\n{", [(2, "HIP601")])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "CPP = g++ -Werror\nN = nvcc\na:\n\t$(CPP) -I$(GPU) a.cpp\n\t$(N) -c b.c\n",
            "CPP = g++ -Werror\nN = $(HIP_CLANG)\na:\n"
            "\t$(CPP) -D__HIP_PLATFORM_AMD__ -I$(GPU) a.cpp\n\t$(N) -c b.c\n",
        ),
        (
            "O = $(S:.cpp=.o)\n%.o: %.cpp\n\t$(CXX) -c $<\nb: $(O)\n\t$(CXX) $^ -lcudart\n",
            "O = $(S:.cpp=.o)\n%.o: %.cpp\n\t$(CXX) -D__HIP_PLATFORM_AMD__ -c $<\n"
            "b: $(O)\n\t$(CXX) $^ -lamdhip64\n",
        ),
    ],
)
def test_a_host_compiler_can_read_rocms_headers(text, expected):
    assert convert("Makefile", text, has_host_code=True) == (expected, [])


@pytest.mark.parametrize(
    ("for_amd", "is_ours"),
    [
        ("F=-I$(shell hipconfig --rocmpath)/include -D__HIP_PLATFORM_AMD__ -DN=2 -lhipfft\n", True),
        ("F=-I$(shell hipconfig --rocmpath)/include -DN=1 -lhipfft\n", False),
        ("F=-I$(shell hipconfig --rocmpath)/include -lhipfft\n", False),
        ("F=-I$(shell hipconfig --rocmpath)/include -DN=2 -lhipfft -munsafe-fp-atomics\n", False),
    ],
)
def test_an_arm_from_before_marks(for_amd, is_ours):
    for_nvidia = "F=-I/usr/local/cuda/include -arch=sm_80 -DN=2 -lcufft\n"
    assert is_unedited(for_amd, for_nvidia) == is_ours


def test_sources_keep_a_suffix_that_the_objects_names_are_made_from(tmp_path):
    makefile = "SOURCES = a.cu\nall: $(SOURCES:%=%o)\n%.cuo: %.cu\n\tnvcc -c $< -o $@\n"
    texts, _ = convert_project(tmp_path, {"Makefile": makefile, "a.cu": "__global__ void k() {}\n"})
    assert "a.cu" in texts and "%.cuo: %.cu\n" in texts["Makefile"]
