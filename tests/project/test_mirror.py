from pathlib import Path

import pytest
from helpers.converting import write_files

from hipify import Settings
from hipify.project.batch import Batch
from hipify.project.mirror import mirror, mirrored


def test_lines_keep_their_numbers(tmp_path):
    source = "#ifdef A\n#include <cuda.h>\n#include <cuda.h>\n#endif\nint line5;\n"
    write_files(tmp_path, {'say "hi".cu': source})
    (file,) = mirror([tmp_path / 'say "hi".cu'], tmp_path / "mirror", Settings())
    marker = f'#line 5 "{tmp_path}/say \\042hi\\042.cu"'
    assert Path(file.output).read_text().splitlines()[-2:] == [marker, "int line5;"]


def test_the_copy_of_a_deleted_header_hides_no_other(tmp_path):
    write_files(tmp_path, {"a.cu": '#include "v.h"\n', "v.h": "int old;", "inc/v.h": "int new;"})
    settings = Settings(include_dirs=[tmp_path / "inc"])
    copy = mirrored(tmp_path / "v.h", tmp_path / "mirror")
    mirror([tmp_path / "a.cu"], tmp_path / "mirror", settings)
    assert copy.exists()
    (tmp_path / "v.h").unlink()
    mirror([tmp_path / "a.cu"], tmp_path / "mirror", settings)
    assert not copy.exists()


def test_a_header_is_converted_once_for_sources_that_ask_the_same_of_it(tmp_path, monkeypatch):
    unit = '#include "shared.h"\nvoid f() { cudaFree(0); }\n'
    files = {"a.cu": unit, "b.cu": unit, "shared.h": "inline void g() { cudaDeviceReset(); }\n"}
    write_files(tmp_path, files | {"own.cu": f"#define cudaDeviceReset()\n{unit}"})
    converted, convert = [], Batch._convert

    def counting(batch, jobs):
        converted.extend(Path(job.path).name for job in jobs)
        return convert(batch, jobs)

    def header_for(name):
        return Path(mirror([tmp_path / name], tmp_path / f"{name}.d", Settings())[1].output)

    monkeypatch.setattr(Batch, "_convert", counting)
    assert "hipDeviceReset" in header_for("a.cu").read_text()
    assert "hipDeviceReset" in header_for("b.cu").read_text()
    assert converted == ["a.cu", "shared.h", "b.cu"]
    header_for("own.cu")
    assert converted[3:] == ["own.cu", "shared.h"]

    (tmp_path / "shared.h").write_text("inline void g() { cudaDeviceSynchronize(); }\n")
    assert "hipDeviceSynchronize" in header_for("b.cu").read_text()


def test_a_header_learns_what_its_includers_have_in_common(tmp_path, monkeypatch):
    def unit(*types):
        variables = "".join(f"{name} of_{name};\n" for name in types)
        return f'#include <cuda_runtime.h>\n#include "shared.h"\n{variables}'

    units = {
        "a.cu": unit("cudaStream_t", "cudaEvent_t"),
        "b.cu": unit("cudaStream_t", "cudaError_t"),
        "c.cu": unit("cudaStream_t", "cudaGraph_t"),
    }
    write_files(tmp_path, units | {"shared.h": "inline void g() { cudaDeviceReset(); }\n"})
    converted, convert = [], Batch._convert

    def counting(batch, jobs):
        converted.extend(Path(job.path).name for job in jobs)
        return convert(batch, jobs)

    monkeypatch.setattr(Batch, "_convert", counting)
    for name in (*units, *units):
        mirror([tmp_path / name], tmp_path / f"{name}.d", Settings())
    assert converted == ["a.cu", "shared.h", "b.cu", "shared.h", "c.cu"]


def test_a_shared_header_follows_an_alias_that_its_includer_gains(tmp_path):
    header = "#define CLUSTER() cg::this_cluster()\n"
    unit = '#include <cooperative_groups.h>\n{}\n#include "shared.h"\n'
    alias = "namespace cg = cooperative_groups;"
    files = {"shared.h": header, "a.cu": unit.format(""), "b.cu": unit.format(f"{alias} dim3 d;")}
    write_files(tmp_path, files)

    def codes_in_header(name):
        shared = mirror([tmp_path / name], tmp_path / f"{name}.d", Settings())[1]
        return [diagnostic.code for diagnostic in shared.diagnostics]

    with_alias = codes_in_header("b.cu")
    assert with_alias and codes_in_header("a.cu") == []
    (tmp_path / "a.cu").write_text(unit.format(alias))
    assert codes_in_header("a.cu") == with_alias


SWITCHED_HEADER = {
    "scheme.h": """template <int N> struct Scheme;
#ifdef WITH_KERNELS
#define STEPS_ON_DEVICE
#include "members.h"
#endif
#include "steps.h"
""",
    "members.h": "template <int> struct Scheme { template <int> __device__ void next(int); };\n",
    "steps.h": """#ifdef STEPS_ON_DEVICE
template <int N> __global__ void step(Scheme<N> *scheme) { scheme->next<N>(N); }
#endif
""",
    "a.cu": '#include "more.h"\n#include "scheme.h"\n',
    "b.cu": '#define WITH_KERNELS\n#include "scheme.h"\n',
    "more.h": "int more();\n",
}


@pytest.mark.parametrize("compiles", [[["a.cu"], ["b.cu"]], [["a.cu", "b.cu"]]])
def test_a_header_is_converted_as_the_source_that_switches_it_on_sees_it(tmp_path, compiles):
    write_files(tmp_path, SWITCHED_HEADER)
    for names in compiles:
        mirror([tmp_path / name for name in names], tmp_path / "mirror", Settings())
    assert "->template next" in mirrored(tmp_path / "steps.h", tmp_path / "mirror").read_text()
