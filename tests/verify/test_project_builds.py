"""Where `verify --project` builds, what it reuses, and what the build can see."""

import json
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers.verifying import hipify, verify_all, write_files

pytestmark = pytest.mark.usefixtures("toolchain")

# No rule knows of a header. The program prints a number, and when each part was compiled.
MAKEFILE = """\
app: main.o $(patsubst %.c,%.o,$(wildcard parts/*.c))
\tcc $^ -o $@
%.o: %.c
\t$(CC) -Inear -Ifar $(FLAGS) -c $< -o $@
check: app
\ttest ! -e ran && touch ran && ./app
"""
FILES = {
    "Makefile": MAKEFILE,
    "main.c": (
        "#include <stdio.h>\n#include <value.h>\nextern const char *compiled;\n"
        'int main(void) { printf("%d %s", VALUE, compiled); }\n'
    ),
    "far/value.h": "#ifndef VALUE\n#define VALUE 1\n#endif\n",
    "near/other.h": "",
    "parts/part.c": "const char *compiled = __TIME__;\n",
}


def run(folder, *options, epoch=0):
    clock = {"SOURCE_DATE_EPOCH": str(epoch)}
    rows = verify_all(folder, "--project", "--arch=gfx942", *options, variables=clock)
    return rows[-1]["stdout"].split("\n")[-1] if rows[-1]["outcome"] == "passed" else rows[-1]


@pytest.mark.parametrize("options", ["", pytest.param("FLAGS=-MMD", marks=pytest.mark.full)])
def test_only_what_a_change_can_affect_is_compiled_again(tmp_path, options):
    options = [f"--build-arg={options}"] if options else []
    assert run(write_files(tmp_path, FILES), *options, epoch=1) == "1 00:00:01"
    write_files(tmp_path, {"far/value.h": "#define VALUE 2\n"})
    assert run(tmp_path, *options, epoch=2) == "2 00:00:01"
    write_files(tmp_path, {"near/value.h": "#define VALUE 3\n"})
    assert run(tmp_path, *options, epoch=3) == "3 00:00:01"
    assert run(tmp_path, *options, "--no-cache", epoch=4) == "3 00:00:04"
    (tmp_path / "parts/part.c").unlink()
    assert run(tmp_path, *options)["stage"] == "link"


def test_two_runs_at_once_each_get_their_own_arguments(tmp_path):
    write_files(tmp_path, FILES)
    with ThreadPoolExecutor() as pool:
        said = pool.map(lambda value: run(tmp_path, f"--build-arg=FLAGS=-DVALUE={value}"), "56")
    assert [text.split()[0] for text in said] == ["5", "6"]


def test_a_header_that_only_kernels_read_counts_too(toolchain, tmp_path):
    compiler = f"{toolchain.compiler} -x hip --offload-arch=gfx942 -nogpulib -nogpuinc"
    files = {
        "Makefile": f"all:\n\t{compiler} -MD -c a.hip\n",
        "a.hip": '#ifdef __HIP_DEVICE_COMPILE__\n#include "device.h"\n#endif\n',
    }
    for text, outcome in (("", "passed"), ("#error changed", "failed")):
        write_files(tmp_path, files | {"device.h": text})
        [row] = verify_all(tmp_path, "--project", "--stage=build")
        assert row["outcome"] == outcome


def test_the_build_sees_its_neighbours_converted_and_its_repository(tmp_path):
    makefile = (
        "include ../../rules.mk\n../bin/app: main.c\n\t$(MAKE) -C ../lib\n\tgit tag built\n"
        "\tcc $(FLAGS) -DTAG='\"$(shell git describe --tags)\"' $< ../lib/part.o -o $@\n"
        "check:\n\t../bin/app\n"
    )
    files = {
        "rules.mk": "FLAGS = -I../../Common -I/usr/local/cuda/include\n",
        "Common/helper.h": "#include <cuda_runtime_api.h>\nstatic cudaError_t status;\n",
        "all/lib/Makefile": "part.o:\n",
        "all/lib/part.c": "int part = 4;\n",
        "all/bin/.keep": "",
        "all/notes": "read",
        "all/app/Makefile": makefile,
        "all/app/verify.yaml": "version: 1\nmust_launch: false\n",
        "all/app/main.c": (
            "#include <stdio.h>\n#include <helper.h>\nextern int part;\n"
            'int main(void) { printf("%s %d %c", TAG, part, getc(fopen("../notes", "r"))); }\n'
        ),
    }
    write_files(tmp_path, files)
    commit = "git -c user.name=a -c user.email=a@example.org commit -qm first"
    subprocess.run(f"git init -q && git add . && {commit} && git tag v1", shell=True, cwd=tmp_path)
    kept = tmp_path.with_name(f"{tmp_path.name}-kept")
    options = ("--project", "--arch=gfx942", "--format=json", "--keep", kept)
    done = hipify("verify", "all/app", *options, cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert json.loads(done.stdout)["programs"][1]["stdout"].endswith("v1 4 r")
    said = subprocess.check_output("git status --short && git tag", shell=True, cwd=tmp_path)
    assert said == b"v1\n"
    assert not any(path.is_symlink() for path in kept.rglob("*"))

    _, *words = shlex.split(done.stderr.partition("conversion: ")[2])
    assert hipify(*words, cwd=tmp_path).returncode == 0
    copy = kept / "app-1/tree" / tmp_path.relative_to("/")
    assert (tmp_path / "app-hip/rules.mk").read_text() == (copy / "rules.mk").read_text()
    assert "hipError_t" in (tmp_path / "app-hip/Common/helper.h").read_text()


def test_a_path_into_the_project_leads_to_the_converted_copy(tmp_path):
    header = "#include <cuda_runtime_api.h>\nstatic cudaError_t {};\n"
    files = {
        "Makefile": 'app:\n\tcc -D__HIP_PLATFORM_AMD__ "-I$(ROOT)/a" $(FLAGS) -c main.c\n',
        "main.c": "#include <a.h>\n#include <b.h>\n",
        "a/a.h": header.format("a"),
        "b/b.h": header.format("b"),
    }
    project = write_files(tmp_path / "my project", files)
    options = ("--project", "--stage=build", f"--build-arg=FLAGS=-I/usr/include '-I{project}/b'")
    [row] = verify_all(project, *options, variables={"ROOT": str(project)})
    assert row["outcome"] == "passed"
