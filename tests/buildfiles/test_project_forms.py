"""Each small project in fixtures/projects passes its own test in all three forms of a port.

A plain run takes the quicker projects, in the form where each once failed.
"""

import pytest
from helpers.converting import run_hipify
from helpers.projects import GPU, copy_project, projects_with_a_test, shell
from helpers.running import hipify_run

RUN, DUAL, PLAIN = FORMS = ("run", "dual", "plain")
FETCHES_CUDA = "cuda_dependency_outside_tree"

# A project that is not listed is taken in every form.
USUAL_FORMS = {
    "align_macro_in_c_file": [PLAIN],
    "cmake_imported_cudnn": [],
    "cuda_dependency_outside_tree": [PLAIN],
    "cusolver_target": [],
    "default_cpp_standard": [RUN],
    "device_only_symbol": [PLAIN],
    "findcuda_keyword_order": [DUAL],
    "gencode_in_string_command": [PLAIN],
    "make_exact_division": [PLAIN],
    "make_host_fast_math": [DUAL],
    "meson": [DUAL],
    "meson_dependency_args": [],
    "openmp_linked_by_gcc": [PLAIN],
    "own_find_module": [PLAIN],
    "quoted_xcudafe_list": [PLAIN],
    "system_library": [],
    "thrust_in_host_file": [],
    "thrust_system_defined_by_build": [],
    "toolkit_lib_folder_layout": [PLAIN],
    "types_differ_by_pass": [],
    "vector_alignment_in_c_file": [PLAIN, DUAL, RUN],
    "vector_operator_in_host_file": [DUAL],
    "vendored_old_cmake": [],
    "werror_through_variable": [PLAIN],
}

# By its build file: what builds a project, what a tree for both vendors adds, and what tests it.
COMMANDS = {
    "CMakeLists.txt": (
        "cmake -B build {options} && cmake --build build",
        "-DUSE_HIP=ON",
        "ctest --test-dir build --verbose --no-tests=error",
    ),
    "Makefile": ("make {options}", "USE_HIP=1", "make check {options}"),
    "meson.build": (
        "meson setup build {options} && ninja -C build",
        "-DUSE_HIP=true",
        "meson test -C build --verbose --no-rebuild",
    ),
}


def cells():
    for name in projects_with_a_test():
        for form in FORMS:
            marks = [] if form in USUAL_FORMS.get(name, FORMS) else [pytest.mark.full]
            yield pytest.param(name, form, marks=marks, id=f"{name}-{form}")


def commands_for(folder, form):
    [build_file] = (name for name in COMMANDS if (folder / name).exists())
    build, switch, test = COMMANDS[build_file]
    options = [switch] if form == DUAL else []
    if form != RUN and build_file == "CMakeLists.txt":
        options.append(f"-DCMAKE_HIP_ARCHITECTURES={GPU}")
    return (command.format(options=" ".join(options)) for command in (build, test))


def convert(folder, form, *options):
    """The converted project's folder, and how the command ended."""
    if form == DUAL:
        return folder, run_hipify("convert", folder, "--dual", "--in-place", *options)
    output = folder.with_name("hip")
    return output, run_hipify("convert", folder, "-o", output, *options)


@pytest.mark.parametrize(("name", "form"), list(cells()))
def test_it_passes_or_is_named(name, form, toolchain_without_hipcc, tmp_path):
    folder = copy_project(name, tmp_path / "project")
    build, test = commands_for(folder, form)
    if form == RUN:
        test = f"{build} && {test}"
    elif name == FETCHES_CUDA:
        _, finished = convert(folder, form, "--configure")
        assert finished.returncode == 1
        assert "main.cu:2:10: error" in finished.stderr and "[HIP640]" in finished.stderr
        return
    else:
        folder, finished = convert(folder, form)
        assert finished.returncode == 0, finished.stderr
        shell(toolchain_without_hipcc, build, folder)
    assert "PASS" in hipify_run(test, folder)


def test_each_listed_project_exists():
    assert USUAL_FORMS.keys() <= set(projects_with_a_test())
