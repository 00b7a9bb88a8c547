import itertools
import random

import pytest
from helpers.converting import translation
from helpers.kernel_code import build, convert, in_kernel

from hipify.base.errors import HipifyError
from hipify.ptx.syntax import PtxError, is_ptx, parse
from hipify.ptx.table import ptx_table
from hipify.ptx.translation import Surroundings, translate


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ('asm("mov.u32 %0, %%laneid;" : "=r"(lane));', "lane = hipify::lane_id();"),
        ('asm("mov.u32 %0, %tid.y;" : "=r"(*out));', "*out = threadIdx.y;"),
        ('__asm__ __volatile__("bar.sync 0;" ::: "memory");', "__syncthreads();"),
        ('asm(R"(brev.b32 %0, %1;)" : "=r"(x) : "r"(warpSize));', "x = __brev(hipify::warp_size);"),
        ('asm("mov.b32 %0, %1;" : "=r"(x) : "f"(y));', "x = hipify::ptx::read<unsigned>(y);"),
        ('asm("brev.b32 %0, %0;" : "+r"(x[i++]));', "{ ptx_0 = __brev(ptx_0); }(x[i++]);"),
        ('asm volatile("" : "+f"(x) : "r"(y));', 'asm volatile("" : "+v"(x) : "r"(y));'),
    ],
)
def test_translation(statement, expected):
    result = convert(in_kernel(statement))
    assert expected in result.text
    assert result.codes == []


def test_a_chain_within_one_statement_keeps_its_carry_in_a_register():
    chain = 'asm("add.cc.u32 %0, %0, 1; addc.u32 %1, %1, 0;" : "+r"(low), "+r"(high));'
    assert "carry_flag" not in convert(in_kernel(chain)).text
    continued = chain + 'asm("addc.u32 %0, 0, 0;" : "=r"(top));'
    assert "ptx_carry" not in convert(in_kernel(continued)).text


def test_a_macro_parameter_does_not_capture_a_word_of_the_translation():
    text = convert(
        '#define GET(x, address) asm("ld.u32 %0, [%1];" : "=r"(x) : "l"(address))\n'
    ).text
    assert (
        "GET(x, address_) x = hipify::ptx::load<unsigned>(hipify::ptx::address(address_))" in text
    )


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        ('asm("wgmma.fence.sync.aligned;");', "wgmma"),
        ('asm("add.u32 %0, %0, 1; mapa.shared::cluster.u32 %0, %0, 1;" : "+r"(x));', "mapa"),
        ('asm("barrier.cluster.arrive;");', "barrier.cluster"),
        ('asm("exit;");', "exit"),
        ('asm("mov.u32 %0, %%nsmid;" : "=r"(x));', "%nsmid"),
        ('asm("ld.local.u32 %0, [%1];" : "=r"(x) : "l"(p));', "ld.local.u32"),
        ('asm("add.u32 %0, t, 1;" : "=r"(x));', "'t'"),
        ('asm("add.u32 %1, %0, 1;" : "=r"(x) : "r"(y));', "not an output"),
        ('asm("bra DONE; add.u32 %0, %0, 1;" : "+r"(x));', "leaves its asm statement"),
        ('asm("ld.global." HINT ".u32 %0, [%1];" : "=r"(x) : "l"(p));', "preprocessor"),
    ],
)
def test_anything_else_is_an_error_that_names_it(statement, named):
    result = convert(in_kernel(statement))
    assert statement in result.text
    assert result.codes == ["HIP310"]
    assert named in result.messages[0]


@pytest.mark.parametrize(
    "declaration",
    ['{ asm(".reg .u32 t;"); }', 'if (x) asm(".reg .u32 t;");', 'asm("{ .reg .u32 t; }");'],
)
def test_a_register_that_is_out_of_scope_is_named(declaration):
    result = convert(in_kernel(declaration + 'asm("add.u32 %0, t, 1;" : "=r"(x));'))
    assert result.codes == ["HIP310"]
    assert "'t' is not declared" in result.messages[0]


@pytest.mark.parametrize(
    "text",
    [
        "rdtsc",
        "lock; addl $0, (%%rsp)",
        "mov %1, %0\n.byte 0x0f",
        ".global entry",
        "dmb ish",
        "ld1 {v0.16b}, [%0]",
        "vadd.f32 q0, q1, q2",
        "vcvt.f32.s32 q0, q0",
        "fence.i",
        "v_add_f32 %0, %1, %2",
        "s_waitcnt lgkmcnt(0)",
    ],
)
def test_other_assembly_is_not_ptx(text):
    assert not is_ptx(text)


def test_a_users_table_adds_an_instruction(tmp_path):
    table = tmp_path / "mine.yaml"
    row = "{op: mapa, types: [word], operands: T = T u32, code: '%s', include: mine.h}"
    table.write_text("version: 1\nptx:\n  - " + row % "mine<$T>($a, $b)")
    source = in_kernel('asm("mapa.u32 %0, %1, 1;" : "=r"(x) : "r"(y));')
    result = convert(source, tables=[table])
    assert "x = mine<unsigned>(y, 1);" in result.text
    assert "#include <mine.h>" in translation(source, "input.cu", tables=[table]).text
    table.write_text("version: 1\nptx:\n  - " + row % "mine($c)")
    with pytest.raises(HipifyError, match=r"mine\.yaml:3.*no source"):
        convert(source, tables=[table])


SAMPLE = """
{ .reg .pred p; .reg .b32 r<2>; L: @!p ld.global.v2.u32 { r0 , _ } , [ %1 + -4 ] ;
shfl.sync.up.b32 %0 | p , r0 , ( 1 << 2 ) , 0 , -1 ; mov.b64 %1 , { r0 , r1 } ;
add.ftz.f32 %2 , %2 , 0f3F800000 ; addc.cc.u32 %0 , %%laneid , 1.5 ; @p bra L ; }
"""


def test_damaged_ptx_raises_only_its_own_error():
    sample = SAMPLE.split()
    generator = random.Random(4)
    outcomes = set()
    for _ in range(3000):
        words = list(sample)
        for _ in range(generator.randint(0, 3)):
            position = generator.randrange(len(words))
            words[position : position + generator.randint(0, 2)] = generator.sample(
                [*sample, "\xff", "%9", "$", "@"], generator.randint(0, 2)
            )
        try:
            outcomes.add(
                bool(
                    translate(
                        parse(" ".join(words)), ["+r", "+l", "+f"], ptx_table(), Surroundings()
                    ).statements
                )
            )
        except PtxError:
            outcomes.add("error")
    assert outcomes == {True, "error"}


REGISTERS = {"pred": "p", "f32": "%3", "f64": "%4", "address": "[%5]", "global": "[%5]"}
REGISTERS |= {"offset": "[%5]", "part": "%1"}
BY_WIDTH = {"8": "%0", "16": "%0", "32": "%1", "64": "%2"}


def register_for(type_name):
    width = "32" if type_name.endswith("x2") else type_name.lstrip("bsuft")
    return REGISTERS.get(type_name) or BY_WIDTH[width]


def examples(row):
    """The row with each of its types, and with each of its modifiers."""
    table = ptx_table()
    options = [list(table.choices.get(m.rstrip("?"), [m.rstrip("?")])) for m in row.modifiers]
    options = [[o for o in each if o not in ("default", "v2", "v4")] for each in options]
    modifier_lists = [
        [each[n % len(each)] for each in options if each]
        for n in range(max(map(len, options), default=1))
    ]
    type_lists = list(itertools.product(*row.types))
    for n in range(max(len(type_lists), len(modifier_lists))):
        types, modifiers = type_lists[n % len(type_lists)], modifier_lists[n % len(modifier_lists)]
        if row.opcode in ("atom", "red") and "cas" not in modifiers and "add" not in modifiers:
            types = ("u32",)
        if row.opcode == "redux":
            types = ("u32",)
        named = dict(zip("TSUV", types, strict=False))
        named["W"] = "u64" if types[:1] in (("u32",), ("s32",)) else "u32"
        roles = filter(None, [row.result, *row.sources])
        operands = ", ".join(register_for(named.get(role, role)) for role in roles)
        opcodes = list(table.choices.get(row.opcode, [row.opcode]))
        yield f"{'.'.join([opcodes[n % len(opcodes)], *modifiers, *types])} {operands};"


def test_every_row_builds(toolchain, tmp_path):
    table = ptx_table()
    # The number of registers in a matrix depends on its shape. fixtures/matrix runs those.
    rows = [row for row in table.rows if row.support != "ptx_matrix.h"]
    instructions = [text for row in rows for text in examples(row)]
    instructions += [f"mov.u32 %1, %%{name};" for name in table.registers]
    operands = '"+h"(r.h), "+r"(r.r), "+l"(r.l), "+f"(r.f), "+d"(r.d) : "l"(&r)'
    blocks = (" ".join(instructions[n : n + 40]) for n in range(0, len(instructions), 40))
    kernels = (
        f'__global__ void k{n}(R &r) {{ asm("{{ .reg .pred p; {block} }}" : {operands}); }}'
        for n, block in enumerate(blocks)
    )
    source = "struct R { short h; int r; long l; float f; double d; };\n" + "\n".join(kernels)
    build(toolchain, tmp_path, source, "gfx942")
