"""What one file of a tree for both vendors asks of the generated headers."""

from typing import Any, NamedTuple, Self

# Their kernel code has names such as `warpSize` in HIP's meaning.
LIBRARIES_WITH_KERNELS = (
    "torch/",
    "ATen/",
    "c10/",
    "Eigen/",
    "unsupported/Eigen/",
    "Kokkos",
    "opencv2/cud",
    "opencv2/core/cuda",
)


class Alias(NamedTuple):
    """A macro that gives one of CUDA's names its meaning on AMD."""

    name: str
    # What follows the name in its `#define`: any parameters, and the replacement.
    rest: str
    is_device_code: bool


# One word for another, so that a member or a variable of that name survives the macro.
WARP_SIZE = Alias("warpSize", " hipify_warpSize", is_device_code=True)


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
    # The support header that a host compiler must read before the target.
    before: str | None = None


class FormerArm(NamedTuple):
    """Lines that had an AMD arm, which is masked now."""

    start: int
    end: int
    # Whether both arms were as hipify wrote them, apart from their formatting.
    is_untouched: bool


class Compat(NamedTuple):
    aliases: tuple[Alias, ...] = ()
    # CUDA's names that an AMD build sees here in another meaning, which a macro would spoil.
    other_names: tuple[str, ...] = ()
    shims: tuple[Shim, ...] = ()
    # Each with the library whose shims are to include it, or with "" if every file needs it.
    needs: tuple[tuple[str, Header], ...] = ()
    # For each former arm that was not untouched, its start with each text that would serve AMD.
    for_amd: tuple[tuple[int, str], ...] = ()
    # Whether `WARP_SIZE` stands for the built-in variable here, and not only for a namesake.
    reads_warp_size: bool = False
    meets_kernels: bool = False
    pastes_tokens: bool = False
    # If so, a host compiler takes the AMD arm only when its command defines the platform.
    has_arm_before_shims: bool = False

    @classmethod
    def from_plain(cls, lists: list[Any]) -> Self:
        aliases, other_names, shims, needs, for_amd, *flags = lists
        return cls(
            tuple(map(Alias._make, aliases)),
            tuple(other_names),
            tuple(
                Shim(name, library, target and Header(*target), before)
                for name, library, target, before in shims
            ),
            tuple((library, Header(*header)) for library, header in needs),
            tuple((start, text) for start, text in for_amd),
            *flags,
        )
