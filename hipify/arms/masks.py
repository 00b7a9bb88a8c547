"""A source as it was before it gained AMD arms, with each token at its offset and on its line.

So every finding has its place in the file as it is, and clang and the rules never meet an arm.
"""

import re
from collections.abc import Collection

from hipify.arms.arm import outside
from hipify.arms.c import C
from hipify.arms.file import Arms, replaced

# Blank to a compiler, and no editor writes it.
MASK = "\v"
_LINE_END = re.compile(r"\r\n?|\n")
_MASKED_LINES = re.compile(rf"(?:(?<![^\r\n])|(?<=\A\xef\xbb\xbf))(?:{MASK}+(?:\r\n?|\n|\Z))+")
_MASKED_IN_CONDITION = re.compile(rf"{MASK}(?:{MASK}|\\(?:\r\n?|\n){MASK})*")
_CONDITION = re.compile(r"#[ \t]*(?:el)?if\b(?:\\(?:\r\n?|\n)|[^\r\n])*")


def as_cuda(path: str, text: str, claimed: Collection[str] = ()) -> str:
    return masked(Arms(path, text, C, claimed))


def masked(arms: Arms) -> str:
    if not arms.ours:
        return arms.text
    whole = 0, len(arms.text)
    added = outside(whole, outside(whole, (span for arm in arms.ours for span in arm.added)))
    in_conditions = {span[0] for arm in arms.ours if arm.chain is not None for span in arm.added}
    masks = (
        (start, end, _mask(arms.text[start:end], start in in_conditions)) for start, end in added
    )
    return replaced(arms.text, masks)


def _mask(text: str, is_in_condition: bool) -> str:
    """As long as `text`, with as many lines, none of which is empty."""
    line_ends = _LINE_END.findall(text)
    if is_in_condition:
        return "".join(f"{MASK}\\{end}" for end in line_ends).ljust(len(text), MASK)
    last = line_ends.pop() if text.endswith(("\r", "\n")) else ""
    return "".join(MASK + end for end in line_ends).ljust(len(text) - len(last), MASK) + last


def without_masks(text: str) -> str:
    if MASK not in text:
        return text
    text = _CONDITION.sub(lambda line: _MASKED_IN_CONDITION.sub("", line[0]), text)
    return _MASKED_LINES.sub("", text)
