"""`hipify-nvcc`: takes nvcc's arguments, converts on the fly and calls ROCm's compiler."""

import os
import sys
from collections.abc import Callable, Sequence

from hipify.base.errors import HipifyError
from hipify.base.files import PACKAGE
from hipify.diagnostics import Diagnostic
from hipify.toolkit.answers import architecture_names, version_text
from hipify.toolkit.steps import Console, StepFailed

USAGE = """\
usage: hipify-nvcc [NVCC OPTIONS] FILE...
       hipify-nvcc --launch COMPILER [COMPILER OPTIONS] FILE
       hipify-nvcc --cmake-dir

Builds CUDA sources for AMD GPUs, as in `make NVCC=hipify-nvcc`. The sources stay as they are.
Under `hipify run`, it is `nvcc`.

  --offload-arch=GFX  the GPU to build for; may be repeated. Otherwise HIPIFY_ARCH, the
                      setting `arch`, this machine's GPUs, or gfx90a
  --launch            run another compiler's command on the converted source
  --cmake-dir         print the folder to give CMake as hipify_DIR

Whichever of these -arch or -gencode names, the code is for the AMD GPU:
"""


class Terminal:
    def __init__(self, program: str) -> None:
        self._program = program

    def show(self, message: Diagnostic | str) -> None:
        print(message, file=sys.stderr)

    def warn(self, message: str) -> None:
        self.show(f"{self._program}: warning: {message}")

    def write(self, text: str) -> None:
        sys.stdout.write(text)

    def status_of(self, job: Callable[[Console], None]) -> int:
        try:
            job(self)
        except StepFailed as failure:
            return failure.status if failure.status > 0 else 128 - failure.status
        except (HipifyError, OSError) as error:
            self.show(f"{self._program}: error: {error}")
            return 2
        except KeyboardInterrupt:
            return 130
        return 0


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    return Terminal("hipify-nvcc").status_of(lambda console: _run(arguments, console))


def _run(arguments: list[str], console: Console) -> None:
    if arguments[:1] != ["--launch"] and (answer := _answer(arguments)):
        console.write(answer)
        return
    from hipify.toolkit.driver import Driver, launch

    if arguments[:1] == ["--launch"]:
        launch(arguments[1:], console)
    else:
        Driver(arguments, console).run()


def _answer(arguments: list[str]) -> str | None:
    """`-Xlinker --version` asks the linker, and not nvcc."""
    pairs = zip(["", *arguments], arguments, strict=False)
    own = {word for previous, word in pairs if not previous.startswith("-X")}
    if own & {"--version", "-V"}:
        return version_text()
    if own & {"--help", "-h"}:
        lists = (",".join(map(repr, architecture_names(kind))) for kind in ("compute", "sm"))
        return USAGE + "".join(f"{names}\n" for names in lists)
    if own & {"--list-gpu-arch", "-arch-ls"}:
        return "\n".join([*architecture_names("compute"), ""])
    if own & {"--list-gpu-code", "-code-ls"}:
        return "\n".join([*architecture_names("sm"), ""])
    return os.path.join(PACKAGE, "cmake\n") if arguments == ["--cmake-dir"] else None
