"""In a build file, only a compiler, its options and the names of renamed files change."""

import random
import re

import pytest
import yaml
from helpers.buildfiles import convert_commands as convert
from helpers.converting import FIXTURES, convert_project, run_hipify, write_files

import hipify
from hipify.syntax.languages import HEADER_SUFFIXES, UNIT_SUFFIXES

RECIPES_KEPT = [
    "./app -G --use_fast_math -arch=sm_70 -lcublas",
    "$(APP) --use_fast_math /usr/local/cuda",
    "time ./app -gencode nvcc",
    "grep -c nvcc notes.txt",
    "curl -O https://example.cu/nvcc/a.cu",
    "mail -s 'a.cu built by nvcc' team@example.cu",
    "ping lab.example.cu",
    'python plot.py --title "nvcc -G a.cu"',
]
RECIPES_CHANGED = {
    "ccache nvcc -lineinfo a.cu": "ccache $(HIP_CLANG) -gline-tables-only a.hip",
    "cd src && TMP=x /opt/cuda/bin/nvcc -c a.cu": "cd src && TMP=x $(HIP_CLANG) -c a.hip",
    "$(Q)nvcc -c a.cu": "$(Q)$(HIP_CLANG) -c a.hip",
    'sh -c "nvcc -c a.cu"': 'sh -c "$(HIP_CLANG) -c a.hip"',
    "$(CXX) a.o -lcublas": "$(CXX) a.o -lhipblas",
    "$(MAKE) -C sub NVCC=nvcc": "$(MAKE) -C sub NVCC=$(HIP_CLANG)",
    "wc -l a.cu Main.CU other.cu": "wc -l a.hip Main.hip other.cu",
    "nvcc -DA='\"nvcc a.cu\"' -DB=x.cu a.cu": "$(HIP_CLANG) -DA='\"nvcc a.cu\"' -DB=x.cu a.hip",
}
ASSIGNMENTS_KEPT = [
    "URL = https://example.cu/nvcc/a.cu",
    "ABOUT = built with nvcc by hand",
    "ARGS = --use_fast_math -arch=sm_70\nrun:\n\t./app $(ARGS)",
]
CMAKE_KEPT = [
    'project(x DESCRIPTION "CUDA" HOMEPAGE_URL https://example.cu/a.cu LANGUAGES CXX)',
    'target_compile_definitions(x PRIVATE MSG="nvcc a.cu" WHO="team@example.cu")',
    "add_test(NAME t COMMAND x --use_fast_math -arch=sm_70 -lcublas)",
    "add_test(t x --use_fast_math)",
    "set(ARGS --use_fast_math)\nadd_test(NAME t COMMAND x ${ARGS})",
    'add_custom_target(run COMMAND x -gencode y COMMENT "runs a.cu with --use_fast_math")',
    'option(FAST "Pass --use_fast_math to nvcc for a.cu" OFF)',
    'set(MODE 1 CACHE STRING "see a.cu and /usr/local/cuda")',
    'set(CPACK_PACKAGE_DESCRIPTION "Needs libcublas.so and a.cu")',
]
FILES = ["a.cu", "Main.CU"]


@pytest.mark.parametrize(
    ("old", "new"), [*((each, each) for each in RECIPES_KEPT), *RECIPES_CHANGED.items()]
)
def test_recipes(old, new):
    assert convert("Makefile", f"all: a.cu\n\t{old}\n", files=FILES)[0] == f"all: a.hip\n\t{new}\n"


@pytest.mark.parametrize("line", [each for each in RECIPES_KEPT if "$(" not in each])
def test_scripts(line):
    assert convert("build.sh", f"nvcc -c a.cu\n{line}\n", files=FILES)[0].endswith(f"hip\n{line}\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("Makefile", each) for each in ASSIGNMENTS_KEPT),
        *(("a.cmake", each) for each in CMAKE_KEPT),
    ],
)
def test_text_stays(name, text):
    assert convert(name, text, files=FILES) == (text, [])


def test_a_source_that_the_build_generates_is_renamed_with_the_rest():
    text = "%.o: %.cu\n\tnvcc -c $<\ngen.cu:\n\t./generate > gen.cu\n"
    assert convert("Makefile", text, files=[])[0] == text.replace(".cu", ".hip").replace(
        "nvcc", "$(HIP_CLANG)"
    )


def test_an_excluded_source_keeps_its_name(tmp_path):
    files = {"a.cu": "", "vendor/a.cu": "", "Makefile": "app: a.cu vendor/a.cu\n"}
    assert (
        convert_project(tmp_path, files, exclude=["vendor"])[0]["Makefile"]
        == "app: a.hip vendor/a.cu\n"
    )


@pytest.mark.parametrize(
    ("name", "text", "excluded", "suffix"),
    [
        ("Makefile", "SOURCES = $(wildcard *.cu)\n", "old.cu", ".cu"),
        ("Makefile", "SOURCES = $(wildcard *.cu)\n", "vendor/old.cu", ".hip"),
        ("Makefile", "SOURCES = $(shell find . -name '*.cu')\n", "vendor/old.cu", ".cu"),
        ("CMakeLists.txt", "file(GLOB SOURCES *.cu)\n", "old.cu", ".cu"),
        ("CMakeLists.txt", "file(GLOB_RECURSE SOURCES\n  *.cu)\n", "vendor/old.cu", ".cu"),
    ],
)
def test_a_wildcard_still_finds_an_excluded_source(name, text, excluded, suffix, tmp_path):
    files = {"a.cu": "", excluded: "", name: text}
    converted = convert_project(tmp_path, files, exclude=[excluded])[0]
    assert f"*{suffix}" in converted[name] and f"a{suffix}" in converted


@pytest.mark.parametrize("seed", range(30))
def test_a_second_pass_changes_nothing(seed):
    """`convert` makes the second pass."""
    generator = random.Random(seed)
    recipes = generator.choices([*RECIPES_KEPT, *RECIPES_CHANGED], k=6)
    lines = (
        generator.choice([" && ", "; ", " \\\n\t  ; ", "\n\t"]).join(recipes[n::2]) for n in (0, 1)
    )
    text = "\n".join(
        [*generator.sample(ASSIGNMENTS_KEPT, 2), "all: a.cu", *(f"\t{each}" for each in lines)]
    )
    assert "all: a.hip" in convert("Makefile", text, files=FILES)[0]


@pytest.mark.parametrize("arch", ["gfx90a; echo hi", "sm_80", "gfx90a$(id)"])
def test_an_architecture_is_checked_before_it_reaches_a_recipe(tmp_path, arch):
    source = write_files(tmp_path / "in", {"Makefile": "app:\n\tnvcc -arch=sm_70 a.cu\n"})
    assert (
        "expected an AMD GPU" in run_hipify(source, "-o", tmp_path / "out", "--arch", arch).stderr
    )
    with pytest.raises(hipify.HipifyError):
        hipify.translate_project(source, tmp_path / "out", settings=hipify.Settings(arch=[arch]))
    (source / "hipify.toml").write_text(f'\narch = ["{arch}"]\n')
    assert "hipify.toml:2: expected an AMD GPU" in run_hipify("check", source).stderr
    assert not (tmp_path / "out").exists()


def test_architectures_may_be_typed_as_a_list(tmp_path):
    files = {"Makefile": "app:\n\tnvcc -arch=sm_70\n"}
    text = convert_project(tmp_path, files, arch=["gfx90a:xnack+, gfx942"])[0]["Makefile"]
    assert text.endswith("$(HIP_CLANG) --offload-arch=gfx90a:xnack+ --offload-arch=gfx942\n")


def test_the_hook_is_given_every_file_that_check_reads():
    hooks = yaml.safe_load((FIXTURES.parent / ".pre-commit-hooks.yaml").read_text())
    names = [f"a{suffix}" for suffix in (*UNIT_SUFFIXES, *HEADER_SUFFIXES, ".CU", ".h.in", ".mk")]
    assert [name for name in names if not re.search(hooks[0]["files"], name)] == []
