"""Compares each compile of the original build with the converted build's."""

import os
import re
from collections import Counter
from collections.abc import Iterator

from hipify.buildfiles.flags import HIP_STREAM_SWITCH, PER_THREAD_LAUNCHES, STANDARD
from hipify.buildfiles.nvcc_command import CUDA_STREAM_SWITCH
from hipify.buildfiles.nvcc_table import matches
from hipify.configure.commands import Commands, Compile
from hipify.tables import Tables
from hipify.verify.project.converting import ConvertedProject
from hipify.verify.project.differences import (
    CHANGED_MODE,
    LOST_OPTION,
    LOST_SOURCE,
    Difference,
    as_converted,
    source_key,
)
from hipify.verify.project.modes import HOST_CODE, KERNELS, Modes, comparing_table

_WORD = re.compile(r"\w+")
# What differs between any two builds: a date or a time, and the mark of a changed checkout.
_PASSING = re.compile(r"\d+[-:/]\d+[-:/T_\d.+Z]*|\b\d{8,}\b|[-+. _]?(?i:dirty|modified)")
_YEARS = {"0x": "11", "1x": "11", "1y": "14", "1z": "17", "2a": "20", "2b": "23", "2x": "23"}
_YEARS |= {"2c": "26", "18": "17", "90": "89"}


class CompileComparer:
    def __init__(
        self, original: Commands, project: ConvertedProject, tables: Tables, modes: Modes
    ) -> None:
        self._original = original
        self._macros = {name for step in original.compiles for name in step.defines}
        self._project = project
        self._tables = tables
        self._modes = modes

    def differences(self, converted: Commands, is_complete: bool) -> Iterator[Difference]:
        """Unless the converted build `is_complete`, it may just not have reached a source."""
        by_source: dict[str, list[Compile]] = {}
        for step in converted.compiles:
            by_source.setdefault(source_key(step.source), []).append(step)
        counts = Counter(step.source for step in self._original.compiles)
        for step in self._original.compiles:
            partners = by_source.get(source_key(step.source), [])
            if not is_complete and len(partners) < counts[step.source]:
                continue
            if not partners:
                message = "the converted build does not compile {}"
                words = (step.source, os.path.basename(step.source))
                yield Difference(LOST_SOURCE, step, step.source, message, words)
                continue
            # A source may be compiled several times, with other options.
            same = [new for new in partners if source_key(new.output) == source_key(step.output)]
            yield from min((list(self._between(step, new)) for new in same or partners), key=len)

    def _between(self, old: Compile, new: Compile) -> Iterator[Difference]:
        def changed(clause: str, *words: str) -> Difference:
            message = f"the converted build compiles {{}} {clause}"
            return Difference(LOST_OPTION, old, old.source, message, words)

        if old.language == "cuda" and new.language != "cuda":
            message = "the converted build compiles {} for the host alone, and the original as CUDA"
            yield Difference(LOST_SOURCE, old, old.source, message, [os.path.basename(old.source)])
            return
        for name, value in old.defines.items():
            if clause := self._macro_change(name, value, old, new):
                yield changed(clause, name)
        for name in new.defines:
            if name not in old.defines and self._has_leaked(name, old.source):
                yield changed(f"with `-D{name}`, and the original without", name)
        for folder in old.include_dirs:
            if folder not in new.include_dirs:
                shown = self._project.shown(folder)
                yield changed(
                    f"without the include folder `{shown}`", folder, os.path.basename(folder)
                )
        for header in old.forced_includes:
            name = os.path.basename(header)
            names = (as_converted(os.path.basename(other)) for other in new.forced_includes)
            if as_converted(name) not in names and self._tables.header(name) is None:
                yield changed(f"without `-include {name}`", name)
        if _loses_standard(old, new):
            now = f"as {new.standard}" if new.standard else "in the compiler's default standard"
            yield changed(f"{now}, and the original as {old.standard}", f"-std={old.standard}")
        for change in self._modes.changes(old.options, new.options, _sides(old)):
            how = "with {}, and the original without" if change.is_gained else "without {}"
            message = f"the converted build compiles the {change.side} of {{}} "
            message += how.format(", ".join(change.modes))
            yield Difference(CHANGED_MODE, old, old.source, message, change.spellings)

    def _macro_change(self, name: str, value: str, old: Compile, new: Compile) -> str | None:
        defines = new.defines
        if PER_THREAD_LAUNCHES in new.options:
            defines = {HIP_STREAM_SWITCH: "1", **defines}
        if name == CUDA_STREAM_SWITCH:
            name = HIP_STREAM_SWITCH
        given = defines.get(name, defines.get(self._renamed(name)))
        if given is None:
            is_toolkits = matches(name, comparing_table()["toolkit_macros"])
            if is_toolkits and not self._project.mentions(old.source, name):
                return None
            return f"without `-D{name}`" if value == "1" else f"without `-D{name}={value}`"
        if self._plain(given) == self._plain(value) or _is_vendors(name, f"{value} {given}"):
            return None
        return f"with `-D{name}={given}`, and the original with `-D{name}={value}`"

    def _has_leaked(self, name: str, source: str) -> bool:
        """A macro that the original gives to no file at all is meant for AMD's build."""
        if name in comparing_table()["standard_macros"]:
            return True
        is_projects = name in self._macros and not matches(
            name, comparing_table()["toolkit_macros"]
        )
        return is_projects and self._project.mentions(source, name)

    def _plain(self, value: str) -> str:
        renamed = _WORD.sub(lambda word: self._renamed(word[0]), as_converted(value))
        return _PASSING.sub("", renamed)

    def _renamed(self, name: str) -> str:
        row = self._tables.row(name)
        return row.to if row and row.is_rename and row.to else name


def _is_vendors(name: str, values: str) -> bool:
    def has(text: str, kind: str) -> bool:
        words = set(re.findall(r"[a-z]+", text.lower()))
        return not words.isdisjoint(comparing_table()["vendor_words"][kind])

    return has(name, "in_names") or has(values, "in_values") or "/cuda" in values


def _sides(step: Compile) -> list[str]:
    if step.language != "cuda":
        return [HOST_CODE]
    return [KERNELS] if "--offload-device-only" in step.options else [KERNELS, HOST_CODE]


def _loses_standard(old: Compile, new: Compile) -> bool:
    """C++ may be raised to what ROCm needs, which is also what its compilers take unasked."""
    if not old.standard or (old.language == "c") != (new.language == "c"):
        return False
    if old.language == "c":
        return not new.standard or _year(new.standard) != _year(old.standard)
    allowed = (_year(old.standard), max(_year(old.standard), _year(STANDARD)))
    return _year(new.standard or STANDARD) not in allowed


def _year(standard: str) -> int:
    ending = _YEARS.get(standard[-2:], standard[-2:])
    number = int(ending) if ending.isdecimal() else 0
    return number + (1900 if number > 80 else 2000)
