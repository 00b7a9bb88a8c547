"""Takes Meson's language for CUDA out, and keeps the arguments that were given to it."""

from collections.abc import Iterator

from hipify.buildfiles.flags import translate_options
from hipify.buildfiles.meson.file import TARGETS, MesonFile, literal
from hipify.buildfiles.meson.options import ADD_ARGUMENTS, ADD_LINK_ARGUMENTS
from hipify.buildfiles.meson.sources import has_gpu_sources
from hipify.buildfiles.meson.syntax import Kind, Node
from hipify.buildfiles.meson.toolkit import BUILT_IN_OPTIONS
from hipify.buildfiles.problems import uncertain

ARGUMENTS = "hip_arguments"
HELPER = "meson_hip"


def convert_language(file: MesonFile) -> None:
    project = file.project
    for call in project.calls("add_languages"):
        _rename(file, project.leaves(*call.items))
    for call in project.calls(*TARGETS):
        _rename(file, project.leaves(call.keyword("link_language")))
        _keep_arguments_of_target(file, call)
    for call in project.calls(*ADD_ARGUMENTS, *ADD_LINK_ARGUMENTS, "add_project_dependencies"):
        language = call.keyword("language")
        if language and "cuda" in project.strings(language):
            _keep_arguments_of_project(file, call, language)


def drop_from_project(file: MesonFile, call: Node, in_favour_of_cpp: bool) -> None:
    languages = [language for item in call.items[1:] for language in item.listed()]
    cuda = [language for language in languages if language.string == "cuda"]
    if in_favour_of_cpp and all(language.string != "cpp" for language in languages):
        _rename(file, cuda)
    else:
        remove_within(file, call, cuda)


def remove_within(file: MesonFile, call: Node, unwanted: list[Node]) -> None:
    for holder in call.walk():
        file.remove(holder, unwanted)


def cuda_options(file: MesonFile, given: Node | None) -> Iterator[tuple[Node, str, str]]:
    """Each `cuda_` option among default or overridden ones, with its name and value."""
    for leaf in file.project.leaves(given):
        name, _, value = (leaf.string or "").partition("=")
        if name in BUILT_IN_OPTIONS:
            yield leaf, name, value
        for key, node in leaf.pairs if leaf.kind is Kind.DICT else ():
            if key.text in BUILT_IN_OPTIONS:
                yield node, key.text, " ".join(file.project.strings(node))


def arguments_from_options(file: MesonFile, given: Node | None) -> list[str]:
    words = []
    for node, name, value in cuda_options(file, given):
        if name == "cuda_std" and value != "none":
            words.append(f"-std={value.partition(',')[0]}")
        elif name == "cuda_args":
            words += value.split()
        elif name == "cuda_link_args":
            file.report(node, uncertain("the options for nvcc's link are not passed on"))
    translations = translate_options(words, for_nvcc=True, for_script=True)
    for translation in reversed(list(translations)):
        words[translation.index : translation.index + translation.count] = translation.words
        if given and translation.problem:
            file.report(given, translation.problem)
    return words


def _rename(file: MesonFile, nodes: list[Node]) -> None:
    for node in nodes:
        if node.string == "cuda":
            file.replace(node, "'cpp'")


def _keep_arguments_of_project(file: MesonFile, call: Node, language: Node) -> None:
    cuda = [node for node in language.listed() if node.string == "cuda"]
    if call.calls("add_project_dependencies"):
        message = "these dependencies reach kernels only if each target names them"
        file.report(call, uncertain(message))
    elif call.calls(*ADD_LINK_ARGUMENTS) and "cpp" in file.project.strings(language):
        remove_within(file, language, cuda)
    elif call.calls(*ADD_LINK_ARGUMENTS):
        _rename(file, file.project.leaves(language))
    elif call.items:
        arguments = file.converted(call.items[0], call.items[-1])
        is_one_list = len(call.items) == 1 or arguments == "[]"
        arguments = arguments if is_one_list and arguments[:1] == "[" else f"[{arguments}]"
        if cuda == language.listed() and file.is_statement(call):
            file.replace(call, f"{ARGUMENTS} += {arguments}")
        elif cuda:
            remove_within(file, language, cuda)
            file.add_after(call, f"{ARGUMENTS} += {arguments}")
        elif not file.is_followed_by(call, f"{ARGUMENTS} += 'cuda' in"):
            test = f"'cuda' in ({file.converted(language)})"
            file.add_after(call, f"{ARGUMENTS} += {test} ? {arguments} : []")


def _keep_arguments_of_target(file: MesonFile, call: Node) -> None:
    """Kernels get `cuda_args`, and all that Meson gives the target's C++ other than `cpp_args`."""
    for given in file.project.leaves(call.keyword("kwargs")):
        if any(key.text in ("cuda_args", "cpp_args", "sources") for key, _ in given.pairs):
            file.report(call, uncertain("a target's sources or arguments come through `kwargs`"))
    own, for_cpp = call.keyword("cuda_args"), call.keyword("cpp_args")
    overridden = call.keyword("override_options")
    arguments = [*map(literal, arguments_from_options(file, overridden))]
    unwanted = [node for node, _, _ in cuda_options(file, overridden)]
    if own:
        arguments.append(file.converted(own))
        unwanted.append(own)
    if for_cpp and (arguments or has_gpu_sources(file, call)):
        arguments += ["'--only-for-cpp'", file.converted(for_cpp)]
    if arguments and call.items:
        words = [HELPER, literal(call.text), file.converted(call.items[0]), *arguments]
        file.add_before(call, f"run_command({', '.join(words)}, check: true)")
    remove_within(file, call, unwanted)
