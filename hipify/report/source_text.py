"""A source file's lines for a person to read, in the encoding that its comments were saved in."""

from charset_normalizer import from_bytes

from hipify.project.tree import ConvertedFile
from hipify.report.comparison import Row, align, split_lines
from hipify.semantics.reading import MAX_BYTES
from hipify.syntax.encoding import BYTE_ORDER_MARK, decode

# Those that source code is found in. More candidates make a short comment's guess worse.
_ENCODINGS = ["utf_8", "gb18030", "cp932", "cp949", "big5", "euc_jp", "cp1251", "cp1252"]
_SAMPLE_REPEATS = 4


def rows_of(file: ConvertedFile) -> list[Row]:
    """Every line of the file, beside its conversion."""
    assert file.conversion
    old = _read_lines(file.source)
    encoding = _encoding(old)
    old_text = [line.decode(encoding, "replace") for line in old]
    if file.data is None:
        return list(align(old_text, old_text, ()))
    new_text = [line.decode(encoding, "replace") for line in _byte_lines(file.data)]
    return list(align(old_text, new_text, file.conversion.line_pairs))


def source_lines(path: str) -> list[str]:
    lines = _read_lines(path)
    encoding = _encoding(lines)
    return [line.decode(encoding, "replace") for line in lines]


def _read_lines(path: str) -> list[bytes]:
    try:
        with open(path, "rb") as stream:
            return _byte_lines(stream.read(MAX_BYTES))
    except OSError:
        return []


def _byte_lines(data: bytes) -> list[bytes]:
    text = decoded.text.removeprefix(BYTE_ORDER_MARK) if (decoded := decode(data)) else ""
    return [line.encode("latin-1") for line in split_lines(text)]


def _encoding(lines: list[bytes]) -> str:
    # The library would miss a few comments in a long file, and weighs no language in a short text.
    sample = b"".join(line + b"\n" for line in lines if not line.isascii()) * _SAMPLE_REPEATS
    matches = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=9, preemptive_behaviour=False)
    best = matches.best()
    return best.encoding if best else "utf_8"
