"""Marked arms in each language, with a converter that doubles each line that names nvcc."""

import re
from typing import NamedTuple

import pytest

from hipify.arms import NEW_MARK, Arms
from hipify.arms.builds import CMAKE, MAKE, MESON
from hipify.arms.c import C
from hipify.arms.masks import masked, without_masks
from hipify.arms.python import PYTHON
from hipify.diagnostics import Diagnostic


class Sample(NamedTuple):
    language: object
    text: str
    # What takes the place of a match of `part`.
    arm: str
    part: str = r"(?m)^(?:\xef\xbb\xbf)?+(?P<indent>[ \t]*)(?P<text>.*nvcc.*?)\r?\n"

    def convert(self, text):
        """The new text, and the lines and codes of the diagnostics."""
        arms = Arms("file", text, self.language)
        cuda = without_masks(masked(arms)) if self.language is C else arms.without_ours()
        others = [arm.span for arm in Arms("file", cuda, self.language).all]
        newline = "\r\n" if "\r\n" in text else "\n"

        def doubled(found):
            if any(start <= found.start("text") < end for start, end in others):
                return found[0]
            parts = found.groupdict() | {"amd": found["text"].replace("nvcc", "hipcc")}
            arm = self.arm.format(mark=NEW_MARK, **parts).replace("\n", newline)
            return found.string[found.start() : found.start("indent")] + arm

        converted = arms.updated(re.sub(self.part, doubled, cuda))
        return converted, [(found.line, found.code) for found in arms.diagnostics()]


SAMPLES = {
    "c": Sample(
        C,
        'int a; // "\nvoid f() {\n  run("nvcc", 10);\n}\n',
        "#ifdef __HIP_PLATFORM_AMD__ /* {mark} */\n{indent}{amd}\n#else\n{indent}{text}\n#endif\n",
    ),
    "cmake": Sample(
        CMAKE,
        'set(A "\nendif()\n")\nif(B)\n  run(nvcc 10)\nendif()\n',
        "{indent}if(USE_HIP) # {mark}\n{indent}  {amd}\n{indent}else()\n{indent}  {text}\n"
        "{indent}endif()\n",
    ),
    "make": Sample(
        MAKE,
        "define A\nelse\nendef\na:\n\tnvcc 10\n\tif a; then b; \\\n\telse c; fi\n",
        "ifeq ($(USE_HIP),1) # {mark}\n{indent}{amd}\nelse\n{indent}{text}\nendif\n",
    ),
    "meson": Sample(
        MESON,
        "a = '''\nendif\n'''\nif b\n  run('nvcc', 10)\nendif\n",
        "{indent}if get_option('USE_HIP') # {mark}\n{indent}  {amd}\n{indent}else\n"
        "{indent}  {text}\n{indent}endif\n",
    ),
    "python": Sample(
        PYTHON,
        "a = '\xc3\xa9'\n\nif a:\n    b = a\n    f(a='\xc3\xa9', flags=['nvcc', 10])\n",
        "({amd} if is_pytorch_for_rocm()  # {mark}\n    else {text})",
        r"(?P<indent>)(?P<text>\[.*nvcc.*?\])",
    ),
}


@pytest.fixture(params=SAMPLES)
def language(request):
    return SAMPLES[request.param]


@pytest.fixture(params=["plain", "crlf", "bom"])
def sample(request, language):
    text = language.text.replace("\n", "\r\n") if request.param == "crlf" else language.text
    return language._replace(text="\xef\xbb\xbf" + text if request.param == "bom" else text)


def edited(text, vendor, new):
    return re.sub(rf"({vendor}\W+)\d+", rf"\g<1>{new}", text)


def marked_line(text):
    return text[: text.index("hipify:")].count("\n") + 1


def answered(text, answer):
    return re.sub(r"hipify:[\w-]+", f"hipify:{answer}", text)


def test_a_second_run_changes_nothing(sample):
    text, _ = sample.convert(sample.text)
    assert re.search(r"hipify:[0-9a-f]{5}-[0-9a-f]{5}\b", text)
    assert sample.convert(text) == (text, [])


def test_an_arm_follows_nvidias(sample):
    text, _ = sample.convert(sample.text)
    assert sample.convert(edited(text, "nvcc", 20)) == sample.convert(
        edited(sample.text, "nvcc", 20)
    )


def test_an_arm_that_is_no_longer_needed_leaves_no_trace(sample):
    text, _ = sample.convert(sample.text)
    assert sample.convert(text.replace("nvcc", "cc")) == (sample.text.replace("nvcc", "cc"), [])


def test_the_same_edit_to_both_arms_is_no_hand_edit_once_claimed(language):
    text = edited(edited(language.convert(language.text)[0], "nvcc", 20), "hipcc", 20)
    arms = Arms("file", text, language.language)
    [arm] = arms.diverged()
    assert Arms("file", text, language.language, [arms.key(arm)]).ours == [arm]


def test_a_hand_edit_stays_and_is_named_once_nvidias_arm_changes(sample):
    text = edited(sample.convert(sample.text)[0], "hipcc", 64)
    assert sample.convert(text) == (text, [])
    text = edited(text, "nvcc", 20)
    assert sample.convert(text) == (text, [(marked_line(text), "HIP017")])

    kept, findings = sample.convert(answered(text, "keep"))
    assert (answered(kept, "x"), findings) == (answered(text, "x"), [])
    assert sample.convert(kept) == (kept, [])
    assert sample.convert(edited(kept, "nvcc", 30))[1] == [(marked_line(text), "HIP017")]

    assert sample.convert(answered(text, "redo")) == sample.convert(edited(sample.text, "nvcc", 20))


def test_a_checkout_may_change_the_line_ends(language):
    text = language.convert(language.text)[0].replace("\n", "\r\n")
    assert language.convert(text) == (text, [])


def test_a_mark_whose_conditional_is_broken_is_named(language):
    text, _ = language.convert(language.text)
    text = re.sub(r"USE_HIP|__HIP_PLATFORM_AMD__|is_pytorch_for_rocm", "OTHER", text)
    assert Arms("file", text, language.language).ours == []
    # In C, that line is still a condition with a mark.
    code = "HIP017" if language.language is C else "HIP018"
    assert (marked_line(text), code) in language.convert(text)[1]


def test_a_finding_keeps_its_place_in_the_file():
    sample = SAMPLES["cmake"]
    arms = Arms("file", sample.convert(sample.text)[0], CMAKE)
    found = arms.in_file(Diagnostic("file", 5, 7, "error", "HIP604", ""))
    assert arms.text.splitlines()[found.line - 1][found.column - 1 :] == "nvcc 10)"


def test_cmake_keeps_the_lines_of_a_string_as_they_are():
    command = 'set(A "a\n    b"\n  c)\n'
    text = 'if(USE_HIP) # hipify:redo\nelse()\n    set(A "a\n    b"\n      c)\nendif()\n'
    assert Arms("file", text, CMAKE).without_ours() == command


def test_a_cmake_condition_gives_nvidias_back():
    test = "(USE_HIP AND (EXISTS a)) OR (NOT USE_HIP AND ((B) AND\n C))"
    text = f"if({test}) # hipify:redo\nendif()\n"
    assert Arms("file", text, CMAKE).without_ours() == "if((B) AND\n C)\nendif()\n"


@pytest.mark.parametrize(
    ("condition", "for_nvidia"),
    [
        ("A >= 6 || defined(__HIP_DEVICE_COMPILE__)", "A >= 6"),
        ("A >= 6 || \\\n  defined(__HIP_DEVICE_COMPILE__) || B", "A >= 6 || B"),
        ("(A < 9) && !defined(__HIP_PLATFORM_AMD__) || B", "(A < 9) || B"),
        ("A || (defined(__HIP_PLATFORM_AMD__) && (B || C))", "A"),
        ("A && !(defined(__NVCC__) || defined(__HIPCC__))", "A && !defined(__NVCC__)"),
        ("defined(__HIP_PLATFORM_AMD__) ? (A ? 1 : 0) : (B)", "(B)"),
    ],
)
def test_a_c_condition_gives_nvidias_back(condition, for_nvidia):
    text = f"#if {condition} /* hipify:redo */ // Why.\nint a;\n#endif\n"
    cuda = masked(Arms("file", text, C))
    assert (cuda.index("int a"), cuda.count("\n")) == (text.index("int a"), text.count("\n"))
    assert without_masks(cuda) == f"#if {for_nvidia} // Why.\nint a;\n#endif\n"


def test_a_chain_with_a_test_of_the_authors_own_stays_whole():
    text = "#if A || defined(__HIPCC__) /* hipify:redo */\n#elif defined(__HIP__)\n#endif\n"
    assert Arms("file", text, C).ours == []


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("f(a,b<c<d> >) ;", "f(a,\n  b<c<d>>);\n", True),
        ('puts("a b");', 'puts("a "\n"b");', True),
        ("#include <b>\n#include <a>\n", "#  include <a>\n#  include <b>\n", True),
        ("// a b c\n", "// a\n// b c\n", True),
        ("#define A(x) x + 1\n", "#define A(x) \\\n  x + 1\n", True),
        ("}\n", "} // namespace a\n", True),
        ('puts("a b");', 'puts("ab");', False),
        ("#define A(x) x\n", "#define A (x) x\n", False),
        ("#define A \\\n1\n", "#define A\n1\n", False),
        ("a = 1;", "a = 1; // Tuned.", False),
    ],
)
def test_a_digest_sees_all_but_formatting(one, other, is_same):
    arms = Arms("file", "", C)
    assert (arms.digest(one) == arms.digest(other)) == is_same
