"""Which `#if` branches an AMD build compiles."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cached_property

from hipify.support import GUARD_PREFIX
from hipify.syntax.conditionals import Branch
from hipify.syntax.expressions import COMPARISONS, UNDEFINED, Macro, evaluate
from hipify.syntax.includes import find_includes
from hipify.syntax.languages import CUDA_SUFFIXES
from hipify.syntax.source import Source
from hipify.tables import PATTERN, Row, Tables

ARCHITECTURE = "__CUDA_ARCH__"
# The last before Hopper. The support header cuda_identity.h tells the running program the same.
CURRENT_ARCHITECTURE = 800
DEVICE_PASS = "__HIP_DEVICE_COMPILE__"
PLATFORM = "__HIP_PLATFORM_AMD__"
# What nvcc predefines, and what hipcc predefines in its place.
COMPILER_MACROS = {
    "__CUDACC__": "__HIPCC__",
    "__NVCC__": "__HIPCC__",
    "__CUDA__": "__HIP__",
    "__CUDACC_EXTENDED_LAMBDA__": "__HIPCC__",
    "__CUDACC_RELAXED_CONSTEXPR__": "__HIPCC__",
    "__CUDACC_RTC__": "__HIPCC_RTC__",
    "__CUDACC_RDC__": "__CLANG_RDC__",
}

_TRUE = Macro(True, 1)
_HIP_COMPILER = frozenset({"__HIPCC__", "__HIP__", DEVICE_PASS})
_NVIDIA_PLATFORM = frozenset({"__HIP_PLATFORM_NVIDIA__", "__HIP_PLATFORM_NVCC__"})
HIP_MACROS = _HIP_COMPILER | _NVIDIA_PLATFORM | {PLATFORM}
# Projects' own switches for an AMD build, which their build may or may not set.
_ROCM_SWITCH_SUFFIXES = ("USE_ROCM", "USE_HIP", "WITH_ROCM", "WITH_HIP", "__HIP_PLATFORM_HCC__")


class Region(IntEnum):
    """Where branches nest, the highest value applies."""

    LIVE = 0
    # Written for HIP already: CUDA's host names are converted, and kernel code is left alone.
    HIP = 1
    # Built only when the project's own ROCm switch is off: errors count as warnings.
    WITHOUT_ROCM = 2
    # Not built in this configuration, but perhaps in another: converted, with no diagnostics.
    UNUSED = 3
    # Never built: converted, with no diagnostics and no support headers.
    DEAD = 4
    # The NVIDIA side of code that already has an AMD side, or our own support code: untouched.
    UNTOUCHED = 5


class Regions:
    def __init__(
        self, source: Source, tables: Tables, defines: Mapping[str, Macro], suffix: str
    ) -> None:
        self._source = source
        self._tables = tables
        self._defines = defines
        self._is_cuda = suffix in CUDA_SUFFIXES
        self._base = Region.HIP if suffix == ".hip" else Region.LIVE
        guard = source.conditionals.include_guard
        if guard and source[guard.first + 2].startswith(GUARD_PREFIX):
            self._base = Region.UNTOUCHED
        self._own: dict[Branch, Region] = {}
        self.lowered: dict[Branch, Mapping[str, int]] = {}
        self._settled: dict[Branch, Region] = {}

    def at(self, index: int) -> Region:
        branch = self._source.conditionals.branch_at(index)
        unsettled = []
        while branch and branch not in self._settled:
            unsettled.append(branch)
            branch = branch.parent
        region = self._settled[branch] if branch else self._base
        for branch in reversed(unsettled):
            region = self._settled[branch] = max(region, self.of(branch))
        return region

    def of(self, branch: Branch) -> Region:
        """What the branch's own condition makes of it, whatever lies around it."""
        if branch not in self._own:
            self._own.update(zip(branch.chain, self._classify(branch.chain), strict=True))
        return self._own[branch]

    def words_of(self, chain: list[Branch]) -> set[str]:
        return {word for branch in chain for word in branch.condition(self._source)}

    def knows_hip(self, chain: list[Branch]) -> bool:
        """Whether the author has already said which branch HIP takes."""
        words = self.words_of(chain)
        return not words.isdisjoint(HIP_MACROS) or any(
            word.endswith(_ROCM_SWITCH_SUFFIXES) and word in self._defines for word in words
        )

    def versions(self, words: Iterable[str], chain: list[Branch] | None = None) -> dict[str, int]:
        """The values that converted code sees for the version macros among `words`."""
        values = {}
        for word in words:
            if word == ARCHITECTURE:
                values[word] = CURRENT_ARCHITECTURE
            elif (row := self._tables.row(word)) and row.kind == "versions" and row.to:
                values[word] = int(row.to)
        return values | dict(self.lowered.get(chain[0], {}) if chain else {})

    def lower(self, chain: list[Branch], versions: Mapping[str, int]) -> None:
        """Have a chain see an older CUDA."""
        self.lowered[chain[0]] = versions
        self._own.update(zip(chain, self._classify(chain), strict=True))
        self._settled.clear()

    def taken_on_device(self, chain: list[Branch], versions: Mapping[str, int]) -> list[Branch]:
        reached = self._reached(chain, self._cuda_macros(self.words_of(chain), versions)[1:])
        return [branch for branch, is_reached in zip(chain, reached, strict=True) if is_reached]

    def is_reached(self, branch: Branch, macros: dict[str, Macro]) -> bool:
        return self._reached(branch.chain, [macros])[branch.chain.index(branch)]

    def _classify(self, chain: list[Branch]) -> list[Region]:
        words = self.words_of(chain)
        if len(chain) == 1 and self._opens_support_header(chain[0]):
            return [Region.UNTOUCHED]
        versions = self.versions(words, chain)
        cuda = self._cuda_macros(words, versions)
        switches = [word for word in words if word.endswith(_ROCM_SWITCH_SUFFIXES)]
        knows_hip = self.knows_hip(chain)
        hip = self._hip_macros(versions) if knows_hip else cuda
        on_amd = self._reached(chain, hip, self._defined(switches))
        if not (knows_hip or switches or words & self._defines.keys()):
            return [Region.LIVE if is_reached else Region.DEAD for is_reached in on_amd]
        on_nvidia = self._reached(chain, cuda, dict.fromkeys([*switches, *HIP_MACROS], UNDEFINED))
        with_switches = self._reached(chain, hip, dict.fromkeys(switches, _TRUE))
        with_defines = self._reached(chain, hip, self._defines)
        # A host compiler, which sets no HIP macro, may build a file that is not CUDA source.
        elsewhere = self._reached(chain, [hip[0] | dict.fromkeys(_HIP_COMPILER, UNDEFINED)])
        is_certain = self._is_cuda or self._base is Region.HIP or words.isdisjoint(_HIP_COMPILER)
        regions = []
        for amd, nvidia, switched, defined, host in zip(
            on_amd, on_nvidia, with_switches, with_defines, elsewhere, strict=True
        ):
            if not amd:
                unreached = Region.UNUSED if host and not is_certain else Region.UNTOUCHED
                regions.append(unreached if knows_hip else Region.DEAD)
            elif not defined:
                regions.append(Region.UNUSED)
            elif not nvidia:
                regions.append(Region.HIP)
            else:
                regions.append(Region.LIVE if switched else Region.WITHOUT_ROCM)
        return regions

    def _opens_support_header(self, branch: Branch) -> bool:
        name = self._source[branch.directive.first + 2]
        definition = self._source.tokens[branch.body.start : branch.body.start + 3]
        return name.startswith(GUARD_PREFIX) and definition == ["#", "define", name]

    def _defined(self, words: list[str]) -> dict[str, Macro]:
        return {word: self._defines[word] for word in words if word in self._defines}

    def _cuda_macros(self, words: set[str], versions: Mapping[str, int]) -> list[dict[str, Macro]]:
        """The macros of the host pass and of the device pass, as converted code sees them."""
        device = {
            name: Macro(value > 0 or self._tables.row(name) is not None, value)
            for name, value in versions.items()
        }
        for word in words:
            row = self._tables.row(word)
            # What only fits a pattern, such as NVML_FOUND, may be the project's own switch.
            if row and row.unsupported and row.kind != PATTERN:
                device[word] = UNDEFINED
            elif row and row.kind == "versions" and self._may_be_absent(row):
                del device[word]
        if self._is_cuda:
            device |= dict.fromkeys(("__CUDACC__", "__NVCC__"), _TRUE)
        return [device | {ARCHITECTURE: UNDEFINED}, device]

    def _may_be_absent(self, version: Row) -> bool:
        """A file that never compares a library's version is asking whether it has the library."""
        source = self._source
        is_compared = any(source[index + 1] in COMPARISONS for index in source.find(version.name))
        return not is_compared and not self._tables.libraries[version.library].implicit

    def _hip_macros(self, versions: Mapping[str, int]) -> list[dict[str, Macro]]:
        absent = [*versions, *COMPILER_MACROS, *_NVIDIA_PLATFORM]
        device = dict.fromkeys(absent, UNDEFINED) | dict.fromkeys([*_HIP_COMPILER, PLATFORM], _TRUE)
        return [device | {DEVICE_PASS: UNDEFINED}, device]

    def _condition(self, branch: Branch) -> list[str]:
        """With `__has_include` answered for headers that ROCm has no counterpart of."""
        words = branch.condition(self._source)
        if "__has_include" in words:
            start = branch.directive.operands.start
            for first, last in reversed(self.absent_headers):
                if first in branch.directive.operands:
                    words[first - start : last - start + 1] = ["0"]
        return words

    @cached_property
    def absent_headers(self) -> list[tuple[int, int]]:
        """The first and last token of each `__has_include` that must fail."""
        tests = (include for include in find_includes(self._source, {}) if include.is_test)
        rows = ((test, self._tables.header(test.name)) for test in tests if not test.is_quoted)
        return [(test.first - 2, test.last + 1) for test, row in rows if row and row.unsupported]

    def _reached(
        self,
        chain: list[Branch],
        passes: list[dict[str, Macro]],
        further: Mapping[str, Macro] | None = None,
    ) -> list[bool]:
        """For each branch, whether some pass may compile it."""
        reached = [False] * len(chain)
        for macros in passes:
            macros = {**macros, **further} if further else macros
            for number, branch in enumerate(chain):
                value = evaluate(self._condition(branch), macros)
                reached[number] |= value != 0
                if value:
                    break
        return reached
