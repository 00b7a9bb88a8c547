"""The toolkit's libraries: linker scripts that lead to ROCm's."""

from collections.abc import Iterator
from functools import cache

from hipify.buildfiles import names
from hipify.settings import Settings
from hipify.tables import load_tables
from hipify.tables.shipped import shipped_table
from hipify.toolchain import Toolchain
from hipify.toolkit.facts import fact


def library_files(toolchain: Toolchain) -> Iterator[tuple[str, str]]:
    """Each file's path in the toolkit, and its text. What this ROCm lacks is left out."""
    for row in shipped_table("build/libraries.yaml")["libraries"]:
        if not all(map(toolchain.has_library, row["link"])):
            continue
        script = _script(toolchain, row["link"])
        for name in set(row["cuda"]).difference(fact("only_targets")):
            if name in fact("only_static"):
                yield f"lib/lib{name}.a", script
            else:
                yield f"lib/lib{name}.so", script
                yield f"lib/lib{name}_static.a", script


def _script(toolchain: Toolchain, counterparts: list[str]) -> str:
    """Support headers call the runtime, and some call a second library too."""
    wanted = [*counterparts, *_companions(counterparts), *names.unmentioned_libraries(), "amdhip64"]
    found = filter(None, map(toolchain.find_library, dict.fromkeys(wanted)))
    paths = " ".join(f'"{toolchain.inside(path)}"' for path in found)
    builtins = "".join(f' "{path}"' for path in _builtins(toolchain))
    return f"/* hipify's stand-in */\nINPUT(AS_NEEDED({paths}){builtins})\n"


@cache
def _builtins(toolchain: Toolchain) -> list[str]:
    """clang's host code calls functions for half and bfloat16 that an older libgcc lacks."""
    asked = toolchain.run([toolchain.compiler, "--rtlib=compiler-rt", "-print-libgcc-file-name"])
    path = asked.stdout.strip()
    return [path] if toolchain.run(["test", "-f", path]).returncode == 0 else []


def _companions(counterparts: list[str]) -> Iterator[str]:
    for library in load_tables(Settings()).libraries.values():
        if library.link[:1] == counterparts[:1]:
            yield from library.link
