"""Adapts the nvcc commands that link, where hipcc has to be told more than nvcc."""

import re
from itertools import pairwise

from hipify.buildfiles import names
from hipify.buildfiles.shell import CommandConverter, split_commands
from hipify.buildfiles.variables import Variables
from hipify.buildfiles.words import Word, replace_words

_RELOCATABLE = re.compile(
    r"(?<![\w-])(?:-dc|--device-c|(?:-rdc|--relocatable-device-code)[= ]true)\b"
)
_DEVICE_LINK = re.compile(r"(?<![\w-])(?:-dlink|--device-link)\b")
_DOES_NOT_LINK = {
    *("-c", "-dc", "-dw", "-E", "-M", "-MM", "-ptx", "-cubin", "-fatbin", "-lib", "-V"),
    *("--compile", "--device-c", "--ptx", "--cubin", "--fatbin", "--lib", "--version"),
}
_OBJECT = re.compile(r"\.(?:o|obj|a|so)(?![\w.])")
_SOURCE = re.compile(r"\.(?:cu|c|cc|cpp|cxx)(?![\w.])")
_ALL_PREREQUISITES = ("$^", "$+")


class Links:
    def __init__(self, code: str, variables: Variables, converter: CommandConverter) -> None:
        self._variables = variables
        self._converter = converter
        libraries = names.unmentioned_libraries(converter.context.libraries)
        self._flags = [f"-l{name}" for name in libraries]
        # nvcc links device code whenever it meets some.
        if _RELOCATABLE.search(code) and not _DEVICE_LINK.search(code):
            self._flags.insert(0, "-fgpu-rdc")

    def adapt(self, line: str, prerequisites: str = "") -> str:
        """`prerequisites` are those of the Make rule that the line belongs to."""
        replacements: list[tuple[Word, str]] = []
        for words in split_commands(line):
            if not any(self._converter.is_compiler(word.text) for word in words[:2]):
                continue
            possible = self._variables.possible_words(" ".join(word.text for word in words))
            if "hipcc" in possible or possible & _DOES_NOT_LINK:
                continue
            new = {} if "-x" in possible else self._mark_objects(words, prerequisites.split())
            possible |= {"-fgpu-rdc"} if "-rdc=true" in possible else set()
            if missing := [flag for flag in self._flags if flag not in possible]:
                new[words[-1]] = " ".join([new.get(words[-1], words[-1].text), *missing])
            replacements += new.items()
        return replace_words(line, replacements)

    def _mark_objects(self, words: list[Word], prerequisites: list[str]) -> dict[Word, str]:
        """After a source file, hipcc takes every file for source code until it meets -x none."""
        follows_source = False
        for previous, word in pairwise(words):
            if previous.text == "-o" or self._converter.is_compiler(word.text):
                continue
            if word.text in _ALL_PREREQUISITES:
                kinds = set(map(self._kind, prerequisites))
            else:
                kinds = {self._kind("".join(prerequisites[:1]) if word.text == "$<" else word.text)}
            if kinds >= {"source", "object"}:
                objects = f"%.o %.a %.so,{word.text}"
                return {word: f"$(filter-out {objects}) -x none $(filter {objects})"}
            if follows_source and "object" in kinds:
                return {word: f"-x none {word.text}"}
            follows_source |= "source" in kinds
        return {}

    def _kind(self, word: str) -> str:
        files = " ".join(text for text in self._variables.possible_words(word) if text[:1] != "-")
        return "object" if _OBJECT.search(files) else "source" if _SOURCE.search(files) else ""
