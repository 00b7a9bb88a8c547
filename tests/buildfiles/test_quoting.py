"""What a user wrote inside an option is the same text after the conversion."""

import json

import pytest
from helpers.buildfiles import convert_commands as convert


def converted(name, text, **options):
    result, found = convert(name, text.encode().decode("latin-1"), **options)
    assert found == []
    return result.encode("latin-1").decode()


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("""-Xcompiler '-DV="a b"'""", '-DV="a b"'),
        (r'-Xcompiler "-Wall,-DV=\"a, b\""', '-Wall -DV="a, b"'),
        ('''-Xcompiler "-DV='a b' -Wall"''', "-DV='a b' -Wall"),
        ('''-Xcompiler "'-fPIC'"''', "-fPIC"),
        ('-Xcompiler "-fPIC","-Wall"', "-fPIC -Wall"),
        ("-Xcompiler -DV=à全,-Wall", "-DV=à全 -Wall"),
    ],
)
def test_in_a_command(option, expected):
    assert converted("Makefile", f"a:\n\tnvcc {option} a.c") == f"a:\n\t$(HIP_CLANG) {expected} a.c"
    assert converted("build.sh", f"nvcc {option} a.c") == f"hip-clang++ {expected} a.c"


def test_a_source_whose_name_is_not_ascii_is_followed():
    text = converted("Makefile", "a:\n\tnvcc -c voilà全.cu\n", files=["voilà全.cu"])
    assert text == "a:\n\t$(HIP_CLANG) -c voilà全.hip\n"


def test_bytes_that_are_not_utf_8_stay():
    text = "# \xb5\xa0\na:\n\tnvcc -Xcompiler -DV=\xb5\xa0\x85 -c a.c\n"
    assert convert("Makefile", text) == (text.replace("nvcc -Xcompiler", "$(HIP_CLANG)"), [])


def test_a_shell_variable_that_changes_its_quotes():
    text = converted("build.sh", "F='-L/usr/local/cuda/lib64 -DS=\"x\"'\nnvcc $F -c a.c")
    assert text.startswith('F="-L${ROCM_PATH}/lib -DS=\\"x\\""\n')


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ("""'-Xcompiler', '-DV="a b"'""", """'-DV="a b"'"""),
        (r"'-Xcompiler', '''-DV='a\b' -w'''", r"'-DV=\'a\\b\'', '-w'"),
        ("'-w', # why\n'--expt-extended-lambda'", "'-w', # why\n"),
    ],
)
def test_in_meson(items, expected):
    assert converted("meson.build", f"cuda_args = [{items}]") == f"cuda_args = [{expected}]"


def test_in_a_compilation_database():
    text = r'[{"arguments": ["nvcc", "-Xcompiler", "-DV=\"à \u00e9\""]}]'
    [entry] = json.loads(converted("compile_commands.json", text))
    assert entry["arguments"][1] == "-DV=à é"
