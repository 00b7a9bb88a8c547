"""What a Meson file asks of CUDA's toolkit: nvcc, libraries, headers and folders."""

import re

from hipify.buildfiles import names, paths
from hipify.buildfiles.flags import translate_command
from hipify.buildfiles.meson.file import MesonFile, array, literal
from hipify.buildfiles.meson.project import Project
from hipify.buildfiles.meson.syntax import Kind, Node
from hipify.buildfiles.problems import asks_version, uncertain, unsupported_library
from hipify.rules.findings import Span
from hipify.tables import load_tables

COMPILER = "hip_clang"
ROCM_FOLDER = "rocm_path"
HOST_ARGUMENTS = "hip_host_arguments"

# An options file can hold only constants.
_USUAL_ROCM_FOLDER = "/opt/rocm"
_PRINT = ("message", "warning", "error", "summary")
BUILT_IN_OPTIONS = ("cuda_args", "cuda_link_args", "cuda_std", "cuda_ccbindir")
_SAME_FOR_HOST_COMPILER = ("find_library", "has_header", "check_header", "get_linker_id")


def is_nvcc(project: Project, node: Node) -> bool:
    return any(_finds_nvcc(project, value) or _names_nvcc(value) for value in project.values(node))


def _finds_nvcc(project: Project, node: Node) -> bool:
    return node.calls("find_program") and any(map(_names_nvcc, project.leaves(*node.items)))


def _names_nvcc(node: Node) -> bool:
    """Whether it is a string or a path that ends in nvcc."""
    if node.kind is Kind.STRING:
        return re.search(r"(^|/)nvcc(\.exe)?$", node.text) is not None
    is_path = node.kind is Kind.OPERATION or node.calls("join_paths")
    return is_path and bool(node.items) and _names_nvcc(node.items[-1])


def convert_toolkit(file: MesonFile) -> None:
    project = file.project
    printed = {part for call in project.calls(*_PRINT) for part in call.walk()}
    for node in project.nodes:
        if node.kind is Kind.STRING and node not in printed:
            _convert_folder(file, node)
        elif _finds_nvcc(project, node):
            file.replace(node, COMPILER)
        elif node.calls("dependency") and {"cuda", "CUDA"} & {*project.strings(*node.items)}:
            _convert_dependency(file, node)
        elif node.calls("find_library"):
            _convert_library(file, node)
        elif node.calls("has_header", "check_header", "has_header_symbol"):
            _convert_header_test(file, node)
        elif node.calls("get_option") and {*project.strings(*node.items)} & {*BUILT_IN_OPTIONS}:
            file.report(node, uncertain("this option exists only with Meson's language for CUDA"))
        if node.kind is Kind.CALL:
            _convert_compiler_call(file, node)
            command = node.items if node.calls("run_command") else [node.keyword("command")]
            for program in filter(_names_nvcc, project.leaves(*command)[:1]):
                file.replace(program, COMPILER)


def _convert_folder(file: MesonFile, string: Node) -> None:
    new = paths.TOOLKIT_FOLDER.sub(_USUAL_ROCM_FOLDER, string.text)
    if new == string.text or _names_nvcc(string) or string.text.startswith("-D"):
        return
    new = paths.follow_rocm_layout(new, re.compile(_USUAL_ROCM_FOLDER))
    before, _, after = new.partition(_USUAL_ROCM_FOLDER)
    if file.context.path.endswith("meson.build") and "@" not in new:
        parts = [literal(before) if before else "", ROCM_FOLDER, literal(after) if after else ""]
        new_source = " + ".join(filter(None, parts))
        is_operand = file.text[string.end :].lstrip().startswith((".", "/"))
        file.replace(string, f"({new_source})" if is_operand and " " in new_source else new_source)
    else:
        prefix = "f" if file.text.startswith("f", string.start) else ""
        file.replace(string, prefix + literal(new))


def _convert_dependency(file: MesonFile, call: Node) -> None:
    modules = file.project.leaves(call.keyword("modules"))
    if any(module.kind is not Kind.STRING for module in modules):
        file.report(call, uncertain("the names of CUDA's libraries are made of parts here"))
    libraries = ["-lcudart", *(f"-l{module.text}" for module in modules if module.string)]
    flags, problems = translate_command(libraries, for_nvcc=False)
    for problem in problems:
        file.report(call, problem)
    version = literal(names.cuda_version())
    linked = array(dict.fromkeys(flags))
    file.replace(call, f"declare_dependency(link_args: {linked}, version: {version})")


def _convert_library(file: MesonFile, call: Node) -> None:
    is_cudas = False
    for leaf in file.project.leaves(*call.items[:1]):
        if library := names.find_library(leaf.string or ""):
            file.replace(leaf, literal(next(iter(library.link), "amdhip64")))
            is_cudas = True
        elif names.is_unsupported_library(leaf.string or ""):
            file.report(leaf, unsupported_library(leaf.text))
    if not is_cudas:
        return
    folder, end = f"{ROCM_FOLDER} / 'lib'", call.items[0].end
    if (dirs := call.keyword("dirs")) is None:
        file.replace(call, f", dirs: {folder}", span=Span(end, end))
    elif not any(paths.TOOLKIT_FOLDER.match(name) for name in file.project.strings(dirs)):
        file.replace(dirs, f"[{folder}, ", dirs.span, "]")
    # ROCm's libraries are all shared, and their headers have other names.
    file.remove(call, [value for key, value in call.pairs if key.text in ("static", "has_headers")])


def _convert_header_test(file: MesonFile, call: Node) -> None:
    name = call.items[0].string if call.items else None
    row = load_tables(file.context.settings).header(name) if name else None
    if row is None or row.to == name:
        return
    if row.unsupported or call.calls("has_header_symbol"):
        file.report(call, uncertain(f"this tests CUDA's `{name}`, which ROCm does not have"))
    elif not row.to:
        file.replace(call, "true")  # A support header stands in for it, or nothing has to.
    elif given := call.keyword("args"):
        file.replace(call.items[0], literal(row.to))
        file.replace(given, "[", given.span, f", {HOST_ARGUMENTS}]")
    else:
        file.replace(call.items[0], f"{literal(row.to)}, args: {HOST_ARGUMENTS}")


def _convert_compiler_call(file: MesonFile, call: Node) -> None:
    """The object for CUDA's compiler becomes that for C++, and answers as nvcc would."""
    project, gpus = file.project, file.context.settings.arch
    if _gets_cuda_compiler(call):
        file.replace(call.items[0], "'cpp'")
    elif call.calls("nvcc_arch_flags"):
        file.replace(call, array(f"--offload-arch={gpu}" for gpu in gpus))
    elif call.calls("nvcc_arch_readable"):
        file.replace(call, array(gpus))
    if not call.receiver or not any(map(_gets_cuda_compiler, project.values(call.receiver))):
        return
    if call.calls("version"):
        file.replace(call, literal(names.cuda_version()))
        file.report(call, asks_version())
    elif call.calls("get_id"):
        file.replace(call, "'nvcc'")
    elif call.calls("get_supported_arguments") and call.items:
        opening = file.text.index("(", call.receiver.end) + 1
        file.replace(call, "[", Span(opening, call.end - 1), "]")
    elif not call.calls(*_SAME_FOR_HOST_COMPILER):
        message = f"`{call.text}` asks CUDA's compiler, and the one for C++ will answer"
        file.report(call, uncertain(message))


def _gets_cuda_compiler(node: Node) -> bool:
    return node.calls("get_compiler") and [item.string for item in node.items] == ["cuda"]
