"""`#if` lines that choose for NVIDIA as they did, and for AMD as the converted line would."""

import re
from collections.abc import Iterator

from hipify.rewrite.conditions import as_expression
from hipify.rewrite.edits import Replacement, apply, flatten
from hipify.rules.findings import Edit
from hipify.rules.unit import Unit
from hipify.semantics.regions import ARCHITECTURE, COMPILER_MACROS, HIP_MACROS, PLATFORM
from hipify.syntax.expressions import UNDEFINED, evaluate
from hipify.syntax.tokens import Directive, Source

_ON_AMD = f"defined({PLATFORM})"
_FOR_NVCC = re.compile(rf"defined\s*\(\s*({'|'.join(COMPILER_MACROS)})\s*\)")
_WITHOUT_HIP = dict.fromkeys(HIP_MACROS, UNDEFINED)


class Conditions:
    def __init__(self, unit: Unit, edits: list[Edit]) -> None:
        self._unit = unit
        source = unit.source
        # Those that lie inside a condition.
        self.edits: dict[Edit, Directive] = {}
        for edit in edits:
            directive = source.directive_at(source.index_at(edit.start))
            is_test = directive is not None and source.conditionals.chain_of(directive)
            if directive and is_test and edit.start > source.starts[directive.first]:
                self.edits[edit] = directive

    def replacements(self) -> Iterator[Replacement]:
        unit, source = self._unit, self._unit.source
        done = flatten(source.text, self.edits)
        for directive in dict.fromkeys(self.edits.values()):
            if unit.regions.knows_hip(source.conditionals.chain_of(directive) or []):
                continue
            span = unit.span(directive.first + 1, directive.stop - 1)
            original, converted = source.text[span.start : span.end], apply(source.text, done, span)
            if line := self._line(original, converted):
                yield (*span, line)

    def _line(self, original: str, converted: str) -> str | None:
        """Each is a directive without its `#`. None if the original serves AMD too."""
        test = self._joined(as_expression(original), as_expression(converted))
        differs_in_compiler = _FOR_NVCC.sub(_for_hipcc, original) == converted
        if test and test.startswith(f"{_ON_AMD} ?") and differs_in_compiler:
            return _FOR_NVCC.sub(lambda old: f"({old[0]} || {_for_hipcc(old)})", original)
        return test and f"{'elif' if original.startswith('el') else 'if'} {test}"

    def _joined(self, original: str, converted: str) -> str | None:
        """The shortest of several forms, or None if the original serves AMD too."""
        old, new = (Source("", text).tokens for text in (original, converted))
        absent = (*filter(self._unit.tables.row, old), ARCHITECTURE, *COMPILER_MACROS)
        old_on_amd = evaluate(old, dict.fromkeys(absent, UNDEFINED))
        new_on_amd = evaluate(new, {})
        # A later run knows that a chain is done by a macro of HIP's in it.
        new_on_nvidia = None if HIP_MACROS.isdisjoint(new) else evaluate(new, _WITHOUT_HIP)
        if None not in (old_on_amd, new_on_amd) and bool(old_on_amd) == bool(new_on_amd):
            return None
        if old_on_amd == 0 and new_on_amd:
            return f"{_bare(original)} || {_ON_AMD}"
        if old_on_amd == 0:
            added = _bare(converted) if new_on_nvidia == 0 else f"({_ON_AMD} && {converted})"
            return f"{_bare(original)} || {added}"
        if old_on_amd and (new_on_amd == 0 or new_on_nvidia):
            return f"{original} && {converted if new_on_nvidia else f'!{_ON_AMD}'}"
        return f"{_ON_AMD} ? {converted} : {original}"


def _for_hipcc(test: re.Match[str]) -> str:
    return test[0].replace(test[1], COMPILER_MACROS[test[1]])


def _bare(operand: str) -> str:
    """Without the parentheses that `as_expression` added, where `||` needs none."""
    return operand if re.search(r"\?|&&", operand) or operand[0] != "(" else operand[1:-1]
