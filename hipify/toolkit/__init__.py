"""Builds CUDA sources for AMD GPUs without leaving converted files in the project."""
