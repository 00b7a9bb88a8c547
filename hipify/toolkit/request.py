"""Parts nvcc's arguments into what the driver does itself and what goes to the compiler."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.buildfiles.nvcc_command import read_options
from hipify.toolkit.command_line import expand_options_files

# Under `hipify run`, NVIDIA's nvcc takes this from the environment, does not know it, and stops.
NOT_FOR_NVIDIA = "--hipify-run-cannot-use-NVIDIAs-nvcc"

_RUNTIMES = {"static": ["-lcudart_static"], "shared": ["-lcudart"], "none": []}
_MODULE_SUFFIXES = ("fatbin", "cubin", "ptx")
_AMD_GPU = re.compile(r"(?:--offload-arch=|-arch=(?=gfx))(.+)")


class Request:
    def __init__(self, arguments: Sequence[str]) -> None:
        # What is left for `translate_command`.
        self.words = expand_options_files(_with_flags_of_environment(arguments))
        for use in read_options(self.words, for_nvcc=True):
            if use.option and use.option.value and use.words == (use.name,):
                raise HipifyError(f"{use.name} needs a value")
        self.is_verbose = self._take("-v", "--verbose") is not None
        self.is_dry_run = self._take("-dryrun", "--dryrun") is not None
        self.is_device_link = self._take("-dlink", "--device-link") is not None
        self.runs = self._take("-run", "--run") is not None
        self.run_arguments = (self._take("-run-args", "--run-args") or "").replace(",", " ").split()
        self.folder = Path(self._take("-odir", "--output-directory") or "")
        self.host_compiler = self._take("-ccbin", "--compiler-bindir") or ""
        self.runtime_libraries = self._take_runtime()
        self.architectures = self._take_architectures()
        # None of nvcc's intermediate files exists here.
        self._take("-keep", "--keep", "--save-temps")
        self._take_own_macros()

    @property
    def module_suffix(self) -> str | None:
        """If code for the GPU alone is asked for."""
        kinds = (word.lstrip("-") for word in self.words if word.startswith("-"))
        return next((kind for kind in kinds if kind in _MODULE_SUFFIXES), None)

    @property
    def debugs_host_only(self) -> bool:
        """nvcc's -g does not reach the kernels, as clang's does."""
        names = {use.name for use in read_options(self.words, for_nvcc=True)}
        return bool(names & {"-g", "--debug"}) and not names & {"-G", "--device-debug"}

    def _take(self, *spellings: str) -> str | None:
        """Removes each use of an option, and gives the last one's value."""
        uses = [use for use in read_options(self.words, for_nvcc=True) if use.name in spellings]
        for use in reversed(uses):
            del self.words[use.index : use.index + len(use.words)]
        return uses[-1].value if uses else None

    def _take_own_macros(self) -> None:
        """FindCUDA defines what nvcc defines anyway. Unconverted headers must not see it."""
        for use in reversed(list(read_options(self.words, for_nvcc=True))):
            macro = (use.value or "").partition("=")[0]
            if use.name in ("-D", "--define-macro") and macro in ("__CUDACC__", "__NVCC__"):
                del self.words[use.index : use.index + len(use.words)]

    def _take_runtime(self) -> list[str]:
        kind = self._take("-cudart", "--cudart") or "static"
        if kind not in _RUNTIMES:
            raise HipifyError(f"-cudart takes {', '.join(_RUNTIMES)}, not '{kind}'")
        return _RUNTIMES[kind]

    def _take_architectures(self) -> list[str]:
        while "--offload-arch" in self.words[:-1]:
            index = self.words.index("--offload-arch")
            self.words[index : index + 2] = ["=".join(self.words[index : index + 2])]
        named = [match[1] for match in map(_AMD_GPU.fullmatch, self.words) if match]
        self.words = [word for word in self.words if not _AMD_GPU.fullmatch(word)]
        return named


def _with_flags_of_environment(arguments: Sequence[str]) -> list[str]:
    try:
        first = shlex.split(os.environ.get("NVCC_PREPEND_FLAGS", ""))
        last = shlex.split(os.environ.get("NVCC_APPEND_FLAGS", ""))
    except ValueError as error:
        raise HipifyError(f"NVCC_PREPEND_FLAGS or NVCC_APPEND_FLAGS: {error}") from error
    return [word for word in (*first, *arguments, *last) if word != NOT_FOR_NVIDIA]
