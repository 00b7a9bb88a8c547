"""Works out what the variables of a Makefile or script are for, without evaluating them."""

import re
from collections import defaultdict
from collections.abc import Iterable

from hipify.buildfiles import paths
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.shell import REFERENCE, CommandConverter, split_commands

_COMPILER_NAMES = {"NVCC", "CUDACXX"}
_FLAGS_NAME = re.compile(r"(?i)(nvcc|cuda|^nv|^cu)_?[a-z]*_?(flags|opts|options|args)|gencode")
_TOOLKIT_NAME = re.compile(
    r"CUDA_?(PATH|HOME|DIR|ROOT|TOOLKIT|INSTALL_PATH|TOOLKIT_PATH)|ROCM_PATH"
)
_FINDS_NVCC = re.compile(r"(which|command -v) nvcc")


class Variables:
    def __init__(self, assignments: Iterable[tuple[str, str]]) -> None:
        self.values: dict[str, list[str]] = defaultdict(list)
        for name, value in assignments:
            self.values[name].append(value.strip())

    def reached_from(self, text: str) -> set[str]:
        """The variables that `text` refers to, directly or through others."""
        reached: set[str] = set()
        pending = REFERENCE.findall(text)
        while pending:
            name = pending.pop()
            if name not in reached:
                reached.add(name)
                pending += REFERENCE.findall(" ".join(self.values.get(name, ())))
        return reached

    def possible_words(self, text: str) -> set[str]:
        """Every word that `text` may expand to, under any condition."""
        values = [value for name in self.reached_from(text) for value in self.values.get(name, ())]
        return {word.strip("\"'") for word in " ".join([text, *values]).split()}

    def is_toolkit(self, name: str) -> bool:
        values = self.values.get(name, [])
        if any(paths.TOOLKIT_FOLDER.fullmatch(value.strip("\"'").rstrip("/")) for value in values):
            return True
        if any(_FINDS_NVCC.search(value) and "dir" in value for value in values):
            return True
        # With a relative path, CUDA_DIR is the project's own folder of kernels.
        own = any(re.match(r"[\w.]|\$[({]\w+[)}]/", value) for value in values)
        return _TOOLKIT_NAME.fullmatch(name) is not None and not own

    def converter(self, text: str, context: BuildContext, rocm_folder: str) -> CommandConverter:
        mentioned = {*self.values, *REFERENCE.findall(text), "ROCM_PATH"}
        converter = CommandConverter(
            context,
            rocm_folder,
            compilers=_COMPILER_NAMES & mentioned,
            toolkit_variables={name for name in mentioned if self.is_toolkit(name)},
            file_text=text,
        )
        while found := {
            name
            for name, values in self.values.items()
            if name not in converter.compilers | converter.toolkit_variables
            and any(_starts_with_compiler(value, converter) for value in values)
        }:
            converter.compilers |= found
        return converter

    def read_by_nvcc(self, commands: Iterable[str], converter: CommandConverter) -> set[str]:
        """The variables that hold options for nvcc."""
        read = {name for name in self.values if _FLAGS_NAME.search(name)} | converter.compilers
        texts = [value for name in read for value in self.values.get(name, ())]
        for command in commands:
            for words in split_commands(command):
                if any(converter.is_compiler(word.text) for word in words):
                    texts += [word.text for word in words]
        return read | self.reached_from(" ".join(texts))


def _starts_with_compiler(value: str, converter: CommandConverter) -> bool:
    if _FINDS_NVCC.search(value):
        return True
    # The second word allows for a launcher such as ccache.
    return any(converter.is_compiler(word) for word in value.strip("\"'").split()[:2])
