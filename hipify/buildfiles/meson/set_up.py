"""The lines that a converted project's top meson.build gains."""

from collections.abc import Iterable, Iterator

from hipify.buildfiles import names
from hipify.buildfiles.hip_clang import HIP_CLANG, MESON_HELPER
from hipify.buildfiles.meson.file import MesonFile, array, literal
from hipify.buildfiles.meson.language import ARGUMENTS, HELPER, arguments_from_options
from hipify.buildfiles.meson.sources import DEFINITION
from hipify.buildfiles.meson.syntax import Kind, Node
from hipify.buildfiles.meson.toolkit import COMPILER, HOST_ARGUMENTS, ROCM_FOLDER
from hipify.buildfiles.shell import PLATFORM_FLAG

_FOR_HOST = "language: ['c', 'cpp']"

AT_THE_END = (
    f"run_command({HELPER}, 'project', {ARGUMENTS}, check: true)",
    "# This is never built. It shows which of a target's options are only for C++.",
    "static_library('hip_baseline', configure_file(output: 'hip_baseline.cpp', configuration: {}),",
    "  implicit_include_directories: false, pic: false, build_by_default: false)",
)


def for_host_code(file: MesonFile, project: Node) -> Iterator[str]:
    context = file.context
    yield f"{COMPILER} = find_program({literal(f'{context.helper_folder}/{HIP_CLANG}')})"
    yield f"{ROCM_FOLDER} = {_answer('rocm-path')}.strip()"
    yield f"{HOST_ARGUMENTS} = ['{PLATFORM_FLAG}', '-I' + {ROCM_FOLDER} / 'include']"
    if context.settings.dual:
        shims = f"'-I' + meson.current_source_dir() / {literal(context.helper_folder)}"
        yield f"add_project_arguments({shims}, {_FOR_HOST})"
    yield f"add_project_arguments({HOST_ARGUMENTS}, {_FOR_HOST})"
    libraries = ["amdhip64", *names.unmentioned_libraries(context.libraries)]
    yield f"add_project_link_arguments('-L' + {ROCM_FOLDER} / 'lib',"
    if any("openmp" in (node.string or "") for node in file.project.nodes):
        yield f"  {_answer('openmp-flags')}.split(),"
    linked = ", ".join(literal(f"-l{name}") for name in libraries)
    yield f"  '-Wl,-rpath,' + {ROCM_FOLDER} / 'lib', {linked}, {_FOR_HOST})"
    if context.settings.dual and any(switches_for_lto(project.walk())):
        yield f"add_project_arguments('-fno-lto', {_FOR_HOST})"
        yield f"add_project_link_arguments('-fno-lto', {_FOR_HOST})"


def for_generator(file: MesonFile, project: Node) -> Iterator[str]:
    program = literal(f"{file.context.helper_folder}/{MESON_HELPER}")
    yield f"{HELPER} = [find_program({program}), meson.project_build_root()]"
    yield f"run_command({HELPER}, 'start', check: true)"
    yield f"{ARGUMENTS} = {array(arguments_from_options(file, project.keyword('default_options')))}"
    yield "hip_headers = []"
    yield "hip_rule = {'output': ['@PLAINNAME@.o', '@PLAINNAME@.cpp'], 'depfile': '@PLAINNAME@.d',"
    yield f"  'arguments': [{HELPER}[1], 'compile', '@INPUT@', '@OUTPUT0@', '@DEPFILE@']}}"
    yield DEFINITION


def switches_for_lto(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if node.string == "b_lto=true":
            yield node
        if node.kind is Kind.DICT and (value := node.keyword("b_lto")) and value.text == "true":
            yield value


def _answer(question: str) -> str:
    return f"run_command({COMPILER}, '--print-{question}', check: true).stdout()"
