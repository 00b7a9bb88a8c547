"""The cells of a notebook, with the place of each character in the file."""

import json
import json.scanner
import re
from collections.abc import Callable, Iterator
from functools import partial
from json.decoder import scanstring  # type: ignore[attr-defined]
from typing import Any

from hipify.embedded.pieces import Piece, unescaped

_ESCAPE = re.compile(r"\\ud[89ab]\w\w\\u\w{4}|\\u\w{4}|\\.", re.IGNORECASE)


class _Placed(str):
    """A string of the document, which knows where its characters are spelled."""

    start: int
    end: int


def code_cells(text: str) -> Iterator[list[Piece]]:
    """Raises ValueError for a text that is no notebook."""
    document = _document(text)
    cells = document.get("cells") if isinstance(document, dict) else None
    if not isinstance(cells, list):
        raise ValueError("it has no list of cells")
    for cell in cells:
        if not isinstance(cell, dict) or cell.get("cell_type", "code") != "code":
            continue
        source = cell.get("source", [])
        lines = source if isinstance(source, list) else [source]
        if not all(isinstance(line, _Placed) for line in lines):
            raise ValueError("a cell's source is not text")
        if lines:
            spell = partial(_spelled, _separator(text, lines) if lines is source else "")
            yield [_piece(text, line, spell) for line in lines]


def _document(text: str) -> Any:
    def placed(document: str, start: int, strict: bool) -> tuple[_Placed, int]:
        value, end = scanstring(document, start, strict)
        string = _Placed(value)
        string.start, string.end = start, end - 1
        return string, end

    # Only the scanner that is written in Python asks the decoder how to read a string.
    decoder: Any = json.JSONDecoder()
    decoder.parse_string = placed
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    try:
        return decoder.raw_decode(text, len(text) - len(text.lstrip("\ufeff \t\r\n")))[0]
    except RecursionError as error:
        raise ValueError("it nests too deeply") from error


def _piece(text: str, line: _Placed, spell: Callable[[str], str]) -> Piece:
    piece = Piece(text[line.start : line.end], range(line.start, line.end + 1), spell)
    return unescaped(piece, _ESCAPE, lambda escape: str(json.loads(f'"{escape}"')))


def _separator(text: str, lines: list[_Placed]) -> str:
    """What ends one line of a cell and starts the next, as this file writes it."""
    if len(lines) > 1:
        return text[lines[0].end : lines[1].start]
    before = text[text.rindex("[", 0, lines[0].start) + 1 : lines[0].start]
    return f'",{before}'


def _spelled(separator: str, text: str) -> str:
    lines = (json.dumps(line, ensure_ascii=False)[1:-1] for line in text.split("\n"))
    return f"\\n{separator}".join(lines)
