"""bin2c, with which builds embed the output of `nvcc -fatbin` or `-ptx` in a program."""

import argparse
from collections.abc import Sequence
from pathlib import Path

# For each value of --type, the C type and its size.
_TYPES = {
    "char": ("char", 1),
    "short": ("short", 2),
    "int": ("int", 4),
    "longlong": ("long long", 8),
}
_BYTES_PER_LINE = 16


def bin2c(arguments: Sequence[str]) -> str:
    parser = argparse.ArgumentParser("bin2c", allow_abbrev=False)
    parser.add_argument("file", type=Path)
    parser.add_argument("-n", "--name", default="imageBytes")
    parser.add_argument("-t", "--type", choices=_TYPES, default="char")
    parser.add_argument("-p", "--padd", type=_byte_list, default=b"")
    parser.add_argument("-a", "--alignment", type=int)
    parser.add_argument("-s", "--section")
    for names in (
        ("-c", "--const"),
        ("-st", "--static"),
        ("-l", "--length"),
        ("-stdint", "--stdint"),
    ):
        parser.add_argument(*names, action="store_true")
    asked = parser.parse_args(arguments)

    data, (element, size) = asked.file.read_bytes() + asked.padd, _TYPES[asked.type]
    values = [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]
    count = _BYTES_PER_LINE // size
    rows = (",".join(map(hex, values[at : at + count])) for at in range(0, len(values), count))
    qualifiers = "".join(f"{word} " for word in ("static", "const") if getattr(asked, word))
    attributes = f" __attribute__((aligned({asked.alignment})))" if asked.alignment else ""
    attributes += f' __attribute__((section("{asked.section}")))' if asked.section else ""

    lines = ["#include <stdint.h>", "#ifdef __cplusplus", 'extern "C" {', "#endif"]
    lines += [
        f"{qualifiers}unsigned {element} {asked.name}[]{attributes} = {{",
        ",\n".join(rows),
        "};",
    ]
    if asked.length:
        lines.append(f"{qualifiers}uint32_t {asked.name}Length = {len(values)};")
    return "\n".join([*lines, "#ifdef __cplusplus", "}", "#endif", ""])


def _byte_list(text: str) -> bytes:
    return bytes(int(number, 0) for number in text.split(","))
