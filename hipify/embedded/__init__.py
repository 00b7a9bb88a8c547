"""The CUDA that Python programs and notebooks hold: kernels in strings, and nvcc's options."""

from hipify.tables.shipped import shipped_table

PYTHON, NOTEBOOK, CYTHON = (".py",), (".ipynb",), (".pyx", ".pxd", ".pxi")


def is_program(path: str) -> bool:
    return path.endswith((*PYTHON, *NOTEBOOK, *CYTHON))


def may_use_cuda(data: bytes) -> bool:
    """Most files of a project do not, and cost no more than this."""
    return any(sign.encode() in data for sign in shipped_table("build/python.yaml")["signs"])
