"""The list that a private toolchain keeps of its packages, and of where they came from."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically

# Under the prefix, so that a command inside the toolchain finds it too.
INVENTORY = "share/hipify/toolchain.json"
VERSION = 1

# A package's fields, by dpkg's names for them.
Record = dict[str, str]


@dataclass(frozen=True)
class Inventory:
    """`added` are the packages that the user asked for, and `gcc` is the default GCC's release."""

    suites: list[str]
    mirror: str | None = None
    gcc: str | None = None
    added: list[str] = field(default_factory=list)
    packages: dict[str, Record] = field(default_factory=dict)

    @classmethod
    def read(cls, prefix: Path) -> "Inventory | None":
        """None for a ROCm that is not private, and for a toolchain from before there were lists."""
        path = prefix / INVENTORY
        try:
            fields = json.loads(path.read_bytes())
            if fields.pop("version") > VERSION:
                raise HipifyError(f"{path} was written by a newer hipify; upgrade this one")
            return cls(**fields)
        except FileNotFoundError:
            return None
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise HipifyError(
                f"cannot read {path} ({error}); delete it and run `hipify toolchain install`"
            ) from None

    def write(self, prefix: Path) -> None:
        text = json.dumps({"version": VERSION, **asdict(self)}, indent=1)
        write_atomically(prefix / INVENTORY, text.encode(), durable=True)
