"""The types of kernels' parameters and of variables, from a program's debug information."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, cast

from elftools.dwarf.compileunit import CompileUnit
from elftools.dwarf.die import DIE
from elftools.elf.elffile import ELFFile

from hipify.verify.trace.dwarf import (
    attribute,
    element_of,
    layout_of,
    name_of,
    place_of,
    pointers_in,
    size_of,
    type_of,
    within,
)
from hipify.verify.trace.layouts import Pointer, RecordLayout
from hipify.verify.trace.remote import Frame

# The start of an ELF file for AMD's GPUs.
_CODE_OBJECT = re.compile(rb"\x7fELF\x02\x01\x01\x40.{10}\xe0\x00", re.DOTALL)
# A return address and a frame pointer lie between x86-64's frame base and the caller's stack.
_FRAME_LINK_SIZE = 16


class Signature(NamedTuple):
    location: str
    pointers: list[list[Pointer]]  # In each parameter.


class DeviceTypes:
    """Of the GPU code in `files`, by mangled names."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._entries = {
            (attribute(entry, "linkage_name") or attribute(entry, "name")).decode(
                errors="replace"
            ): entry
            for contents in map(Path.read_bytes, files)
            for start in _CODE_OBJECT.finditer(contents)
            for entry in _entries(contents[start.start() :])
            if name_of(entry) and _is_definition(entry)
        }

    def signature(self, kernel: str) -> Signature | None:
        if (entry := self._entries.get(kernel)) is None:
            return None
        parameters = within(entry, "DW_TAG_formal_parameter", "DW_TAG_GNU_formal_parameter_pack")
        return Signature(
            _declared_at(entry),
            [
                list(
                    pointers_in(type_of(parameter), name_of(parameter) or f"parameter {number}", 0)
                )
                for number, parameter in enumerate(parameters, 1)
            ],
        )

    def variable(self, mangled: str) -> tuple[str, RecordLayout] | None:
        """Its name, and the layout of its elements."""
        entry = self._entries.get(mangled)
        return None if entry is None else (name_of(entry), layout_of(element_of(type_of(entry))[0]))


class HostTypes:
    def __init__(self, executable: Path) -> None:
        self._functions: dict[int, DIE] = {}
        self._globals: dict[int, DIE] = {}
        for entry in _entries(executable.read_bytes()):
            if entry.tag == "DW_TAG_subprogram" and attribute(entry, "low_pc"):
                self._functions[attribute(entry, "low_pc")] = entry
            elif entry.tag == "DW_TAG_variable" and (address := place_of(entry, "DW_OP_addr")):
                self._globals[address] = entry
        self._starts = sorted(self._functions)

    def pointer_at(
        self, address: int, load_address: int, frames: Sequence[Frame]
    ) -> Pointer | None:
        """The pointer that lies at `address`, if it is in a variable."""
        variables = [(start + load_address, entry) for start, entry in self._globals.items()]
        for frame, caller in pairwise(frames):
            index = bisect_right(self._starts, frame.return_address) - 1
            if index >= 0 and frame.stack_pointer <= address < caller.stack_pointer:
                function = self._functions[self._starts[index]]
                variables = [
                    (caller.stack_pointer - _FRAME_LINK_SIZE + offset, entry)
                    for entry in within(function, "DW_TAG_variable", "DW_TAG_lexical_block")
                    if (offset := place_of(entry, "DW_OP_fbreg")) is not None
                ]
        for start, entry in variables:
            if start <= address < start + size_of(type_of(entry)):
                pointers = pointers_in(type_of(entry), name_of(entry), start)
                return next((pointer for pointer in pointers if pointer.offset == address), None)
        return None


def _entries(contents: bytes) -> Iterator[DIE]:
    file = ELFFile(BytesIO(contents))
    if file.get_section_by_name(".debug_info"):
        for unit in file.get_dwarf_info(relocate_dwarf_sections=False).iter_CUs():
            yield from unit.iter_DIEs()


def _is_definition(entry: DIE) -> bool:
    if entry.tag == "DW_TAG_subprogram":
        return attribute(entry, "low_pc") is not None
    parent = entry.get_parent() if entry.tag == "DW_TAG_variable" else None
    return parent is not None and parent.tag in ("DW_TAG_compile_unit", "DW_TAG_namespace")


def _declared_at(entry: DIE) -> str:
    table = entry.cu.dwarfinfo.line_program_for_CU(cast(CompileUnit, entry.cu))
    if table is None or not attribute(entry, "decl_file"):
        return ""
    file = table["file_entry"][attribute(entry, "decl_file") - 1]
    folders = [attribute(entry.cu.get_top_DIE(), "comp_dir"), *table["include_directory"]]
    parts = (folders[0], folders[file.dir_index], file.name)
    path = Path(*(part.decode(errors="replace") for part in parts))
    return f"{path}:{attribute(entry, 'decl_line')}"
