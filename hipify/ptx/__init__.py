"""Translating the text of an inline PTX statement into C++, from `mappings/ptx/`."""
