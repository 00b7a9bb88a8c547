"""Entry points shaped like those of nvcc, hipify-perl, hipify-clang and PyTorch."""
