import re

import pytest

from hipify.verify.expected import Expectation, first_difference

LENIENT = Expectation(tolerance=1e-3, ignore=(re.compile("^Time"),))


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("sum = 1000.0\n", "sum  =  1000.9\r\n\n"),
        ("x[ 1.0e-09]", "x[-0.0]"),
        ("Time 3 ms\ndone", "done\nTime 900 ms"),
        ("mean 2", "mean 2.0001"),
    ],
)
def test_agrees(expected, actual):
    assert first_difference(expected, actual, LENIENT) is None


@pytest.mark.parametrize(
    ("expected", "actual", "message"),
    [
        ("ok\nsum 1000.0", "ok\nsum 1002.0", "line 2"),
        ("count 1000000", "count 1000001", "line 1"),
        ("sum 1.0", "sum nan", "line 1"),
        ("sum 1.0", "sum -1.0", "line 1"),
        ("gfx9000", "gfx9001", "line 1"),
        ("1 2 3", "1 2", "line 1"),
        ("a\nb", "a", "ends before 'b'"),
        ("a", "a\nb", "after all that was expected"),
    ],
)
def test_differs(expected, actual, message):
    assert message in first_difference(expected, actual, LENIENT)


def test_numbers_are_exact_by_default():
    assert first_difference("1.000001", "1.000002", Expectation())
