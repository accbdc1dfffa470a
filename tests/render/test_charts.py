import pytest

from dice_almanac import families, loader
from dice_almanac.render.charts import plot


def first_plot(spec):
    return plot(families.page(loader.load(spec)).figures[0])


@pytest.mark.parametrize(("tn", "joined"), [("5-9", True), ("[5, 6, 20]", False), ("5", False)])
def test_no_line_crosses_tns_that_were_not_computed(spec_file, tn, joined):
    layers = first_plot(spec_file(tn=tn)).payload["spec"]["layer"]
    assert ("line" in {layer["mark"]["type"] for layer in layers}) == joined


def test_too_many_lines_become_a_choice(spec_file):
    variants = {name: {"luck": name == "g"} for name in "abcdefg"}
    shown = first_plot(spec_file(rolled="1-2", kept=1, tn="5-6", variants=variants))
    assert [axis.key for axis in shown.choices] == ["variant", "pool"]
    assert shown.payload["panels"]["6-0"] == {"ys": [[84.0, 75.0]], "text": [["84.0", "75.0"]]}
