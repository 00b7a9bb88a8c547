"""The names that PyTorch's converter gives to files, and hipify_torch's map of custom names."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.text import read_text

DEFAULT_CUSTOM_MAP = "custom_hipify_mappings.json"

_CONVERTED_IN_PLACE = ("torch/", "third_party/nvfuser/", "tools/autograd/templates/")


def get_hip_file_path(rel_filepath: str, is_pytorch_extension: bool = False) -> str:
    """Where the converted copy of a file goes. The path is relative to the project."""
    if not is_pytorch_extension and rel_filepath.startswith(_CONVERTED_IN_PLACE):
        return rel_filepath
    folder, name = os.path.split(rel_filepath)
    stem, suffix = os.path.splitext(name)
    new_folder, new_stem = _rename(folder), _rename(stem)
    new_suffix = ".hip" if suffix == ".cu" else suffix
    if new_folder == folder and not is_pytorch_extension:
        new_folder = os.path.join(folder, "hip")
    elif (new_folder, new_stem, new_suffix) == (folder, stem, suffix):
        new_stem += "_hip"
    return os.path.join(new_folder, new_stem + new_suffix)


def _rename(text: str) -> str:
    return text.replace("cuda", "hip").replace("CUDA", "HIP").replace("THC", "THH")


def read_custom_map(path: str) -> Callable[[str], str]:
    """Read `{"custom_map": {"from": "to"}}` as a function that replaces whole words."""
    if not path and not os.path.isfile(DEFAULT_CUSTOM_MAP):
        return str
    path = path or DEFAULT_CUSTOM_MAP
    try:
        names = json.loads(read_text(Path(path)))["custom_map"]
        if not all(old and isinstance(new, str) for old, new in names.items()):
            raise ValueError
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise HipifyError(f'{path}: expected {{"custom_map": {{"from": "to"}}}}') from error
    choices = map(_as_whole_words, sorted(names, key=len, reverse=True))
    pattern = re.compile("|".join(choices) or "(?!)")
    return lambda text: pattern.sub(lambda match: names[match[0]], text)


def _as_whole_words(text: str) -> str:
    start = r"\b" if re.match(r"\w", text) else ""
    end = r"\b" if re.match(r"\w", text[-1]) else ""
    return start + re.escape(text) + end
