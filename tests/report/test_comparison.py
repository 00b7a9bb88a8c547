import random

import pytest
from helpers.converting import write_files

from hipify import Settings
from hipify.project.tree import convert_tree, find_input
from hipify.report.assessment import Tally, assess
from hipify.report.comparison import WINDOW_LINES, align, hunks, split_lines
from hipify.tables import load_tables


@pytest.mark.parametrize("seed", range(5))
def test_rows_hold_both_texts_in_order_across_windows(seed):
    generator = random.Random(seed)
    old = [f"line {generator.randrange(2000)}" for _ in range(3 * WINDOW_LINES)]
    new = list(old)
    for _ in range(40):
        at = generator.randrange(len(new))
        new[at : at + generator.randrange(3)] = ["new"] * generator.randrange(3)
    rows = list(align(old, new))
    assert [(row.old_number, row.old) for row in rows if row.old_number] == [*enumerate(old, 1)]
    assert [(row.new_number, row.new) for row in rows if row.new_number] == [*enumerate(new, 1)]
    assert sum(row.is_changed for row in rows) <= 80


def test_hunks_surround_changes_and_marked_lines():
    old = list(map(str, range(1, 31)))
    rows = list(align(old, ["changed" if line in ("2", "8") else line for line in old]))
    numbers = [[row.old_number for row in hunk] for hunk in hunks(rows, {29})]
    assert numbers == [list(range(1, 12)), list(range(26, 31))]


def test_lines_are_those_that_a_compiler_counts():
    assert split_lines("a\fb\r\nc\rd\n") == ["a\fb", "c", "d"]


def test_a_share_is_never_rounded_up_to_all():
    assert Tally(99_999, 0, 1).percent_automatic == 99.9


def test_each_line_faces_its_own_conversion_among_many_alike(tmp_path):
    operators = "".join(
        f"inline __host__ __device__ {kind} operator{symbol}({kind} a, {other} b)\n{{\n"
        "    return a;\n}\n"
        for kind in ("float2", "float3", "float4")
        for symbol in "+-*/"
        for other in (kind, "float")
    )
    write_files(tmp_path, {"math.cuh": f"#include <cuda_runtime.h>\n{operators}"})
    tree = convert_tree(find_input([tmp_path]), Settings())
    (file,) = assess(tree, load_tables(Settings())).files
    rows = [row for hunk in file.hunks for row in hunk][1:]
    assert any(not row.old_number for row in rows)
    assert [row for row in rows if not row.new.startswith(row.old)] == []
