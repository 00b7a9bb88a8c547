"""After `struct` or `enum`, a type takes HIP's tag where its usual name is only a typedef.

struct cudaGraphicsResource *buffer;         struct _hipGraphicsResource *buffer;
cudaGraphicsResource *image;                 hipGraphicsResource *image;
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.tables.shipped import shipped_table

TAGS: dict[str, str] = shipped_table("behaviour/structs.yaml")["tags"]


@rule(words=TAGS)
def type_tag(unit: Unit) -> Iterator[Finding]:
    for first, last, row in unit.references_to(set(TAGS)):
        if unit.source[first - 1] in ("struct", "enum"):
            yield unit.replace(first, last, TAGS[row.name])
