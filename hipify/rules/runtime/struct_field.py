"""A field that HIP spells differently is renamed, and one that HIP lacks is an error.

    properties.requestedHandleTypes = type;      properties.requestedHandleType = type;

A member of the program's own types stays as it is, whatever its name. One whose struct is unknown,
or that a template or a macro uses for both kinds of struct, is reported.
"""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import on_nodes, rule
from hipify.rules.editing import replace, report, sure_fix
from hipify.rules.findings import Finding
from hipify.rules.questions import is_left_open, origin_of_member, uses_of
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.file import FOR_NVCC
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.tables.shipped import shipped_table

MISSING_FIELD = Code(
    "HIP401",
    "missing-field",
    "error",
    "low",
    "HIP's counterpart of the struct has no such field, because it describes a feature that AMD "
    "GPUs or ROCm lack. Remove an assignment to it, and read it as zero.",
)

FIELD_IN_DOUBT = Code(
    "HIP404",
    "field-in-doubt",
    "warning",
    "low",
    "One of CUDA's structs has a field of this name, which HIP spells differently or lacks. Here "
    "the object's type is unknown, or a template or a macro also uses the line for the program's "
    "own struct, so the name stays. Pass the build's `-I` options, or change it by hand.",
)

_STRUCTS = shipped_table("behaviour/structs.yaml")
# For each field: HIP's name for the struct, and for the field.
RENAMED_FIELDS: dict[str, list[str]] = _STRUCTS["renamed_fields"]
_MISSING_BY_STRUCT: dict[str, list[str]] = _STRUCTS["missing_fields"]
_STRUCT_OF = {
    **{field: struct for struct, fields in _MISSING_BY_STRUCT.items() for field in fields},
    **{field: struct for field, (struct, _) in RENAMED_FIELDS.items()},
}
_COMMON_WORDS = frozenset(_STRUCTS["common_words"])


@shared
def _fields_in_view(unit: Unit) -> set[str]:
    rows = filter(None, map(unit.tables.row, unit.facts.mentions))
    structs = {row.to for row in rows if row.kind == "types"}
    return {field for field, struct in _STRUCT_OF.items() if struct in structs}


@on_nodes(
    kinds.MEMBER,
    kinds.FIELD_NAME,
    words=_STRUCT_OF,
    mentions={FOR_NVCC, "driver", "runtime"},
    only_if=lambda unit: unit.sees(_fields_in_view(unit)),
)
def struct_field(unit: Unit, member: Node) -> Iterator[Finding]:
    field = member.cuda_name
    if field not in _STRUCT_OF or _owner(unit, member) != _STRUCT_OF[field] or not member.token:
        return
    if member.token.file.regions.at(member.token.first) is Region.HIP:
        return
    uses = uses_of(unit, member.token)
    if field in RENAMED_FIELDS and any(_owner(unit, use) != _STRUCT_OF[field] for use in uses):
        yield _in_doubt(member.token)
    elif member.token.words == [field]:
        yield _converted(member.token)


@rule(words=_STRUCT_OF.keys() - _COMMON_WORDS)
def unparsed_field(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in source.find(_fields_in_view(unit) - _COMMON_WORDS):
        token = unit.text(index)
        if source[index - 1] not in (".", "->") or unit.is_hip(index) or uses_of(unit, token):
            continue
        if origin_of_member(unit, token) is Origin.CUDA:
            yield _converted(token)
        elif not (unit.includer and is_left_open(unit, token)):
            yield _in_doubt(token)


def _converted(token: Text) -> Finding:
    [field] = token.words
    if field in RENAMED_FIELDS:
        return sure_fix(token, replace(token, RENAMED_FIELDS[field][1]))
    message = f"`{_STRUCT_OF[field]}` has no field `{field}`"
    return report(MISSING_FIELD, token, message, "Remove the assignment, or read it as zero")


def _in_doubt(token: Text) -> Finding:
    [field] = token.words
    struct = _STRUCT_OF[field]
    if field in RENAMED_FIELDS:
        message = f"if this is a field of `{struct}`, HIP calls it `{RENAMED_FIELDS[field][1]}`"
    else:
        message = f"if this is a field of `{struct}`, HIP lacks it"
    return report(FIELD_IN_DOUBT, token, message, "Pass the build's -I options, or change it here")


def _owner(unit: Unit, member: Node) -> str | None:
    """HIP's name for the struct, or for the one that a nested struct is part of."""
    name = member.referenced.owner.name if member.referenced and member.cuda_name else ""
    while name and not hip_name(unit, name):
        name = name.rpartition("_")[0]
    return hip_name(unit, name) if name else None


def hip_name(unit: Unit, tag: str) -> str | None:
    """A tag's row may give HIP's tag, and the usual name is that of its typedef."""
    row = unit.tables.row(re.sub(r"(_v\d)?_st$", "", tag)) or unit.tables.row(tag)
    return row.to if row else None
