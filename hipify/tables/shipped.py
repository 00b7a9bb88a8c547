"""Where the built-in tables are, and reading those that have no rows of names."""

import os
from functools import cache
from typing import Any

from hipify.base.files import PACKAGE, read_bytes
from hipify.base.store import Store, digest, digest_of

# A wheel carries the tables inside the package; a checkout has them beside it.
_HOLDER = PACKAGE if os.path.isdir(f"{PACKAGE}/mappings") else os.path.dirname(PACKAGE)
MAPPINGS = os.path.join(_HOLDER, "mappings")
DECLARATIONS = os.path.join(MAPPINGS, "declarations")


@cache
def shipped_table(name: str, as_text: bool = False) -> Any:
    """A file in `mappings/` that is no table of names. With `as_text`, every scalar is a string."""
    data = read_bytes(f"{MAPPINGS}/{name}")
    store, slot, key = Store("tables"), digest_of(name), digest(data)
    table = store.get(slot, key)
    if table is None:
        import yaml

        table = yaml.load(data, yaml.BaseLoader) if as_text else yaml.safe_load(data)
        store.put(slot, key, table)
    return table
