"""What the rules assume about HIP's structs holds in the installed ROCm."""

from itertools import pairwise

from helpers.table_probes import assert_compiles

import hipify
from hipify.rules.names.type_tag import TAGS
from hipify.rules.runtime.struct_field import RENAMED_FIELDS
from hipify.rules.runtime.struct_initializer import CUDA_TYPES, LAYOUTS
from hipify.tables import load_tables


def test_fields_exist_in_the_assumed_order(toolchain, tmp_path):
    claims = [
        f"offsetof({struct}, {first}) < offsetof({struct}, {second})"
        for struct, layout in LAYOUTS.items()
        for first, second in pairwise(layout.hip)
    ]
    claims += [
        f"offsetof({struct}, {'handle.' * field.startswith('NvSci')}{field}) < sizeof({struct})"
        for struct, field in RENAMED_FIELDS.values()
    ]
    source = "#include <stddef.h>\n#include <hip/hip_runtime_api.h>\n"
    source += "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims)
    assert_compiles(toolchain, tmp_path / "layouts.c", source)


def test_every_name_of_a_reordered_struct_triggers_the_rule():
    names = {row.name for row in load_tables(hipify.Settings()).rows() if row.to in LAYOUTS}
    assert len(names) > len(LAYOUTS)
    assert names - CUDA_TYPES == set()


def test_a_type_may_follow_its_keyword(toolchain, tmp_path):
    keywords = {name: "enum" if name.endswith("Type") else "struct" for name in TAGS}
    uses = [
        f"{keyword} {name} *tagged_{name}; {name} *plain_{name};"
        for name, keyword in keywords.items()
    ]
    assert_compiles(toolchain, tmp_path / "tags.hip", hipify.translate("\n".join(uses)).text)
