"""Deciding what becomes of macros that build CUDA names with `##`."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, partial

from hipify.syntax.macros import Paste, PasteSite, definition, invocations, paste_sites
from hipify.syntax.source import Source
from hipify.tables import Tables

_SHORTEST_PREFIX = 2
# Macros that call each other can double their pastes at every level.
_MOST_PER_MACRO = 32


def find_pastes(source: Source, tables: Tables, earlier: Iterable[Paste]) -> list[PasteSite]:
    """The file's pasting macros, given those that its headers define."""
    known: dict[str, list[Paste]] = {}
    for paste in sorted(earlier):
        known.setdefault(paste.macro, []).append(paste)
    sites = []
    decide = cache(partial(_decided, source, tables))
    for directive in source.directives:
        words = (
            source.tokens[directive.first + 3 : directive.stop]
            if directive.name == "define"
            else ()
        )
        if "##" in words or not known.keys().isdisjoint(words):
            macro = definition(source, directive)
            own = [
                site
                if site.prefix is None
                else site._replace(paste=decide(site.paste, source[site.prefix]))
                for site in paste_sites(source, macro, known)
            ]
            own = [site for site in dict.fromkeys(own) if _may_be_cudas(site.paste, tables)]
            if own:
                known[macro.name] = [site.paste for site in own][:_MOST_PER_MACRO]
            sites += own
    return sites


def _may_be_cudas(paste: Paste, tables: Tables) -> bool:
    prefix = paste.pattern.partition("{")[0]
    return not prefix or bool(tables.names_starting_with(prefix))


def _decided(source: Source, tables: Tables, paste: Paste, prefix: str) -> Paste:
    """Give the pattern the prefix that most of the CUDA names which fit it would take."""
    if len(prefix) < _SHORTEST_PREFIX:
        return paste
    built = {paste.pattern.format(*words) for _, _, words in invocations(source, paste)}
    if built and not any(map(tables.row, built)):
        return paste
    shape = re.compile(re.sub(r"\{\d+\}", r"\\w*", paste.pattern))
    votes: Counter[str] = Counter()
    for name in filter(shape.fullmatch, tables.names_starting_with(prefix)):
        row, rest = tables.row(name), name[len(prefix) :]
        if row and row.is_rename and row.to and row.to.endswith(rest) and row.to != rest:
            votes[row.to.removesuffix(rest)] += 1 + (len(tables.names) if name in built else 0)
    if not votes:
        return paste
    converted = votes.most_common(1)[0][0] + paste.pattern[len(prefix) :]
    return paste._replace(converted=converted)
