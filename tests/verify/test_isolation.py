"""Nothing that a program does under `verify` reaches the user's files."""

import pytest
from helpers.verifying import verify_one, write_files

WRITER = r"""
#include <stdio.h>
#include <string.h>
static int overwrites(const char *path) {
  char text[8] = "";
  FILE *file = fopen(path, "r");
  if (!file || !fgets(text, sizeof text, file) || strcmp(text, "gold")) return -100;
  return (file = fopen(path, "w")) && fputs("new", file) >= 0 && !fclose(file);
}
int main(int count, char **paths) {
  int written = 0;
  while (--count) written += overwrites(paths[count]);
  printf("%d\n", written + !!fopen("../results/new.txt", "w") + !!fopen("/tmp/hipify-test", "w"));
  return 0;
}
"""
NEAR = ["../results/out.txt", ".state/s", "data/linked.txt", "absolute/linked.txt", "many/0"]


@pytest.fixture
def tree(tmp_path):
    names = ["results/out.txt", "app/.state/s", "shared/linked.txt"]
    names += [f"app/many/{number}" for number in range(2100)]
    write_files(tmp_path / "tree", {"app/main.c": WRITER, **dict.fromkeys(names, "gold")})
    (tmp_path / "tree/app/data").symlink_to("../shared")
    (tmp_path / "tree/app/absolute").symlink_to(tmp_path / "tree/shared")
    (tmp_path / "tree/loop").symlink_to("loop")
    return tmp_path / "tree"


def run_with(tree, paths, *options):
    (tree / "app/verify.yaml").write_text(f"version: 1\narguments: {' '.join(map(str, paths))}\n")
    entry = verify_one(tree / "app", *options)
    files = (path for path in tree.rglob("*") if path.is_file())
    assert {path.read_text() for path in files if path.stem not in ("main", "verify")} == {"gold"}
    return entry["stdout"]


def test_writes_nearby_succeed_on_copies(toolchain, tree):
    assert run_with(tree, NEAR[:3] + NEAR[4:]) == "6\n"
    assert run_with(tree, NEAR[3:4]) == "3\n"


def test_what_was_not_copied_can_be_read_and_not_written(toolchain, tree):
    assert run_with(tree, ["many/999", tree / "results/out.txt"]) == "2\n"


def test_a_kept_run_has_no_links_and_only_the_neighbours_that_it_wrote(toolchain, tree, tmp_path):
    run_with(tree, NEAR[:1], "--keep", tmp_path / "kept")
    kept = list((tmp_path / "kept").rglob("*"))
    assert not any(path.is_symlink() for path in kept)
    assert {path.name for path in kept if path.suffix == ".txt"} == {"out.txt", "new.txt"}
