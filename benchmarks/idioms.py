"""Counts the instructions that converted idioms execute, beside those of their hand ports.

python benchmarks/idioms.py
"""

from pathlib import Path

from hipify.perf.measuring import measure
from hipify.settings import load_settings
from hipify.toolchain import require_toolchain
from hipify.verify.discovery import find_programs
from hipify.verify.formats import aligned
from hipify.verify.verifier import Options

BY_HAND = "by_hand::"


def main() -> None:
    programs = find_programs([Path(__file__).with_suffix("")], load_settings)
    rows = [("Idiom", "GPU", "hipify", "By hand", "Ratio", "Scratch")]
    for profile in measure(programs, require_toolchain(), Options()):
        if profile.error or profile.not_run:
            raise SystemExit(profile.error or profile.not_run)
        kernels = {kernel.name.partition("(")[0]: kernel for kernel in profile.kernels}
        for name, kernel in sorted(kernels.items()):
            if kernel.resources and (twin := kernels.get(BY_HAND + name)):
                ours, theirs = kernel.counts.instructions, twin.counts.instructions
                figures = (f"{ours}", f"{theirs}", f"{ours / theirs:.2f}")
                rows.append(
                    (name, profile.architecture, *figures, f"{kernel.resources.scratch_bytes}")
                )
    print(aligned(rows))


if __name__ == "__main__":
    main()
