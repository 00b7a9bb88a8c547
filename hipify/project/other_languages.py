"""Telling a file in another language from C, C++ and CUDA, where its suffix does not settle it."""

import os
import re
from collections.abc import Iterator

from hipify.diagnostics import Code, Diagnostic
from hipify.syntax.languages import is_source, suffix_of

OTHER_LANGUAGE = Code(
    "HIP016",
    "other-language",
    "warning",
    "medium",
    "The file mentions CUDA, and is not C, C++ or CUDA: it is Python, a notebook or a script, for "
    "example. It is left as it is, even when it is named on the command line. If it is a program "
    "that holds a kernel, this is an error: move the kernel to a `.cu` file that the program "
    "reads, and convert that.",
)

# File types, as `identify` calls them, that are C and its kin, or that may hold anything.
_MAY_BE_C = frozenset(
    {"c", "c++", "cuda", "header", "inc", "inl", "ino", "def", "objective-c", "objective-c++"}
    | {"text", "binary", "plain-text", "jinja", "m4", "mustache", "gyb"}
)
_PROSE = frozenset({"markdown", "rst", "asciidoc", "html", "tex", "diff"})
# Here the suffix names a variant, as in `Makefile.hip`.
_NAMED_BY_STEM = re.compile(r"(?i)(?:gnu)?(makefile|dockerfile)\.")
_DIRECTIVE = re.compile(rb'(?m)^[ \t]*#[ \t]*(?:include[ \t]*["<]|define[ \t]|pragma[ \t]|ifn?def)')
_ENDS_STATEMENT = re.compile(rb"(?m);[ \t\r]*$")
_STARTS = {
    "script": rb"#!",
    "json": rb'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:',
    "xml": rb"\s*<[?!]\w",
    "ptx": rb"(?://[^\n]*\n|\s)*+\.version\s",
}
# These count only where no line ends as a statement of C does.
_LINES = {
    "makefile": rb"(?m)^(?:ifn?eq[ \t]*[(\"']|\w+[ \t]*[:?]=|\w+[ \t]*\+?=[^\n]*\$\()",
    "fortran": rb"(?im)^[ \t]*end[ \t]+(?:subroutine|module|interface|function|program)\b",
}
_PYTHON_LINE = re.compile(rb"(?m)^[ \t]*(?:from [\w.]+ import |import [\w.][^;\n]*$|def \w+\()")
_KERNEL = re.compile(rb"\b__(?:global|device)__\b")
_MENTIONS_CUDA = re.compile(rb"\bcu(?:da|blas|dnn|fft|rand|sparse|solver)?[A-Z]|\bCUDA_|\bnvcc\b")


def has_misleading_suffix(path: str) -> bool:
    """Whether a file with a source's suffix may well be something else, as `make.inc` is."""
    return suffix_of(path) == ".inc" or _NAMED_BY_STEM.match(os.path.basename(path)) is not None


def has_directive(data: bytes) -> bool:
    return _DIRECTIVE.search(data) is not None


def other_language(path: str, data: bytes) -> str | None:
    """None for what is C, C++ or CUDA, or may be."""
    data = data.removeprefix(b"\xef\xbb\xbf")
    if not is_source(path) and (language := _by_name(path)):
        return language
    if os.path.basename(path).lower() == "make.inc":
        return "makefile"
    if (stem := _NAMED_BY_STEM.match(os.path.basename(path))) and not has_directive(data):
        return stem[1].lower()
    if _is_python(data):
        return "python"
    patterns = [(name, re.match(start, data)) for name, start in _STARTS.items()]
    if (not is_source(path) or has_misleading_suffix(path)) and not _ENDS_STATEMENT.search(data):
        patterns += [(name, re.search(line, data)) for name, line in _LINES.items()]
    return next((name for name, found in patterns if found), None)


def left_as_it_is(path: str, data: bytes, language: str) -> Iterator[Diagnostic]:
    """Nothing if the file shows no sign of CUDA."""
    kernel = _KERNEL.search(data)
    if not (found := kernel or _MENTIONS_CUDA.search(data)):
        return
    line = data.count(b"\n", 0, found.start()) + 1
    column = found.start() - data.rfind(b"\n", 0, found.start())
    message = f"the file is not C, C++ or CUDA ({language}), so it is left as it is"
    if kernel and language not in _PROSE:
        way_out = "Move the kernel to a .cu file, and convert that"
        yield OTHER_LANGUAGE.at(path, line, column, message, way_out)._replace(severity="error")
    else:
        yield OTHER_LANGUAGE.at(path, line, column, message, "Port its use of CUDA by hand")


def _by_name(path: str) -> str | None:
    from identify.identify import tags_from_filename  # Most runs meet no such file.

    tags = tags_from_filename(path.removesuffix(".in")) - _MAY_BE_C
    return min(tags & _PROSE or tags, default=None)


def _is_python(data: bytes) -> bool:
    if not _PYTHON_LINE.search(data):
        return False
    from hipify.buildfiles.python_source import parse

    try:
        parse(data)
    except SyntaxError:
        return False
    return True
