"""`hipify-nvcc`: takes nvcc's arguments, converts on the fly and calls ROCm's compiler."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import PACKAGE
from hipify.base.version import __version__
from hipify.buildfiles.names import cuda_version
from hipify.diagnostics import Diagnostic
from hipify.toolkit.compiling import StepFailed
from hipify.toolkit.driver import Driver, launch

CMAKE_FOLDER = Path(PACKAGE, "cmake")
USAGE = """\
usage: hipify-nvcc [NVCC OPTIONS] FILE...
       hipify-nvcc --launch COMPILER [COMPILER OPTIONS] FILE
       hipify-nvcc --cmake-dir

Builds CUDA sources for AMD GPUs, as in `make NVCC=hipify-nvcc`. The sources stay as they are.

  --offload-arch=GFX  the GPU to build for; may be repeated. Otherwise HIPIFY_ARCH, the
                      setting `arch`, this machine's GPUs, or gfx90a
  --launch            run another compiler's command on the converted source
  --cmake-dir         print the folder to give CMake as hipify_DIR
"""


class Terminal:
    def run(self, command: Sequence[str]) -> None:
        if status := subprocess.run(command).returncode:
            raise StepFailed(status)

    def show(self, diagnostic: Diagnostic) -> None:
        print(diagnostic, file=sys.stderr)

    def warn(self, message: str) -> None:
        print(f"hipify-nvcc: warning: {message}", file=sys.stderr)

    def write(self, text: str) -> None:
        sys.stdout.write(text)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        if arguments[:1] == ["--launch"]:
            launch(arguments[1:], Terminal())
        elif arguments == ["--cmake-dir"]:
            print(CMAKE_FOLDER)
        elif {"--help", "-h"} & set(arguments):
            print(USAGE, end="")
        elif {"--version", "-V"} & set(arguments):
            # Makefiles look for CUDA's version after the word "release".
            release = cuda_version().rpartition(".")[0]
            print(f"hipify-nvcc {__version__}")
            print(f"Stands in for nvcc, release {release}, V{cuda_version()}")
        else:
            Driver(arguments, Terminal()).run()
    except StepFailed as failure:
        return failure.status if failure.status > 0 else 128 - failure.status
    except (HipifyError, OSError) as error:
        print(f"hipify-nvcc: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
