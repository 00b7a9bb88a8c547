"""Whatever fault is planted in a kernel, the run fails, and the comparer names that launch."""

import random
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest
from helpers.converting import FIXTURES

from hipify.settings import load_settings
from hipify.verify.discovery import find_programs
from hipify.verify.formats import as_text
from hipify.verify.trace.plan import Plan
from hipify.verify.verifier import Options, verify

HERE = Path(__file__).parent
FILLS = ("zeros", "sentinels", "results")
QUICK = {
    HERE / "solver": 18,
    FIXTURES / "kernels/pipeline_stages": 3,
    FIXTURES / "kernels/half_bfloat16": 3,
}
FULL = {
    HERE / "solver": 56,
    **{
        FIXTURES / name: 9
        for name in (
            "kernels/barrier_arrive_wait",
            "kernels/coop_groups_reduce",
            "kernels/device_intrinsics",
            "kernels/directed_rounding",
            "kernels/half_bfloat16",
            "kernels/half_rounding",
            "kernels/pipeline_stages",
            "kernels/user_vector_operators",
            "kernels/warp_shuffle_reduce",
            "launch/launch_in_macro",
            "matrix/ldmatrix_mma",
            "matrix/wmma_gemm",
            "rules/inline_ptx",
            "rules/own_overload",
            "textures/mixed_handles",
            "textures/texture_filtering",
        )
    },
}


@pytest.fixture(scope="module")
def planter(toolchain, tmp_path_factory):
    library = tmp_path_factory.mktemp("planter") / "plant_fault.so"
    built = toolchain.run(["gcc", "-shared", "-fPIC", HERE / "plant_fault.c", "-o", library])
    assert built.returncode == 0, built.stderr
    return library


@pytest.mark.parametrize(
    ("folder", "count"),
    [pytest.param(*case, id=case[0].name) for case in QUICK.items()]
    + [
        pytest.param(*case, id=f"{case[0].name}-full", marks=pytest.mark.full)
        for case in FULL.items()
    ],
)
def test_each_planted_fault_fails(toolchain, planter, tmp_path, folder, count):
    [program] = find_programs([folder], load_settings)
    chance = random.Random(f"{folder.name} {count}")

    def run(plan, **variables):
        manifest = replace(program.manifest, environment={"LD_PRELOAD": str(planter), **variables})
        options = Options(device="software", architectures=("gfx1100",), jobs=1, plan=plan)
        [result] = verify([replace(program, manifest=manifest)], toolchain, options)
        return result

    launches = {}
    for fill in FILLS:
        survey = run(Plan(save=tmp_path / fill), FILL=fill)
        assert survey.verdict == "passed", as_text([survey], str(toolchain))
        launches[fill] = defaultdict(list)
        for fault, launch in re.findall(r"(?m)^([a-z ]+): (\d+)$", survey.log):
            launches[fill][fault].append(launch)

    missed = []
    for number in range(count):
        fill = FILLS[number // 3 % 3] if count > 3 else chance.choice(FILLS)
        faults = sorted(launches[fill])
        fault = faults[number % len(faults)]
        launch, seed = chance.choice(launches[fill][fault]), str(chance.randrange(1 << 30))
        plan = Plan(against=tmp_path / fill)
        result = run(plan, FILL=fill, FAULT=fault, FAULT_LAUNCH=launch, FAULT_SEED=seed)
        # A value that cancellation leaves without a right digit fails only by the fixture's check.
        findings = filter(None, [result.comparison.difference, *result.comparison.undecided])
        if result.acceptable or int(launch) not in (finding.launch for finding in findings):
            missed.append(f"{fault} in launch {launch}, among {fill}, seed {seed}: {result.detail}")
    assert not missed, "\n".join(missed)
