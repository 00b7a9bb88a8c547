"""Rules for CUDA's names, headers and macros."""
