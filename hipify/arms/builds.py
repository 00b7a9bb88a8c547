"""Arms in CMake files, Makefiles and Meson files."""

import re
from collections.abc import Iterator

from hipify.arms.arm import Arm, Language, outside
from hipify.arms.blocks import LINE_START, Conditionals, pattern
from hipify.arms.marks import MARK, parse_mark

HASH_MARK = pattern(rf"[ \t]*#[ \t]*{MARK}")
_COMMENT = r"#[^\n]*"

_CMAKE_TEXT = r'#?\[(?P<equals>=*)\[.*?\](?P=equals)\]|"(?:\\.|[^"\\])*"|\\.'
_CMAKE = Conditionals(
    scanner=pattern(
        rf"{LINE_START}[ \t]*(?i:(?P<opens>if)|(?P<branches>else(?:if)?)|(?P<closes>endif))[ \t]*\("
        rf'(?:"(?:\\.|[^"\\])*"|{_COMMENT}|[^\n])*\n?|{_CMAKE_TEXT}|{_COMMENT}'
    ),
    # A package's config template has `@USE_HIP@`.
    switch=pattern(r"[ \t]*(?i:if)[ \t]*\([ \t]*(?P<negated>NOT[ \t]+)?@?USE_HIP@?[ \t]*\)"),
    keyword=pattern(r"[ \t]*(?i:else|endif)[ \t]*\([^)]*\)"),
    mark=HASH_MARK,
    indents_arms=True,
)
_CMAKE_TOKEN = pattern(rf"{_CMAKE_TEXT}|{_COMMENT}|[()]|[^\s()#\"\\]+")
_CMAKE_CONDITION = pattern(
    r"(?<=\()\s*\(\s*USE_HIP\s+AND\s+\((?P<amd>(?:(?!USE_HIP).)*?)\)\s*\)\s+OR\s+"
    r"\(\s*NOT\s+USE_HIP\s+AND\s+\((?P<nvidia>(?:(?!USE_HIP).)*?)\)\s*\)\s*(?P<last>\))"
    r"(?=[ \t]*(?:[#\r\n]|\Z))"
)

_MAKE_LINE = r"(?:\\\r?\n|[^\n])*"
_MAKE = Conditionals(
    scanner=pattern(
        rf"{LINE_START}[ \t]*(?:(?P<opens>ifn?(?:eq|def))|(?P<branches>else)|(?P<closes>endif))"
        rf"(?![^\s#(]){_MAKE_LINE}\n?"
        r"|(?<![^\n]) *(?:(?:override|export) +)*define\s.*?\n[ \t]*endef\b"
        r"|(?:\\\r?\n|[^\n\xef\xbb\xbf])+"
    ),
    switch=pattern(r"[ \t]*if(?P<negated>n)?eq[ \t]*\(\$\(USE_HIP\),[ \t]*1\)"),
    keyword=pattern(r"[ \t]*(?:endif|else(?![ \t]+if))"),
    mark=HASH_MARK,
)
# A recipe's tab counts, and so do the blanks in a quoted word.
_MAKE_TOKEN = pattern(r"\"[^\"\n]*\"|'[^'\n]*'|(?<![^\n])\t|\n(?=\s*\S)|[^\s\"']+|\S")

_MESON_STRING = r"'''.*?'''|'(?:\\.|[^'\\\n])*'"
_MESON = Conditionals(
    scanner=pattern(
        rf"{LINE_START}[ \t]*(?:(?P<opens>if)|(?P<branches>else|elif)|(?P<closes>endif))\b"
        rf"(?:{_MESON_STRING}|{_COMMENT}|[^\n])*\n?|{_MESON_STRING}|{_COMMENT}"
    ),
    switch=pattern(
        r"[ \t]*if[ \t]+(?P<negated>not[ \t]+)?(?i:use_hip|get_option\('USE_HIP'\))"
        r"(?=[ \t]*[#\r\n])"
    ),
    keyword=pattern(r"[ \t]*(?:else|endif)\b"),
    mark=HASH_MARK,
    indents_arms=True,
)
_MESON_TOKEN = pattern(rf"(?P<optional>,(?=\s*[)\]}}]))|{_MESON_STRING}|\w+|\S")


def _cmake_arms(text: str) -> Iterator[Arm]:
    yield from _CMAKE.arms(text)
    for test in _CMAKE_CONDITION.finditer(text):
        mark = HASH_MARK.match(text, test.end())
        span = test.start(), (mark or test).end()
        yield Arm(
            span,
            tuple(outside(span, [test.span("nvidia"), test.span("last")])),
            test["nvidia"],
            test["amd"],
            parse_mark(mark["mark"]) if mark else None,
            mark.span("mark") if mark else (test.end(), test.end()),
        )


def _cmake_tokens(text: str) -> Iterator[str]:
    """A formatter may change the case of a command's name."""
    depth = 0
    for token in _CMAKE_TOKEN.finditer(text.replace("\r\n", "\n")):
        depth += (token[0] == "(") - (token[0] == ")")
        if token[0].startswith("#"):
            yield from re.findall(r"[^\s#]+", token[0], re.ASCII)
        else:
            yield token[0] if depth else token[0].lower()


def _make_tokens(text: str) -> list[str]:
    return _MAKE_TOKEN.findall(re.sub(r"\\\n[ \t]*", " ", text.replace("\r\n", "\n")))


def _meson_tokens(text: str) -> Iterator[str]:
    tokens = _MESON_TOKEN.finditer(text.replace("\r\n", "\n"))
    return (token[0] for token in tokens if not token["optional"])


CMAKE = Language(_cmake_arms, _cmake_tokens, " # {}")
MAKE = Language(_MAKE.arms, _make_tokens, " # {}")
MESON = Language(_MESON.arms, _meson_tokens, " # {}")
