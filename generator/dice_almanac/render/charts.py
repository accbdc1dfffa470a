"""Charts: an Altair spec for each kind, and the numbers that the page feeds it."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

import altair as alt
import numpy as np
import vl_convert

from dice_almanac.model.page import Chart
from dice_almanac.model.table import Axis, Unit
from dice_almanac.render import numbers

MOST_LINES = 6
HEIGHT = 260
# Neighbouring lines differ in their dashes as well as their colour. figures.css has the matching legend.
DASHES = [[1, 0], [6, 3], [1, 0], [6, 3], [2, 2], [8, 3, 2, 3]]


@dataclass(frozen=True)
class Plot:
    along: Axis
    choices: list[Axis]
    names: list[str]
    heading: str
    payload: dict[str, Any]


def runtime() -> str:
    """Vega, Vega-Lite and Vega-Embed as one script."""
    version = alt.VEGALITE_VERSION.rsplit(".", 1)[0]
    bundle = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;", version)
    # The braces keep its minified names out of the page's scope.
    return f"/*! Licences: vega-licences.txt */\n(() => {{{bundle}\n}})();\n"


def plot(chart: Chart) -> Plot:
    table = chart.table.to_digits(1)
    measure, along = table.measures[0], table.axis(chart.along)
    series = [axis for axis in table.axes if axis.key == chart.series and 1 < len(axis) <= MOST_LINES]
    free = [axis for axis in table.axes if axis is not along and axis not in series]
    order = [table.axes.index(axis) for axis in (*free, *series, along)]
    names = list(series[0].labels) if series else [measure.heading]

    def by_choice(values: np.ndarray) -> np.ndarray:
        return values.transpose(order).reshape(-1, len(names), len(along))

    # Bars are a few percent tall, so they need another digit to look smooth.
    heights = by_choice(numbers.scaled(measure).round(2 if chart.kind == "bars" else 1))
    text = by_choice(numbers.strings(measure))
    choices = [axis for axis in free if len(axis) > 1]
    keys = ["-".join(map(str, at)) for at in product(*(range(len(axis)) for axis in choices))]
    heading = numbers.heading(measure)
    xs = np.array(along.fields[along.key])
    # A line across a gap would show values that were never computed.
    joined = len(xs) > 1 and bool((np.diff(xs) == 1).all())
    payload = {
        "spec": _spec(chart.kind, joined, along.heading, heading),
        "xs": xs.tolist(),
        "names": names,
        "suffix": "%" if measure.unit is Unit.CHANCE else "",
        "panels": {
            key: {"ys": ys[:, : _drawn(ys)].tolist(), "text": strings.tolist()}
            for key, ys, strings in zip(keys, heights, text, strict=True)
        },
    }
    return Plot(along, choices, names, heading, payload)


def _drawn(ys: np.ndarray) -> int:
    """How many points to draw: a tail under a pixel tall would squeeze the part that matters."""
    tallest = np.abs(ys).max(axis=0)
    return len(np.trim_zeros(tallest >= tallest.max() / HEIGHT, "b")) + 1


@cache
def _spec(kind: str, joined: bool, x_title: str, y_title: str) -> dict[str, Any]:
    """Colours are the style sheet's variables, so that a chart follows the theme with no redraw."""
    points = alt.Chart(alt.NamedData("points")).encode(
        x=alt.X("x:Q", title=x_title)
        .scale(zero=False, nice=False, padding=6)
        .axis(format="d", tickMinStep=1, tickCount=alt.ExprRef("width / 60"), grid=False),
        y=alt.Y("y:Q", title=None).axis(tickCount=5, domain=False, ticks=False, labelPadding=6),
    )
    lines = list(range(MOST_LINES))
    colour = alt.Color("line:N", legend=None).scale(domain=lines, range=[f"var(--line-{n})" for n in lines])
    tooltip = [alt.Tooltip("x:Q", title=x_title), alt.Tooltip("label:N", title=y_title)]
    target = alt.param(name="target", value=0)
    hover = alt.selection_point(name="hover", on="pointerover", clear="pointerout", empty=False)
    at_target = alt.datum.x == target

    rule = alt.Chart(alt.InlineData([{}])).mark_rule(color="var(--ink-soft)", clip=True, aria=False)
    rule = rule.encode(x=alt.value(alt.ExprRef("scale('x', target)")))
    dots = points.mark_circle(size=70, aria=False).encode(color=colour, tooltip=tooltip)

    layers: list[alt.Chart]
    if kind == "lines" and not joined:
        layers = [rule, dots]
    elif kind == "lines":
        dashes = alt.StrokeDash("line:N", legend=None).scale(domain=lines, range=DASHES)
        shown = alt.when(at_target).then(alt.value(1)).when(hover).then(alt.value(1)).otherwise(alt.value(0))
        layers = [
            rule,
            points.mark_line(strokeWidth=2, aria=False).encode(color=colour, strokeDash=dashes),
            dots.encode(opacity=shown).add_params(hover),
        ]
    else:
        fill = alt.when(at_target).then(alt.value("var(--line-2)")).otherwise(alt.value("var(--line-0)"))
        width = alt.ExprRef("max(1, min(24, 0.8 * (scale('x', 1) - scale('x', 0))))")
        layers = [points.mark_bar(size=width, aria=False).encode(color=fill, tooltip=tooltip)]

    ink, line = "var(--ink-soft)", "var(--rule)"
    chart: alt.LayerChart = (
        alt.layer(*layers)
        .add_params(target)
        .properties(width="container", height=HEIGHT, background="transparent", padding=4)
        .configure(font="inherit")
        .configure_view(stroke=None)
        .configure_axis(labelColor=ink, titleColor=ink, labelFontSize=12, titleFontSize=12)
        .configure_axisX(domainColor=ink, tickColor=ink)
        .configure_axisY(gridColor=line)
    )
    return chart.to_dict()
