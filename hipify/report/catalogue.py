"""Every diagnostic code, gathered from the modules that declare them."""

from importlib import import_module
from pathlib import Path

from hipify.base.files import PACKAGE
from hipify.diagnostics import Code


def all_codes() -> dict[str, Code]:
    package = Path(PACKAGE)
    codes: dict[str, Code] = {}
    for path in package.rglob("*.py"):
        if b" = Code(" in path.read_bytes():
            parts = path.relative_to(package.parent).with_suffix("").parts
            module = import_module(".".join(parts).removesuffix(".__init__"))
            for value in vars(module).values():
                if isinstance(value, Code) and codes.setdefault(value.id, value) != value:
                    raise AssertionError(f"{value.id} is declared twice")
    return dict(sorted(codes.items()))
