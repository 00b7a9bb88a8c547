"""The names through which a header can matter to the files that include it."""

from hipify.syntax.scopes import CLASS_KEYS
from hipify.syntax.source import Source

# With one of these, a header changes the meaning of code that never names anything of it.
_UNNAMED_EFFECTS = frozenset({"operator", "##", "friend", "_Pragma"})
_PLAIN_DIRECTIVES = frozenset(
    {"include", "if", "ifdef", "ifndef", "elif", "else", "endif", "define"}
)
_NOT_NAMES = frozenset({"template", "extern", "const", "noexcept", "__attribute__", "typename"})


def declared_names(source: Source) -> set[str] | None:
    """It errs towards more. None if the header may have effects that no name leads to."""
    if not _UNNAMED_EFFECTS.isdisjoint(source.words):
        return None
    names, index = set(), 0
    while index < len(source.tokens):
        word, before, after = source[index], source[index - 1], source[index + 1]
        if directive := source.directive_at(index):
            if directive.name not in _PLAIN_DIRECTIVES and source[index + 2] != "once":
                return None
            if directive.name == "define":
                names.add(source[index + 2])
            index = directive.stop - 1
        elif word == "{" and source.scopes.opened_at(index).kind in ("function", "initializer"):
            index = max(index, source.brackets.partner(index))
        elif word == "(" and after not in ("*", "&"):
            if before.isupper() or source.scopes.statement_start(index) == index - 1:
                return None  # A macro may declare anything.
            index = max(index, source.brackets.partner(index))
        elif (word, after) == ("using", "namespace") or (word, after) == ("<", ">"):
            return None
        elif word.isidentifier() and (before != "namespace" or after == "="):
            is_type = after.isidentifier() or after in ("*", "&", "::")
            if not is_type or before in (*CLASS_KEYS, "enum"):
                names.add(word)
        index += 1
    return names - _NOT_NAMES
