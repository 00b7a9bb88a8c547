from helpers.converting import convert_project

HEADER = """
    #include <cuda_runtime.h>
    inline void report() {
    #ifdef WITH_PROFILER
        cudaGetExportTable(0, 0);
    #endif
    }
    #ifdef WITH_PROFILER
    inline void finish() {
        cudaGetExportTable(0, 0);
    }
    #endif
"""


def test_a_function_stays_if_only_an_optional_part_of_it_cannot_be_ported(tmp_path):
    texts, _ = convert_project(tmp_path, {"tools.h": HEADER, "main.cu": '#include "tools.h"\n'})
    assert "HIPIFY_UNAVAILABLE(report" not in texts["tools.h"]
    assert "HIPIFY_UNAVAILABLE(finish" in texts["tools.h"]
