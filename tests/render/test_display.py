import numpy as np
import pytest

from dice_almanac.model.page import Grid
from dice_almanac.model.table import Axis, Measure, Table, Unit
from dice_almanac.render import numbers
from dice_almanac.render.display import display, fit


@pytest.mark.parametrize(
    ("unit", "digits", "value", "text"),
    [
        (Unit.CHANCE, 0, 0, "–"),
        (Unit.CHANCE, 0, 1e-305, "<1"),
        (Unit.CHANCE, 0, 0.005, "1"),
        (Unit.CHANCE, 0, 0.125 - 1e-16, "13"),
        (Unit.CHANCE, 0, 0.1249999, "12"),
        (Unit.CHANCE, 0, 0.995, ">99"),
        (Unit.CHANCE, 0, 1 - 2**-53, ">99"),
        (Unit.CHANCE, 0, 1, "100"),
        (Unit.CHANCE, 1, 0.0004, "<0.1"),
        (Unit.CHANCE, 1, 0.9996, ">99.9"),
        (Unit.CHANCE_GAINED, 0, 0.123, "+12"),
        (Unit.CHANCE_GAINED, 0, -0.025, "−3"),
        (Unit.CHANCE_GAINED, 0, 0.001, "<1"),
        (Unit.CHANCE_GAINED, 0, 0, "0"),
        (Unit.NUMBER_GAINED, 1, -1e-15, "0.0"),
        (Unit.NUMBER, 1, 7.15, "7.2"),
    ],
)
def test_rounding(unit, digits, value, text):
    assert numbers.strings(Measure("x", "X", unit, np.array([value]), digits)).item() == text


def test_panels_take_their_cells_from_the_right_place():
    axes = [Axis.numbered(key, key, list(range(size)), 1) for key, size in [("a", 2), ("b", 3), ("c", 4)]]
    digits = np.fromfunction(lambda a, b, c: 100 * (a + 1) + 10 * b + c, (2, 3, 4))
    table = Table("t", "T", axes, [Measure("x", "X", Unit.NUMBER, digits, reading="{a}{b}{c} is {x}")])
    panel = display(Grid(table, down="c", across="a")).panels[2]
    assert (panel.caption, panel.reading) == ("2", "121 is 221")
    assert panel.columns[0].text.tolist() == [["120", "220"], ["121", "221"], ["122", "222"], ["123", "223"]]


def test_bold_goes_by_the_chance_and_not_by_its_rounding():
    chances = np.array([[0.9, 0.5 - 1e-16, 0.1], [0.9, 0.496, 0.1], [0.4, 0.3, 0.2]])
    axes = [Axis.numbered(key, key, [0, 1, 2], 0) for key in "ab"]
    table = Table("t", "T", axes, [Measure("x", "X", Unit.CHANCE, chances)])
    bold = display(Grid(table, down="a", across="b", even_odds=True)).panels[0].columns[0].bold
    assert np.argwhere(bold).tolist() == [[0, 1], [1, 0]]


def test_columns_split_evenly():
    assert fit([10] * 6, 60) == [(0, 6)]
    assert fit([10] * 6, 50) == [(0, 3), (3, 6)]
    assert fit([10, 99], 50) == [(0, 1), (1, 2)]
