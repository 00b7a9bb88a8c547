"""Rules for kernel code and nvcc's dialect of C++."""
