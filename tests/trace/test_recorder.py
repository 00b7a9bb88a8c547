import gzip
import json
import shutil
import subprocess
import threading

import numpy as np
import pytest

from hipify.base.processes import Processes
from hipify.verify.record import recorder_for
from hipify.verify.trace.calls import Role, kernel_name, role_of
from hipify.verify.trace.file import TraceReader, TraceWriter
from hipify.verify.trace.image import BLOCK_SIZE, POISON, BlockStore, Image
from hipify.verify.trace.memory import Memory
from hipify.verify.trace.reference import Reference
from hipify.verify.trace.remote import ProgramGoneError, Remote
from hipify.verify.trace.steps import Kind, Step, StopError

PROGRAM = """__global__ void fill(int *) {}
int main() {
  int *values;
  cudaMalloc(&values, 44);
  void *arguments[] = {&values};
  cudaLaunchKernel(fill, 3, 5, arguments);
}"""


@pytest.mark.parametrize(
    ("cuda", "hip", "role"),
    [
        ("__cudaLaunchKernel_ptsz", "hipLaunchKernel_spt", Role.LAUNCH),
        ("cuLaunchKernel", "hipModuleLaunchKernel", Role.MODULE_LAUNCH),
        ("cudaLaunchKernelExC_ptsz", "hipDrvLaunchKernelEx", Role.CONFIGURED_LAUNCH),
        ("cuMemAlloc_v2", "hipMalloc", Role.ALLOCATE),
        ("cudaHostAlloc", "hipHostMalloc", Role.ALLOCATE_PINNED),
        ("cuMemcpyDtoH_v2", "hipMemcpyWithStream", Role.COPY),
        ("cublasSgemm_v2", "hipblasSgemm", Role.LIBRARY),
        ("cusolverDnSgetrf", "hipsolverDnSgetrf", Role.LIBRARY),
        ("ncclCommInitRank", "ncclCommInitAll", None),
        ("cusparseSpMV_bufferSize", "miopenSetTensorDescriptor", None),
    ],
)
def test_both_vendors_calls_have_one_role(cuda, hip, role):
    assert role_of(cuda) is role_of(hip) is role


def test_a_kernel_has_one_name_for_both_vendors():
    on_nvidia = "void (anonymous namespace)::ns::fill<float4>(float4*)"
    on_amd = on_nvidia.replace("float4", "HIP_vector_type<float, 4u> ")
    assert kernel_name(on_nvidia) == kernel_name(on_amd) == "ns::fill"


def test_a_trace_stops_growing_at_its_limit_and_stays_readable(tmp_path):
    memory, noise = Memory(None, BlockStore(tmp_path)), np.random.default_rng(1)
    allocation = memory.add(4096, 2 * BLOCK_SIZE, "values", is_fresh=False)
    with open(tmp_path / "trace", "wb") as file:
        writer = TraceWriter(file, memory, "a test", limit=1 << 20, compresses=True)
        with pytest.raises(StopError, match="1 MB"):
            for _ in range(10):
                blocks = (memory.store.put(noise.bytes(BLOCK_SIZE)) for _ in range(2))
                allocation.image = Image(2 * BLOCK_SIZE, tuple(blocks))
                writer.took(Step(Kind.LAUNCH, "fill"))
        writer.close(threads=1)
    assert len(list(TraceReader(tmp_path / "trace").steps())) in (2, 3)


def test_a_released_trace_opens_though_its_changes_span_blocks(tmp_path):
    size, start = 3 * BLOCK_SIZE + 10, 1024
    data = np.random.default_rng(1).bytes(size - start)
    records = [
        {"format": "hipify-trace", "version": 1, "origin": "NVIDIA GPU"},
        {"kind": "launch", "label": "fill", "shape": [1] * 6, "freed": []}
        | {"allocated": [[1, 4096, size, "values"]], "changes": [[1, start, size]]},
        {"complete": True, "threads": 1},
    ]
    header, step, end = (json.dumps(record).encode() + b"\n" for record in records)
    (tmp_path / "trace").write_bytes(gzip.compress(header + step + data + end))
    memory = Memory(None, BlockStore(tmp_path))
    allocation = memory.add(8192, size, "values", is_fresh=False)
    reference = Reference(TraceReader(tmp_path / "trace"), memory.store)
    assert reference.upcoming() == reference.play_step()
    reference.pair(memory)
    blocks = reference.partners[allocation].image.blocks
    assert b"".join(block.read() for block in blocks) == POISON[:start] + data


@pytest.mark.skipif(shutil.which("nvcc") is None, reason="needs nvcc, though no GPU")
def test_sees_the_calls_of_a_program_that_nvcc_built(tmp_path):
    source, program = tmp_path / "main.cu", tmp_path / "main"
    source.write_text(PROGRAM)
    subprocess.run(["nvcc", source, "-o", program], check=True)
    subprocess.run(
        ["nvcc", source, *recorder_for(program, Processes(1)), "-o", program], check=True
    )
    remote, seen = Remote(tmp_path / "trace"), {}

    def run():
        subprocess.run([program], env=remote.variables, timeout=60)
        remote.note_end()

    threading.Thread(target=run).start()
    with pytest.raises(ProgramGoneError):
        for call in remote.calls():
            seen[role_of(call.function)] = call.words
            if Role.REGISTER_KERNEL is role_of(call.function):
                assert remote.host_text(call.words[3]) == "_Z4fillPi"
    assert seen[Role.ALLOCATE][1] == 44
    assert (seen[Role.LAUNCH][1] % 2**32, seen[Role.LAUNCH][3] % 2**32) == (3, 5)
