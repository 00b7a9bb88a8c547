"""The lines of the user's sources that a result names."""

import re
from collections.abc import Collection
from pathlib import Path

from hipify.verify.build_errors import is_build_error
from hipify.verify.results import Location, Result


def locations_in(result: Result, files: Collection[Path]) -> tuple[Location, ...]:
    """The main one comes first. Compilers and the device give places only within their texts."""
    texts = [result.detail]
    if comparison := result.comparison:
        if comparison.difference:
            texts.insert(0, comparison.difference.writer_location)
        texts += [finding.location for finding in comparison.undecided]
    text = "\n".join(texts)
    mentions = [
        (found.start(), Location(path, int(found[1])))
        for path in files
        if str(path) in text
        for found in re.finditer(rf"(?<![\w./-]){re.escape(str(path))}:(\d+)", text)
    ]
    named = [location for _, location in sorted(mentions)]
    if first := next(filter(is_build_error, result.diagnostics), None):
        named.insert(0, Location(Path(first.file), first.line))
    return tuple(dict.fromkeys(named))
