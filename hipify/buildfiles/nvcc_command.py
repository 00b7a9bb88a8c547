"""Reads words as nvcc does: which are options, what their values are, and what they decide."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from hipify.buildfiles.nvcc_table import Option, nvcc_table

CUDA_STREAM_SWITCH = "CUDA_API_PER_THREAD_DEFAULT_STREAM"

_JOINED = re.compile(r"(-[IDULl]|-[Ot](?=\d+$))(.+)", re.DOTALL)
_NVIDIA_ARCHITECTURE = re.compile(r"\b(sm|compute|lto)_")
_WARNING_KINDS = re.compile(
    r"((all-warnings|reorder|deprecated-declarations|cross-execution-space-call"
    r"|default-stream-launch|missing-launch-bounds|ext-lambda-captures-this)(,|$))+"
)
# Other compilers' options whose value may look like an option of nvcc's.
_OPAQUE_VALUE = {"-o", "-MF", "-MT", "-Xarch_host", "-Xarch_device", "-Xclang", "-mllvm", "-Xhost"}


@dataclass(frozen=True)
class Use:
    """An option as it was written. `option` is None for one that nvcc does not know."""

    index: int
    words: tuple[str, ...]
    name: str
    value: str = ""
    option: Option | None = field(default=None, compare=False)

    @property
    def choice(self) -> str:
        """The value, where it is one of a few."""
        return {"1": "true", "0": "false"}.get(self.value, self.value.strip("\"'"))


def read_options(words: Sequence[str], for_nvcc: bool) -> Iterator[Use]:
    """Unless `for_nvcc`, an option that other programs have too counts as unknown."""
    index = 0
    while index < len(words):
        if not words[index].startswith("-"):
            index += 1
            continue
        use = _use_at(words, index)
        if use.option is not None and not _is_nvccs(use, use.option, for_nvcc):
            use = Use(index, (words[index],), words[index])
        if use.option is None and use.name in _OPAQUE_VALUE:
            index += 2
            continue
        yield use
        index += len(use.words)


def _use_at(words: Sequence[str], index: int) -> Use:
    word, options = words[index], nvcc_table().options
    name, equals, value = word.partition("=")
    if name not in options and (joined := _JOINED.fullmatch(word)):
        return Use(index, (word,), joined[1], joined[2], options[joined[1]])
    option = options.get(name)
    if option is None or (equals and not option.value):
        return Use(index, (word,), word)
    if option.value and not equals and index + 1 < len(words):
        return Use(index, (word, words[index + 1]), name, words[index + 1], option)
    return Use(index, (word,), name, value, option)


def _is_nvccs(use: Use, option: Option, for_nvcc: bool) -> bool:
    if use.name.endswith("-Werror"):
        # Only nvcc takes the kinds as a word of their own.
        return bool(_WARNING_KINDS.fullmatch(use.value)) and (for_nvcc or len(use.words) == 2)
    if use.name in ("-O", "-m"):
        return for_nvcc and use.value.isdigit()
    if use.name == "-D" and use.value.partition("=")[0] == CUDA_STREAM_SWITCH:
        return True
    if option.architecture and _NVIDIA_ARCHITECTURE.search(use.value):
        return True
    return for_nvcc or not option.generic


def settings_of(use: Use) -> dict[str, str]:
    """What this option sets or implies."""
    if use.option is None:
        return {}
    if use.option.sets:
        is_known = use.choice in nvcc_table().settings[use.option.sets]
        return {use.option.sets: use.choice} if is_known else {}
    return use.option.implies


def outcomes(uses: Sequence[Use], around: Iterable[Use]) -> dict[Use, list[str]]:
    """clang's options for the settings, each at the last of the `uses` that has a say in it.

    An option `around` may or may not be in the same command. It overrides what is implied, which
    errs towards exact arithmetic.
    """
    table = nvcc_table()
    values = {name: choices[0] for name, choices in table.settings.items()}
    for use in uses:
        if use.option and use.option.implies:
            values |= use.option.implies
    for use in around:
        if use.option and use.option.sets:
            values |= {
                name: value
                for name, value in settings_of(use).items()
                if value == table.settings[name][0]
            }
    for use in uses:
        if use.option and use.option.sets:
            values |= settings_of(use)

    found: dict[Use, list[str]] = {}
    written = set()
    for outcome in table.outcomes:
        deciding = [use for use in uses if outcome.when.keys() & settings_of(use).keys()]
        if deciding and outcome.when.items() <= values.items() and outcome.to not in written:
            found.setdefault(deciding[-1], []).extend(outcome.to.split())
            written.add(outcome.to)
    return found
