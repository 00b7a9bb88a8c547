"""Reading PTX text into declarations, labels and instructions."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple


class PtxError(Exception):
    """PTX that cannot be translated. The message names the instruction or the piece."""

    def __init__(self, message: str, way_out: str = "") -> None:
        super().__init__(message)
        self.way_out = way_out


class Operand(NamedTuple):
    """A `name`, a `number`, `not` a name, an `address`, a `list` in braces, or a `pair` a|b."""

    kind: Literal["name", "number", "not", "address", "list", "pair"]
    text: str = ""
    parts: tuple["Operand", ...] = ()


class Instruction(NamedTuple):
    name: str
    operands: tuple[Operand, ...]
    guard: Operand | None


class Declaration(NamedTuple):
    type: str
    names: tuple[str, ...]


class Label(NamedTuple):
    name: str


class Brace(NamedTuple):
    opens: bool


Statement = Instruction | Declaration | Label | Brace

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_NAME = r"(?:[A-Za-z_$]|%[\w$])[\w$]*(?:%=)?(?:(?:\.|::)\w+)*"
_NUMBER = r"0[fF][\da-fA-F]{8}|0[dD][\da-fA-F]{16}|(?:\d+\.\d*(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)"
_INTEGER = r"(?:0[xX][\da-fA-F]+|0[bB][01]+|0[0-7]*|[1-9]\d*)[uU]?"
_TOKEN = re.compile(rf"{_NAME}|(?:{_NUMBER}|{_INTEGER})(?![\w.])|\.\w+|<<|>>|\S", re.ASCII)
_IS_NAME = re.compile(_NAME, re.ASCII).fullmatch
_IS_NUMBER = re.compile(f"{_NUMBER}|{_INTEGER}", re.ASCII).fullmatch
_IS_INTEGER = re.compile(_INTEGER, re.ASCII).fullmatch
_PREFIXES = ("-", "~")
_INFIXES = ("+", "-", "*", "/", "<<", ">>", "&", "|", "^")
_MOST_REGISTERS = 256
_DEEPEST = 32

# Modifiers that no host or AMD assembler puts after a dot.
_PTX_MODIFIER = re.compile(
    r"\.(?:[bsuf](?:8|16|32|64)|b?f16x2|bf16|pred|reg|pragma|sync|aligned|arrive|async|cta|gl|gpu"
    r"|sys|cluster|proxy|L[12]|launch_dependents|wait|(?<=\w\.)(?:global|shared|local))\b"
)
_MNEMONIC = re.compile(r"(?:^|[;{}\n:])\s*(?:@!?\S+\s+)?([\w.:]+)")
_BARE_INSTRUCTION = re.compile(r"\b(?:trap|exit|brkpt|pmevent \d+)\s*;")
# ARM's NEON also writes `vadd.s32` and `vcvt.f32.s32`.
_NEON = re.compile(r"v(?!ote\b)\w+(?:\.\w+){1,2}")


def is_ptx(text: str) -> bool:
    """Whether assembly text is PTX, and not for x86, ARM, RISC-V or an AMD GPU."""
    text = _COMMENT.sub(" ", text)
    return bool(_BARE_INSTRUCTION.search(text)) or any(
        _PTX_MODIFIER.search(mnemonic) and not _NEON.fullmatch(mnemonic)
        for mnemonic in _MNEMONIC.findall(text)
    )


def is_only_braces(text: str) -> bool:
    """Whether it just opens or closes a block around other statements."""
    return set(_COMMENT.sub(" ", text)) - set(" \t\n;") in ({"{"}, {"}"})


def parse(text: str) -> list[Statement]:
    return list(_Parser(_TOKEN.findall(_COMMENT.sub(" ", text).replace("%%", "%"))).statements())


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens
        self._position = 0

    def statements(self) -> Iterator[Statement]:
        while token := self._peek():
            if token in "{}":
                yield Brace(self._take() == "{")
            elif self._accept(";"):
                continue
            elif self._accept(".reg"):
                yield self._declaration()
            elif token.startswith("."):
                raise PtxError(f"the PTX directive '{token}' has no translation")
            elif self._peek(1) == ":":
                yield Label(self._name())
                self._expect(":")
            else:
                yield self._instruction()

    def _declaration(self) -> Declaration:
        type_name = self._take().removeprefix(".")
        names: list[str] = []
        while not names or self._accept(","):
            names += self._declared_names()
        self._expect(";")
        return Declaration(type_name, tuple(names))

    def _declared_names(self) -> list[str]:
        name = self._name()
        if not self._accept("<"):
            return [name]
        count = self._take()
        if not (count.isascii() and count.isdecimal() and 0 < float(count) <= _MOST_REGISTERS):
            raise self._unexpected(count)
        self._expect(">")
        return [f"{name}{number}" for number in range(int(count))]

    def _instruction(self) -> Instruction:
        guard = self._predicate() if self._accept("@") else None
        name = self._name()
        operands: list[Operand] = []
        while self._peek() not in (";", "") and (not operands or self._accept(",")):
            operands.append(self._operand())
        if self._peek():
            self._expect(";")
        return Instruction(name, tuple(operands), guard)

    def _operand(self) -> Operand:
        if self._accept("["):
            base = Operand("name", self._name())
            has_offset = self._accept("+") or self._peek() == "-"
            parts = (base, self._value()) if has_offset else (base,)
            self._expect("]")
            return Operand("address", parts=parts)
        if self._accept("{"):
            items = [self._value()]
            while self._accept(","):
                items.append(self._value())
            self._expect("}")
            return Operand("list", parts=tuple(items))
        value = self._value()
        return Operand("pair", parts=(value, self._value())) if self._accept("|") else value

    def _value(self) -> Operand:
        if self._peek() == "!" or _IS_NAME(self._peek()):
            return self._predicate()
        sign = "-" if self._peek() == "-" else ""
        literal = self._peek(len(sign))
        if _IS_NUMBER(literal) and not _IS_INTEGER(literal):
            self._position += len(sign) + 1
            return Operand("number", sign + literal)
        return Operand("number", self._constant(0))

    def _constant(self, depth: int) -> str:
        """An expression on whole numbers, which C++ reads in the same way."""
        terms = [self._term(depth)]
        while self._peek() in _INFIXES:
            terms += [self._take(), self._term(depth)]
        if len(terms) == 1:
            return terms[0]
        # PTX works these out in 64 bits.
        return f"(1ll * {' '.join(terms)})"

    def _term(self, depth: int) -> str:
        prefix = self._take() if self._peek() in _PREFIXES else ""
        token = self._take()
        if token == "(" and depth < _DEEPEST:
            inner = self._constant(depth + 1)
            self._expect(")")
            return f"{prefix}({inner})"
        if not _IS_INTEGER(token):
            raise self._unexpected(token)
        return prefix + token.rstrip("uU")

    def _predicate(self) -> Operand:
        return Operand("not" if self._accept("!") else "name", self._name())

    def _name(self) -> str:
        if not _IS_NAME(token := self._take()):
            raise self._unexpected(token)
        return token

    def _peek(self, ahead: int = 0) -> str:
        position = self._position + ahead
        return self._tokens[position] if position < len(self._tokens) else ""

    def _take(self) -> str:
        self._position += 1
        return self._peek(-1)

    def _accept(self, token: str) -> bool:
        return self._peek() == token and bool(self._take())

    def _expect(self, token: str) -> None:
        if not self._accept(token):
            raise self._unexpected(self._take())

    def _unexpected(self, token: str) -> PtxError:
        start = self._position - 1
        while start > 0 and ";" not in self._tokens[start - 1 : start]:
            start -= 1
        opening = next((t for t in self._tokens[start:] if _IS_NAME(t) or t[0] == "."), token)
        found = f"'{token}'" if token else "the end of the text"
        return PtxError(f"cannot read the PTX statement '{opening}' at {found}")
