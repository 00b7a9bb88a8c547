"""Translating the text of an inline PTX statement into C++, from `mappings/ptx/`."""

# What the names of a translation's variables start with, and where its functions are.
PREFIX = "ptx_"
NAMESPACE = "hipify::ptx::"
