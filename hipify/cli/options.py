"""The options that every converting command takes. They override the settings file."""

import argparse
import os
from collections.abc import Sequence
from typing import Any

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath
from hipify.settings import Settings, architectures, load_settings
from hipify.settings.exclusion import anchored

_LISTS = (
    ("-I", "include_dirs", "DIR", "search DIR for headers"),
    ("-D", "defines", "NAME[=VALUE]", "assume that the build defines NAME"),
    ("--table", "tables", "FILE", "add or override mapping rows"),
    ("--profile", "profiles", "NAME", "use an optional table, such as PyTorch's"),
    ("--skip-library", "skip_libraries", "NAME", "leave a library unconverted"),
    ("--exclude", "exclude", "PATTERN", "leave matching files and folders unconverted"),
    ("--ignore", "ignore", "CODE", "do not report this diagnostic"),
)


def add_conversion_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("conversion")
    for flag, field, value, summary in _LISTS:
        group.add_argument(flag, dest=field, action="append", metavar=value, help=summary)
    group.add_argument(
        "-p", "--compile-commands", metavar="PATH", help="take each file's -I and -D from it"
    )
    group.add_argument(
        "--warp", choices=("cuda", "native"), help="32-lane warps (default), or the hardware's"
    )
    group.add_argument(
        "--rocm", metavar="VERSION", help="the oldest ROCm that the output must build on"
    )
    group.add_argument(
        "--convert-kernel-strings",
        action="store_const",
        const=True,
        help="convert CUDA source held in strings",
    )
    group.add_argument("--config", metavar="FILE", help="read the settings from FILE")
    group.add_argument(
        "--no-cache", dest="cache", action="store_const", const=False, help="ignore earlier results"
    )
    group.add_argument("-j", "--jobs", type=_count, metavar="N", help="use N cores (default: all)")


def conversion_words(arguments: argparse.Namespace) -> list[str]:
    """The options that were given and that shape the output, but for -p and --rocm."""
    words: list[str] = []
    for flag, field, _, _ in _LISTS:
        joint = "=" if flag.startswith("--") else ""
        words += (f"{flag}{joint}{value}" for value in getattr(arguments, field) or ())
    if arguments.warp:
        words.append(f"--warp={arguments.warp}")
    if arguments.convert_kernel_strings:
        words.append("--convert-kernel-strings")
    if arguments.config:
        words.append(f"--config={arguments.config}")
    return words


def add_dual_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--dual",
        action="store_const",
        const=True,
        help="keep one tree that builds for NVIDIA as before, and for AMD with USE_HIP",
    )


def add_tree_options(parser: argparse.ArgumentParser) -> None:
    add_dual_option(parser)
    parser.add_argument(
        "--arch", action="append", metavar="GFX", help="the GPU to name in build files"
    )
    add_configure_options(parser)


def add_configure_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the project's own build")
    group.add_argument(
        "--configure",
        action="store_true",
        help="take each file's flags and language from the build; this runs the project's code",
    )
    group.add_argument(
        "--build-from", metavar="DIR", help="the folder of the build file (default: the first PATH)"
    )
    add_build_options(group)


def add_build_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--build-system",
        choices=("cmake", "make", "meson", "python"),
        help="which to use, where the folder has several",
    )
    parser.add_argument(
        "--build-arg",
        action="append",
        default=[],
        metavar="ARG",
        help="pass this to cmake, meson, make or setup.py, as in --build-arg=-DTESTS=ON",
    )


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("expected a whole number, 1 or more")
    return int(text)


def settings_from(arguments: argparse.Namespace, paths: Sequence[StrPath]) -> Settings:
    """The settings file nearest to `paths`, with the flags on top. Lists add to the file's."""
    if arguments.config:
        from hipify.settings.file import read_settings

        settings = read_settings(arguments.config) or Settings()
    else:
        settings = load_settings(
            os.path.commonpath([os.path.abspath(path) for path in paths or "."])
        )
    changes: dict[str, Any] = {}
    for field, value in vars(arguments).items():
        if field not in Settings._fields or value is None:
            continue
        if field == "exclude":
            # A pattern may start at the converted folder, or at the working directory.
            value = [*value, *anchored(value, os.getcwd())]
        if field == "arch":
            value = architectures(value)
        elif isinstance(value, list):
            value = (*value, *getattr(settings, field))
        changes[field] = value
    settings = settings._replace(**changes)
    return _configured(arguments, paths, settings) if "configure" in arguments else settings


def _configured(
    arguments: argparse.Namespace, paths: Sequence[StrPath], settings: Settings
) -> Settings:
    if not arguments.configure:
        if arguments.build_from or arguments.build_system or arguments.build_arg:
            raise HipifyError("--build-from, --build-system and --build-arg go with --configure")
        return settings
    if arguments.compile_commands:
        raise HipifyError("--configure and -p both give each file's flags; choose one")
    from hipify.cli.installing import provide_pytorch
    from hipify.configure.project import Project
    from hipify.configure.settings import configured
    from hipify.toolchain import require_toolchain

    folder, output = arguments.build_from or paths[0], getattr(arguments, "output", None)
    project = Project.at(folder, arguments.build_system, arguments.build_arg, output)
    if project.needs_pytorch:
        provide_pytorch(require_toolchain())
    return configured(project, settings)
