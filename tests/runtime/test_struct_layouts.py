"""What the rules assume about HIP's structs holds in the installed ROCm."""

from itertools import pairwise

from helpers.table_probes import assert_compiles

from hipify.rules.struct_field import RENAMED_FIELDS
from hipify.rules.struct_initializer import LAYOUTS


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
