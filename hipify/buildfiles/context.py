"""What the conversion of a build file knows about the project around it."""

from typing import NamedTuple

from hipify.settings import Settings


class BuildContext(NamedTuple):
    renames_sources: bool
    """Whether `.cu` files become `.hip`. If not, the build must be told that they are HIP."""
    libraries: frozenset[str]
    """The mapping tables that the project's sources use."""
    settings: Settings
    renamed: frozenset[str] = frozenset()
    """The base names of the files that were renamed."""
    kept: frozenset[str] = frozenset()
    """The paths of the `.cu` files that were not."""
    folder: str = ""
    """Where the build file lies."""
