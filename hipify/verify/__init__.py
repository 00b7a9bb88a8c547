"""Builds converted programs with ROCm and runs them."""
