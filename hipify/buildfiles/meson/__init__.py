"""Converts a Meson file, whether it calls nvcc itself or uses Meson's CUDA language.

Meson has no language for HIP, so a generator that runs hipcc compiles the `.cu` files.
"""

import re
from collections.abc import Iterator

from hipify.buildfiles import names, paths
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.flags import translate_command
from hipify.buildfiles.listed_options import Change, Item, changes_to, with_changes
from hipify.buildfiles.meson.syntax import Expression, Group, Place, Token, parse, walk
from hipify.buildfiles.problems import LTO_IS_OFF, UNREADABLE, Problem, unsupported_library
from hipify.buildfiles.shell import PLATFORM_FLAG

_GENERATOR = "compile_as_hip"
_FOR_NVCC = re.compile(r"(?i)nvcc|cuda_(args|flags|opt)")
_HOLD_TEXT = frozenset(
    {"message", "warning", "error", "summary", "get_option", "description", "contains"}
)
_TARGETS = frozenset(
    {"executable", "library", "shared_library", "static_library", "both_libraries"}
    | {"shared_module", "extension_module"}
)
_DO_NOT_COMPILE = frozenset(
    {"custom_target", "configure_file", "process", "extra_files", "depend_files", "install_data"}
)
_ADD_ARGUMENTS = frozenset({"add_project_arguments", "add_global_arguments"})
_USUAL_ROCM_FOLDER = "/opt/rocm"
_ROCM_FOLDER_PATTERN = re.compile(_USUAL_ROCM_FOLDER)


def convert(text: str, context: BuildContext) -> tuple[str, list[Problem]]:
    try:
        top = parse(text)
    except ValueError as error:
        return text, [Problem(UNREADABLE, error.args[0], "Correct the syntax", error.args[1])]
    file = _MesonFile(text, top, context)
    return file.converted(), file.problems


class _MesonFile:
    def __init__(self, text: str, top: Group, context: BuildContext) -> None:
        self._text = text
        self._top = top
        self._context = context
        self._places = [each for each in walk(top) if _HOLD_TEXT.isdisjoint(each.context)]
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._removed: list[Change] = []
        self._replaced: list[tuple[int, int, str]] = []
        self.problems: list[Problem] = []

    def converted(self) -> str:
        for place in self._places:
            self._convert_strings(place)
            for group in _groups(place.item):
                self._convert_group(group, place)
        for statement in self._top.items if self._context.meson_compiles_cuda else ():
            self._show_folders(statement)
        self._set_up()
        text = self._text
        edits: list[tuple[int, int, str | tuple[str, ...]]] = [*self._removed, *self._replaced]
        for start, end, new in sorted(edits, key=lambda each: each[:2], reverse=True):
            if isinstance(new, str):
                text = text[:start] + new + text[end:]
            else:
                text = with_changes(text, 0, [Change(start, end, new)], _literal)
        return text

    def _convert_strings(self, place: Place) -> None:
        item, group, context = place
        is_first = item is group.items[0]
        is_listed = group.callee in _TARGETS or (group.bracket == "[" and context[:1] != ("files",))
        if group.callee == "option" and is_first:
            return
        if group.callee == "find_library" and is_first and item.string:
            self._convert_library(item, item.string)
        elif _switches_lto_on(item):
            self._replace(item, self._source(item).replace("true", "false"))
            self.problems.append(LTO_IS_OFF.at(item.start))
        elif not group.bracket and _FOR_NVCC.search(item.name) and item.text.startswith("-"):
            self._convert_lone_option(item)
        elif (item.string or "").endswith(".cu") and is_listed and self._is_compiled(place):
            self._replace(item, self._compiled([item], group))
        for token in item.parts:
            if isinstance(token, Token) and token.string and not token.string.startswith("-"):
                new = paths.NVCC.sub("hipcc", token.text.replace("/bin/nvcc", "/bin/hipcc"))
                new = paths.TOOLKIT_FOLDER.sub(_USUAL_ROCM_FOLDER, new)
                new = paths.follow_rocm_layout(new, _ROCM_FOLDER_PATTERN)
                self._replaced += [(token.start, token.end, new)] if new != token.text else []

    def _is_compiled(self, place: Place) -> bool:
        return self._context.meson_compiles_cuda and _DO_NOT_COMPILE.isdisjoint(place.context)

    def _convert_library(self, item: Expression, name: str) -> None:
        if library := names.find_library(name):
            self._replace(item, f"'{next(iter(library.link), 'amdhip64')}'")
        elif names.is_unsupported_library(name):
            self.problems.append(unsupported_library(name).at(item.start))

    def _convert_lone_option(self, item: Expression) -> None:
        for change in self._option_changes([item], for_nvcc=True):
            self._replace(item, _as_list(change.words))

    def _convert_group(self, group: Group, place: Place) -> None:
        strings = [each.string for each in group.items]
        if group.callee in ("project", "add_languages"):
            self._drop_language(group)
        elif group.callee == "dependency" and strings[:1] in (["cuda"], ["CUDA"]):
            self._convert_dependency(group)
        elif group.callee == "files" and self._is_compiled(place):
            self._split_files(group)
        elif _is_for_cuda(group):
            self._convert_arguments(group)
        elif group.bracket == "[" and not _is_for_cuda(place.group):
            first = group.items[0].parts[0] if group.items else None
            is_nvccs = isinstance(first, Token) and _FOR_NVCC.search(first.text)
            for_nvcc = bool(is_nvccs or any(map(_FOR_NVCC.search, place.context)))
            self._removed += self._option_changes(group.items, for_nvcc)

    def _option_changes(self, items: list[Expression], for_nvcc: bool) -> Iterator[Change]:
        listed = [Item(each.parts[0].start, each.parts[-1].end, each.text) for each in items]
        return changes_to(listed, for_nvcc, self._context.settings.arch, self.problems)

    def _drop_language(self, call: Group) -> None:
        listed = (each for item in call.items if not item.name for each in _items_of(item))
        languages = list(listed)[call.callee == "project" :]
        has_cpp = any(each.string == "cpp" for each in languages)
        for item in (each for each in languages if each.string == "cuda"):
            stays = not has_cpp or call.callee != "project"
            self._removed.append(Change(item.start, item.parts[-1].end, ("cpp",) * stays))
        defaults = (item for item in call.items if item.name == "default_options")
        for item in (each for default in defaults for each in _items_of(default)):
            if item.text.startswith("cuda_"):
                self._removed.append(Change(item.start, item.parts[-1].end, ()))

    def _convert_dependency(self, call: Group) -> None:
        modules = (
            each for item in call.items if item.name == "modules" for each in _items_of(item)
        )
        flags, problems = translate_command(
            ["-lcudart", *(f"-l{each.text}" for each in modules)], for_nvcc=False
        )
        self.problems += (problem.at(call.start) for problem in problems)
        new = f"declare_dependency(link_args: {_as_list(tuple(dict.fromkeys(flags)))})"
        self._replaced.append((call.start - len(call.callee), call.end, new))

    def _convert_arguments(self, call: Group) -> None:
        """The arguments for all CUDA sources go to a list that each use of the generator passes."""
        items = [each for item in call.items if not item.name for each in _items_of(item)]
        words: list[str] = []
        for item in items:
            changes = list(self._option_changes([item], for_nvcc=True))
            words += map(_literal, changes[0].words) if changes else [self._source(item)]
        languages = [
            each for item in call.items if item.name == "language" for each in _items_of(item)
        ]
        added = f"hip_arguments += [{', '.join(words)}]"
        if len(languages) == 1:
            self._replaced.append((call.start - len(call.callee), call.end, added))
            return
        cuda = next(each for each in languages if each.string == "cuda")
        self._removed.append(Change(cuda.start, cuda.parts[-1].end, ()))
        self._replaced.append((call.end, call.end, self._newline + added))

    def _split_files(self, call: Group) -> None:
        items = [each for item in call.items for each in _items_of(item)]
        if cuda := [item for item in items if (item.string or "").endswith(".cu")]:
            others = ", ".join(self._source(item) for item in items if item not in cuda)
            compiled = self._compiled(cuda, call)
            new = f"[files({others}), {compiled}]" if others else compiled
            self._replaced.append((call.start - len(call.callee), call.end, new))

    def _compiled(self, sources: list[Expression], group: Group) -> str:
        """With the options and folders of the target, if the sources stand in its call."""
        targets = (each.group for each in self._places if each.group.callee in _TARGETS)
        target = next((each for each in targets if each.start <= group.start < each.end), None)
        extra = ["hip_arguments"]
        for item in target.items if target else ():
            if item.name == "cuda_args":
                changes = list(self._option_changes(_items_of(item), for_nvcc=True))
                extra.append(
                    with_changes(self._source(item), item.parts[0].start, changes, _literal)
                )
        listed = ", ".join(map(self._source, sources))
        return f"{_GENERATOR}.process({listed}, extra_args: {' + '.join(extra)})"

    def _set_up(self) -> None:
        """After `project()`. A host compiler needs the platform, and ROCm may lie anywhere."""
        project = next(
            (each.group for each in self._places if each.group.callee == "project"), None
        )
        uses_gpu = self._context.libraries or self._context.meson_compiles_cuda
        if project is None or not uses_gpu or "--rocmpath" in self._text:
            return
        has_c = any(each.string == "c" for item in project.items for each in _items_of(item))
        languages = "['c', 'cpp']" if has_c else "'cpp'"
        gpus = [f"--offload-arch={name}" for name in self._context.settings.arch]
        lines = [
            "rocm = run_command('hipconfig', '--rocmpath', check: true).stdout().strip()",
            f"add_project_arguments('{PLATFORM_FLAG}', '-I' + rocm / 'include',",
            f"  language: {languages})",
            f"add_project_link_arguments('-L' + rocm / 'lib', '-lamdhip64', language: {languages})",
        ]
        if self._context.meson_compiles_cuda:
            lines += [
                f"hip_arguments = {_as_list(('-O3', '-std=c++17', '-fPIC', *gpus))}",
                f"{_GENERATOR} = generator(find_program('hipcc'),",
                "  output: '@PLAINNAME@.o', depfile: '@PLAINNAME@.d',",
                "  arguments: ['-c', '@INPUT@', '-o', '@OUTPUT@', '-MD', '-MF', '@DEPFILE@',",
                "              '-I@CURRENT_SOURCE_DIR@', '-I.', '@EXTRA_ARGS@'])",
            ]
        self._replaced.append((project.end, project.end, self._newline.join(["", "", *lines])))

    def _show_folders(self, statement: Expression) -> None:
        """A generator knows nothing of a target's folders, so it is shown each that is named."""
        calls = walk(Group(0, "", items=[statement]))
        named = [
            f"'-I' + meson.current_source_dir() / '{item.string}'"
            for item, _, context in calls
            if item.string and context[:1] == ("include_directories",)
        ]
        step = f"hip_arguments += [{', '.join(named)}]"
        if named and step not in self._text:
            indent = self._text[self._text.rfind("\n", 0, statement.start) + 1 : statement.start]
            self._replaced.append((statement.start, statement.start, step + self._newline + indent))

    def _source(self, item: Expression) -> str:
        return self._text[item.parts[0].start : item.parts[-1].end]

    def _replace(self, item: Expression, text: str) -> None:
        self._replaced.append((item.parts[0].start, item.parts[-1].end, text))


def _groups(item: Expression) -> Iterator[Group]:
    return (part for part in item.parts if isinstance(part, Group))


def _items_of(item: Expression) -> list[Expression]:
    """Those of a list, or else the value itself."""
    first = item.parts[0]
    is_list = len(item.parts) == 1 and isinstance(first, Group) and first.bracket == "["
    return first.items if isinstance(first, Group) and is_list else [item]


def _is_for_cuda(call: Group) -> bool:
    languages = (each for item in call.items if item.name == "language" for each in _items_of(item))
    return call.callee in _ADD_ARGUMENTS and any(each.string == "cuda" for each in languages)


def _switches_lto_on(item: Expression) -> bool:
    first = item.parts[0]
    is_true = isinstance(first, Token) and first.text.strip("'") == "true"
    return item.string == "b_lto=true" or (item.name == "'b_lto'" and is_true)


def _as_list(words: tuple[str, ...]) -> str:
    return "[" + ", ".join(map(_literal, words)) + "]"


def _literal(word: str) -> str:
    """Words keep the escapes that they had in the file."""
    return f"'{word}'"
