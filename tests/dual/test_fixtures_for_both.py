"""Every fixture as one tree for both vendors."""

import re
import shutil
import subprocess
from functools import cache

import pytest
from helpers.converting import FIXTURES
from helpers.sampling import FOLDERS, cases, is_program, one_of

import hipify
from hipify.configure.project import Project
from hipify.tables import load_tables
from hipify.verify.devices import usual_pair
from hipify.verify.discovery import find_programs
from hipify.verify.formats import as_text
from hipify.verify.project import verify_project
from hipify.verify.results import Stage
from hipify.verify.verifier import Options

AS_NVCC = ["-D__CUDACC__", "-D__NVCC__", "-DCUDA_VERSION=13000", "-DCUDART_VERSION=13000"]


def copy_with_shared_headers(folder, top):
    """Only those that it reaches, since each is converted along with it."""
    copy = shutil.copytree(folder, top / folder.relative_to(FIXTURES))
    reached = [path for path in folder.rglob("*") if path.is_file()]
    for path in reached:
        for name in re.findall(r'#\s*include\s*"(.*)"', path.read_text("latin-1")):
            header = (path.parent / name).resolve()
            if header.is_file() and header not in reached:
                reached.append(header)
                target = top / header.relative_to(FIXTURES.resolve())
                target.parent.mkdir(exist_ok=True)
                shutil.copy(header, target)
    return copy


@cache
def as_nvcc_reads(source, *defines):
    text = re.sub(rb"(?m)^[ \t]*#[ \t]*(include|error)\b", rb"\1", source)
    command = ["cpp", "-x", "c++", "-P", "-w", "-D__LINE__=0", *AS_NVCC, *defines]
    return b"".join(subprocess.run(command, input=text, capture_output=True).stdout.split())


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


@pytest.mark.parametrize("folder", cases(FOLDERS, one_in=3))
def test_nvcc_reads_the_same_and_a_second_pass_changes_nothing(folder, tmp_path):
    copy = copy_with_shared_headers(folder, tmp_path / "cuda")
    settings = hipify.load_settings(copy)._replace(dual=True)
    results = hipify.translate_project(tmp_path / "cuda", tmp_path / "once", settings=settings)
    for result in filter(lambda result: result.converted, results):
        for architecture in ([], ["-D__CUDA_ARCH__=900"], ["-D__CUDA_ARCH__=520"]):
            original = as_nvcc_reads(result.source.read_bytes(), *architecture)
            assert as_nvcc_reads(result.output.read_bytes(), *architecture) == original
    hipify.translate_project(tmp_path / "once", tmp_path / "twice", settings=settings)
    assert files_in(tmp_path / "twice") == files_in(tmp_path / "once")


def only_program(folder):
    """None unless one command builds it, and it simply runs."""
    [program, *others] = find_programs([folder], hipify.load_settings)
    manifest = program.manifest
    is_special = manifest.skip or manifest.expected_failure or manifest.stage is not Stage.RUN
    has_parts = program.modules or program.run_time_sources or program.spare_sources
    return None if others or is_special or has_parts or manifest.exit_status else program


@pytest.mark.parametrize("folder", cases(filter(is_program, FOLDERS), one_in=16))
def test_it_passes_on_amd(folder, toolchain, tmp_path):
    program = only_program(copy_with_shared_headers(folder, tmp_path))
    if program is None:
        pytest.skip("it needs more than one command to build")
    settings, manifest = program.settings, program.manifest
    links = (name for each in load_tables(settings).libraries.values() for name in each.link)
    words = [
        *(f"-I{path}".replace(f"{tmp_path}/", "") for path in settings.include_dirs),
        *(f"-D{name}" for name in settings.defines),
        *manifest.flags,
        *["-fopenmp"] * program.uses_openmp,
        *(str(path.relative_to(tmp_path)) for path in program.sources),
        "-Wl,--as-needed",
        *(f"-l{name}" for name in dict.fromkeys(links) if toolchain.has_library(name)),
    ]
    standard = manifest.standard or program.standard or "c++17"
    is_c = any(path.suffix == ".c" for path in program.sources)
    recipe = " ".join(["nvcc -o main", *[f"-std={standard}"] * (not is_c), *words])
    (tmp_path / "Makefile").write_text(f"main:\n\t{recipe}\n")
    (tmp_path / "verify.yaml").write_text(f"version: 1\nmust_launch: {manifest.must_launch}\n")
    gpu = one_of(usual_pair(toolchain), folder)
    results = verify_project(
        Project.at(tmp_path),
        settings._replace(dual=True, arch=(gpu,)),
        toolchain,
        Options(timeout=600, jobs=1),
        test_commands=[("./main", *manifest.arguments)],
    ).results
    assert all(result.acceptable for result in results), as_text(results, str(toolchain))
