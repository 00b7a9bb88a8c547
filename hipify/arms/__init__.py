"""The AMD arms of a tree for both vendors, in sources and in build files.

A converter never sees an arm that hipify wrote. It is given the file without them, and writes each
anew with `NEW_MARK` in a comment. So an AMD arm is always a function of its NVIDIA arm. The digests
in the mark tell whether a person has edited it, and then it stays.
"""

from hipify.arms.file import Arms
from hipify.arms.marks import NEW_MARK

__all__ = ["NEW_MARK", "Arms"]
