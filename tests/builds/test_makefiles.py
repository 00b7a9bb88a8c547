import json

import pytest
from helpers.buildfiles import convert

from hipify.buildfiles.nvcc_table import nvcc_table

CHANGES = {
    "compiler": ("NVCC ?= $(HOME)/cuda/bin/nvcc # nvcc\n", "NVCC ?= hipcc # nvcc\n"),
    "flags reached from the compiler": (
        "CC = nvcc\nA = -G $(B)\nB = -std=c++11 -x cu\nC = -G\na:\n\t$(CC) $(A) a.c\n\tls $(C)\n",
        "CC = hipcc\nA = -g -Xarch_device -O0 $(B)\nB = -std=c++17 -x hip\nC = -G\na:\n"
        "\t$(CC) $(A) a.c\n\tls $(C)\n",
    ),
    "per-thread streams": (
        "CPPFLAGS = -D CUDA_API_PER_THREAD_DEFAULT_STREAM -DCUDA_API_PER_THREAD_DEFAULT_STREAMS\n"
        "a:\n\tnvcc -DA,CUDA_API_PER_THREAD_DEFAULT_STREAM=1 a.c\n",
        "CPPFLAGS = -DHIP_API_PER_THREAD_DEFAULT_STREAM -DCUDA_API_PER_THREAD_DEFAULT_STREAMS\n"
        "a:\n\thipcc -DA -DHIP_API_PER_THREAD_DEFAULT_STREAM=1"
        " -fgpu-default-stream=per-thread a.c\n",
    ),
    "continued lines": (
        "F = -O2 \\\n    -gencode arch=compute_70,code=sm_70 \\\n    -lineinfo \\\n"
        "    --extended-lambda\nG = 1\n",
        "F = -O2 \\\n    -gline-tables-only\nG = 1\n",
    ),
    "functions": (
        "$(foreach s,$(S),$(eval F += -gencode arch=compute_$(s),code=sm_$(s)))\n"
        "G = $(addprefix -Xcompiler ,$(CFLAGS)) $(if $(D),-lineinfo,-O2)\n",
        "$(foreach s,$(S),$(eval F +=))\nG = $(CFLAGS) $(if $(D),-gline-tables-only,-O2)\n",
    ),
    "host options": (
        'a:\n\tnvcc -Xcompiler "-fPIC -ffast-math" -Xcompiler -w -Xlinker -rpath,. a.c\n',
        "a:\n\thipcc -fPIC -Xarch_host -ffast-math -w -Wl,-rpath,. a.c\n",
    ),
    "libraries": (
        "L = -L/usr/local/cuda/lib64/stubs -lcuda -lcudart_static -lcudadevrt -lcublas -lcurl\n",
        "L = -L$(shell hipconfig --rocmpath)/lib -lamdhip64 -lhipblas -lcurl\n",
    ),
    "toolkit from the environment": (
        "# top\nI = -isystem $(CUDA_HOME)/include\n",
        "# top\nROCM_PATH ?= $(shell hipconfig --rocmpath)\n"
        "I = -I $(ROCM_PATH)/include -D__HIP_PLATFORM_AMD__\n",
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
    "fast host math stays off the GPU": (
        'C = -Ofast\na:\n\tnvcc --compiler-options "$(C)" -c a.c\n',
        "C = -Ofast\na:\n\thipcc $(C) -Xarch_device -fno-fast-math -c a.c\n",
    ),
    "objects after a source": (
        "O = b.o\na: a.cu $(O)\n\tnvcc $< $(O) -o a.so\n\tnvcc $^\n",
        "O = b.o\na: a.hip $(O)\n\thipcc $< -x none $(O) -o a.so\n"
        "\thipcc $(filter-out %.o %.a %.so,$^) -x none $(filter %.o %.a %.so,$^)\n",
    ),
    "test for the compiler": (
        "A = $(wildcard /usr/bin/nvcc)\n",
        "A = $(wildcard /usr/bin/hipcc)\n",
    ),
    "link that shares a variable with the compiler": (
        "L := $(C)\nC += -dc\na: a.o\n\tnvcc $(L) $+\n",
        "L := $(C)\nC += -fgpu-rdc -c\na: a.o\n\thipcc $(L) $+ -fgpu-rdc\n",
    ),
    "implied device link": (
        "a.o:\n\tnvcc -dc a.c\na:\n\tnvcc a.o -o a && ./a\n",
        "a.o:\n\thipcc -fgpu-rdc -c a.c\na:\n\thipcc a.o -o a -fgpu-rdc && ./a\n",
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
        ("nvcc -dlink a.o", "HIP603"),
        ("nvcc a.o -lnvjpeg", "HIP604"),
        ("test $(shell nvcc --version)", "HIP606"),
        ("cuobjdump a.cu.o", "HIP607"),
    ],
)
def test_diagnostic(recipe, code):
    assert convert("Makefile", f"a:\n\t{recipe}\n")[1] == [(2, code)]


def test_in_place_with_architecture():
    converted, _ = convert(
        "Makefile", "a: a.cu\n\tnvcc -arch sm_70 -code=sm_70 a.cu\n", in_place=True, arch=["gfx942"]
    )
    assert converted == "a: a.cu\n\thipcc --offload-arch=gfx942 a.cu\n"


def test_script():
    before = '#!/bin/sh\nF=-G\n"$CUDA_HOME/bin/nvcc" $F a.cu -lcufft # a.cu\n'
    after = '#!/bin/sh\nF="-g -Xarch_device -O0"\nhipcc $F a.hip -lhipfft # a.cu\n'
    converted, _ = convert("build.sh", before)
    assert converted.replace('"hipcc"', "hipcc") == after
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
            "CPP = g++ -Werror\nN = nvcc\na:\n\t$(CPP) -I$(GPU) a.cpp\n",
            "CPP = g++ -Werror -Wno-error=unused-value -Wno-error=unused-result\nN = hipcc\na:\n"
            "\t$(CPP) -D__HIP_PLATFORM_AMD__ -I$(GPU) a.cpp\n",
        ),
        (
            "a.o: a.cpp\nb:\n\tnvcc a.o\n",
            "a.o: a.cpp\nb:\n\thipcc a.o\noverride CPPFLAGS += -D__HIP_PLATFORM_AMD__\n",
        ),
    ],
)
def test_a_host_compiler_can_read_rocms_headers(text, expected):
    assert convert("Makefile", text, has_host_code=True) == (expected, [])
