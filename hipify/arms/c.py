"""Arms in C and C++: blocks of lines, and conditions that have gained AMD's answer."""

import re
from collections.abc import Iterator
from itertools import groupby

from hipify.arms.arm import Arm, Language, outside, text_of
from hipify.arms.blocks import LINE_START, Chain, Conditionals, pattern
from hipify.arms.conditions import answers_for_amd, hip_macros_among
from hipify.arms.marks import MARK, parse_mark

_SPLICE = r"\\[ \t]*(?:\r\n?|\n)"
_COMMENT = rf"/\*.*?\*/|//(?:{_SPLICE}|[^\r\n])*"
_RAW_STRING = r'(?<!\w)(?:u8|[uUL])?R"(?P<delimiter>[^\s()\\]*)\(.*?\)(?P=delimiter)"'
_STRING = rf'"(?:{_SPLICE}|\\.|[^"\\\r\n])*"'
_CHARACTER = r"'(?:\\.[^'\r\n]*|[^'\\\r\n])'"
_REST_OF_LINE = rf"(?:{_SPLICE}|{_COMMENT}|{_STRING}|[^\r\n])*(?:\r\n?|\n|\Z)"
_HASH = r"[ \t]*#[ \t]*"
_BLANKS = rf"(?:[ \t]|{_SPLICE})*"
# A formatter may have broken the comment over several lines.
_MARK = pattern(rf"{_BLANKS}(?:/\*[\s\\*]*(?=[^*]*\*/)|//[ \t]*){MARK}(?:[\s\\]*\*/)?")

_CONDITIONALS = Conditionals(
    scanner=pattern(
        rf"{LINE_START}{_HASH}(?:(?P<opens>if\w*)|(?P<branches>el\w+)|(?P<closes>endif))"
        rf"{_REST_OF_LINE}|{_COMMENT}|{_RAW_STRING}|{_STRING}|{_CHARACTER}"
    ),
    switch=pattern(rf"{_HASH}if(?P<negated>n)?def{_BLANKS}__HIP_PLATFORM_AMD__\b"),
    keyword=pattern(rf"{_HASH}(?:else|endif)\b"),
    mark=_MARK,
)
_TOKEN = pattern(
    rf"(?P<splice>{_SPLICE})|(?P<comment>{_COMMENT})|{_RAW_STRING}|(?P<string>{_STRING})"
    rf"|{_CHARACTER}|(?P<newline>[\r\n])|\w+|\|\||&&|<<|>>|[<>=!]=|\S"
)
# clang-format adds these.
_CLOSES_NAMESPACE = pattern(r"// ?(?:end (?:of )?)?(?:anonymous )?namespace\b[\w: ]*")
_ONLY_INCLUDES = pattern(rf"(?:\s*#[ \t]*(?:include|if|endif)(?:{_SPLICE}|[^\r\n])*+)+")
_FUNCTION_LIKE = pattern(r"#\s*define\s+\w+\(")


def _find_arms(text: str) -> Iterator[Arm]:
    for chain in _CONDITIONALS.chains(text):
        if block := _CONDITIONALS.arm(text, chain):
            only_includes = not block.nvidia and _ONLY_INCLUDES.fullmatch(block.amd) is not None
            yield block._replace(is_for_others=only_includes)
        else:
            yield from _conditions(text, chain)


def _conditions(text: str, chain: Chain) -> Iterator[Arm]:
    """Each that asks for HIP, or that is marked."""
    for line in chain.branches:
        start = line.end("opens" if line["opens"] else "branches")
        found = _TOKEN.finditer(text, start, line.end())
        tokens = [token for token in found if token.lastgroup in (None, "string")]
        mark = _MARK.search(text, start, line.end())
        if not tokens or not (mark or hip_macros_among(token[0] for token in tokens)):
            continue
        answers = answers_for_amd(tokens)
        added = tuple(sorted([*answers, mark.span()] if mark and answers else answers))
        end = tokens[-1].end()
        span = line.start(), max(end, mark.end()) if mark else end
        yield Arm(
            span,
            added,
            text_of(text, outside(span, added)),
            text_of(text, (part for part in answers if text[slice(*part)] not in "()")),
            parse_mark(mark["mark"]) if mark else None,
            mark.span("mark") if mark else (end, end),
            chain.end.start(),
        )


def _tokens(text: str) -> Iterator[str]:
    """clang-format also sorts includes, splits strings, and refills comments."""
    lines = groupby(_lines(text), key=lambda line: line[:2] == ["#", "include"])
    for are_includes, group in lines:
        for line in sorted(group) if are_includes else group:
            yield from line


def _lines(text: str) -> Iterator[list[str]]:
    """Each directive, and each stretch of code between two of them."""
    line: list[str] = []
    after_string = False
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "newline" and line[:1] == ["#"]:
            yield [*line, "\n"]
            line, after_string = [], False
        elif kind == "comment":
            line += _words_of_comment(token[0])
        elif kind == "string" and after_string:
            line[-1] = line[-1][:-1] + token[0][1:]
        elif kind not in ("newline", "splice"):
            if token[0] == "#" and line[:1] not in ([], ["#"]):
                yield line
                line = []
            line += _spellings(token)
        if kind not in ("newline", "splice"):
            after_string = kind == "string"
    if line:
        yield [*line, "\n"] if line[0] == "#" else line


def _spellings(token: re.Match[str]) -> list[str]:
    if _FUNCTION_LIKE.match(token.string, token.start()):
        return ["#", "()"]  # A blank before that parenthesis would make another macro.
    return list(token[0]) if token[0] in ("<<", ">>") else [token[0]]


def _words_of_comment(comment: str) -> list[str]:
    if _CLOSES_NAMESPACE.fullmatch(comment):
        return []
    return [f"//{word}" for word in re.findall(r"[^\s/*\\]+", comment, re.ASCII)]


C = Language(_find_arms, _tokens, " /* {} */")
