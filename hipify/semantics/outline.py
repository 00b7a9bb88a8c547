"""A quick parse, for a file that names nothing of CUDA and has large headers.

Most of such a parse goes on the bodies of the headers' functions, and on the templates of the C++
library that these instantiate. An outline leaves both out. If it shows one of CUDA's types or
device code in the file after all, or if a rule follows a call into an emptied body, the file is
converted again with a whole parse.
"""

from collections.abc import Iterable

from hipify.semantics.file import File
from hipify.semantics.regions import COMPILER_MACROS

# With less, an outline saves too little to pay for its own precompiled header.
FEWEST_HEADER_BYTES = 200_000
_ALSO_WITHOUT_CUDA = frozenset({"half", *COMPILER_MACROS})


class OutlineTooThin(Exception):
    """The file needs a whole parse."""


def names_no_cuda(file: File) -> bool:
    return not file.facts.libraries and file.facts.mentions <= _ALSO_WITHOUT_CUDA


def suits_outline(file: File, parsed: Iterable[File]) -> bool:
    if not names_no_cuda(file):
        return False
    return sum(len(seen.source.text) for seen in parsed) >= FEWEST_HEADER_BYTES
