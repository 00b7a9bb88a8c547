"""What one file of a tree for both vendors asks of the generated headers."""

from typing import Any, NamedTuple, Self


class Alias(NamedTuple):
    """A macro that gives one of CUDA's names its meaning on AMD."""

    name: str
    # What follows the name in its `#define`: any parameters, and the replacement.
    rest: str
    is_device_code: bool


class Header(NamedTuple):
    """One of ROCm's headers, or of hipify's."""

    name: str
    is_support: bool
    # The macro that must be defined for a compiler to read the header, or "".
    condition: str = ""


class Shim(NamedTuple):
    """A header with CUDA's name. It has no target if ROCm has nothing like it."""

    name: str
    library: str
    target: Header | None


class FormerArm(NamedTuple):
    """Lines that had an AMD arm, which is masked now."""

    start: int
    end: int
    amd_digest: str


class Compat(NamedTuple):
    aliases: tuple[Alias, ...] = ()
    # CUDA's names that an AMD build sees here in another meaning, which a macro would spoil.
    other_names: tuple[str, ...] = ()
    shims: tuple[Shim, ...] = ()
    # Each with the library whose shims are to include it, or with "" if every file needs it.
    needs: tuple[tuple[str, Header], ...] = ()

    @classmethod
    def from_plain(cls, lists: list[list[Any]]) -> Self:
        aliases, other_names, shims, needs = lists
        return cls(
            tuple(map(Alias._make, aliases)),
            tuple(other_names),
            tuple(Shim(name, library, to and Header(*to)) for name, library, to in shims),
            tuple((library, Header(*header)) for library, header in needs),
        )
