"""Adapts the nvcc commands that link, where hipcc has to be told more than nvcc."""

import re
from itertools import pairwise

from hipify.buildfiles import names
from hipify.buildfiles.shell import CommandConverter, Role
from hipify.buildfiles.variables import Variables
from hipify.buildfiles.words import Word, replace_words, split_commands

_RELOCATABLE = re.compile(
    r"(?<![\w-])(?:-dc|--device-c|(?:-rdc|--relocatable-device-code)[= ]true)\b"
)
_DEVICE_LINK = re.compile(r"(?<![\w-])(?:-dlink|--device-link)\b")
_DOES_NOT_LINK = re.compile(
    r"-(c|dc|dw|E|MM?|ptx|cubin|fatbin|lib|V)|--(compile|device-c|ptx|cubin|fatbin|lib|version)"
)
_OBJECT = re.compile(r"(?!-).*\.(?:o|obj|a|so)(?![\w.]).*")
_SOURCE = re.compile(r"(?!-).*\.(?:cu|CU|c|cc|cpp|cxx)(?![\w.]).*")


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
            texts = [word.text for word in words]
            if self._converter.role_of_arguments(texts) is not Role.NVCC_OPTIONS:
                continue
            command = " ".join(texts)
            inputs = self._inputs(words, prerequisites.split())
            # A variable may gain -dc after the link has taken its value, so objects count for more.
            if {"object"} == {kind for kinds in inputs.values() for kind in kinds}:
                links = not any(map(_DOES_NOT_LINK.fullmatch, texts))
            else:
                links = not self._variables.may_hold(command, _DOES_NOT_LINK)
            if not links or self._has(command, "hipcc"):
                continue
            new = {} if self._has(command, "-x") else _mark_objects(inputs)
            if missing := [flag for flag in self._flags if not self._has(command, flag)]:
                new[words[-1]] = " ".join([new.get(words[-1], words[-1].text), *missing])
            replacements += new.items()
        return replace_words(line, replacements)

    def _has(self, command: str, word: str) -> bool:
        spellings = re.escape(word) + "|-rdc=true" * (word == "-fgpu-rdc")
        return self._variables.may_hold(command, re.compile(spellings))

    def _inputs(self, words: list[Word], prerequisites: list[str]) -> dict[Word, set[str]]:
        """For each word, whether it may stand for a "source", an "object" or both."""
        automatic = {"$<": prerequisites[:1], "$^": prerequisites, "$+": prerequisites}
        return {
            word: {self._kind(name) for name in automatic.get(word.text, [word.text])} - {""}
            for previous, word in pairwise(words)
            if previous.text != "-o" and not self._converter.is_compiler(word.text)
        }

    def _kind(self, word: str) -> str:
        if self._variables.may_hold(word, _OBJECT):
            return "object"
        return "source" if self._variables.may_hold(word, _SOURCE) else ""


def _mark_objects(inputs: dict[Word, set[str]]) -> dict[Word, str]:
    """After a source file, hipcc takes every file for source code until it meets -x none."""
    follows_source = False
    for word, kinds in inputs.items():
        if kinds == {"source", "object"}:
            objects = f"%.o %.a %.so,{word.text}"
            return {word: f"$(filter-out {objects}) -x none $(filter {objects})"}
        if follows_source and "object" in kinds:
            return {word: f"-x none {word.text}"}
        follows_source |= "source" in kinds
    return {}
