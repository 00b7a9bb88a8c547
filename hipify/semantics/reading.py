"""What hipify accepts as a source file."""

from hipify.diagnostics import Code, Diagnostic
from hipify.syntax.encoding import Decoded, decode

MAX_BYTES = 32 * 2**20
MAX_NESTING = 50_000

NOT_TEXT = Code(
    "HIP002",
    "not-text",
    "warning",
    "low",
    "The file is named like a source file and holds binary data. It is copied unchanged.",
)
BEYOND_LIMITS = Code(
    "HIP003",
    "beyond-limits",
    "error",
    "medium",
    f"The file is larger than {MAX_BYTES // 2**20} MB, or nests brackets more than {MAX_NESTING:,} "
    "deep. It is copied unchanged. Split it, or exclude it if it holds only data.",
)


class Refused(Exception):
    """Takes a code, a message and a way out."""

    def at(self, path: str) -> Diagnostic:
        code: Code = self.args[0]
        return code.at(path, 1, 1, *self.args[1:])


def read_source(data: bytes) -> Decoded:
    if len(data) > MAX_BYTES:
        message = f"the file is larger than the limit of {MAX_BYTES // 2**20} MB"
        raise Refused(BEYOND_LIMITS, message, "Split it, or exclude it")
    decoded = decode(data)
    if decoded is None:
        raise Refused(NOT_TEXT, "this is a binary file, so it was not converted", "Exclude it")
    if len(data) > MAX_NESTING and _nests_too_deeply(data):
        message = f"brackets nest deeper than the limit of {MAX_NESTING:,}"
        raise Refused(BEYOND_LIMITS, message, "Flatten the code, or exclude the file")
    return decoded


_ONLY_BRACKETS = bytes(byte for byte in range(256) if byte not in b"([{}])")
_AS_PARENTHESES = bytes.maketrans(b"[{}]", b"(())")


def _nests_too_deeply(data: bytes) -> bool:
    brackets = data.translate(_AS_PARENTHESES, _ONLY_BRACKETS).replace(b"()", b"")
    if brackets.count(b"(") <= MAX_NESTING:
        return False
    depth = 0
    for bracket in brackets:
        depth = depth + 1 if bracket == ord("(") else max(depth - 1, 0)
        if depth > MAX_NESTING:
            return True
    return False
