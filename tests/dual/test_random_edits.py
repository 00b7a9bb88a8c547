"""Whatever is done to a converted tree: `check` fails, or it is as a new conversion would be."""

import random
import re
from itertools import count

import pytest
from helpers.dual_trees import converted_project

STATEMENTS = (
    "  n += {};\n",
    "  n += p.warpSize * {};\n",
    "  cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, {});\n",
    "  cudaSetDevice({});\n",
    "  CHECK(cudaSetDevice(p.warpSize +\n    {}));\n",
)
OPTIONS = ("A{0} = -O2\n", "A{0} = -arch=sm_80 -DN={0}\n", "A{0} = -lcublas -DN={0}\n")
SOURCE = """\
#include <cuda_runtime.h>
#define CHECK(call) (void)(call)
void f(const cudaDeviceProp &p, int n) {{
{}#if CUDART_VERSION >= 11000
{}#endif
}}
"""
MAKEFILE = "all: a.cu\n\tnvcc a.cu\n{}{}"


class File:
    """Its lines are told apart by their numbers, and each edit is made to both of its forms."""

    def __init__(self, name, frame, kinds, chooser):
        self.name, self.kinds, self.chooser, self.numbers = name, kinds, chooser, count(100)
        self.lines = [self.new_line() for _ in range(6)]
        self.cuda = frame.format("".join(self.lines[:3]), "".join(self.lines[3:]))

    def new_line(self):
        return self.chooser.choice(self.kinds).format(next(self.numbers))

    def edit(self, project):
        old, new = self.chooser.choice(self.lines), self.new_line()
        added = self.chooser.choice(
            [[new], [old, new], [new, old], [] if self.lines[1:] else [new]]
        )
        self.lines = [*(line for line in self.lines if line != old), *added]
        self.cuda = self.cuda.replace(old, "".join(added))
        # NVIDIA's arm is the later one.
        before, _, after = project[self.name].rpartition(old)
        project[self.name] = before + "".join(added) + after


def start(tmp_path, seed):
    chooser = random.Random(seed)
    files = [
        File("a.cu", SOURCE, STATEMENTS, chooser),
        File("Makefile", MAKEFILE, OPTIONS, chooser),
    ]
    return chooser, files, converted_project(tmp_path / "tree", {f.name: f.cuda for f in files})


SEEDS = [pytest.param(seed, marks=[pytest.mark.full] if seed > 1 else []) for seed in range(12)]


@pytest.mark.parametrize("seed", SEEDS)
def test_edits_for_nvidia(tmp_path, seed):
    chooser, files, project = start(tmp_path, seed)
    for step in range(6):
        for _ in range(chooser.randint(1, 3)):
            chooser.choice(files).edit(project)
        fresh = converted_project(tmp_path / str(step), {f.name: f.cuda for f in files}).files()
        assert project.check().status == int(project.files() != fresh)
        assert project.convert().status == 0
        assert project.files() == fresh


@pytest.mark.parametrize("seed", SEEDS)
def test_edits_for_both(tmp_path, seed):
    chooser, (source, _), project = start(tmp_path, seed)
    arm = re.compile(r"(?s)#ifdef [^\n]*\n(?P<amd>[^#]*)#else\n(?P<nvidia>[^#]*)#endif")
    # For each hand edit, the NVIDIA arm that it was made for.
    by_hand = {}
    for step in range(8):
        arms = [found for found in arm.finditer(project["a.cu"]) if "hand" not in found["amd"]]
        if arms and step % 3 == 0:
            found, text = chooser.choice(arms), project["a.cu"]
            by_hand[edit := f"  n -= {step}; // By hand.\n"] = found["nvidia"]
            project["a.cu"] = text[: found.end("amd")] + edit + text[found.end("amd") :]
        else:
            source.edit(project)
        codes = [code for _, _, code in project.convert().findings]
        now = {
            edit: found["nvidia"]
            for found in arm.finditer(project["a.cu"])
            for edit in by_hand
            if edit in found["amd"]
        }
        assert now.keys() == by_hand.keys()
        assert codes.count("HIP017") == sum(now[edit] != by_hand[edit] for edit in now)
        assert project.check().status == int(now != by_hand)
