"""Tables as raw values: JSON and CSV."""

import csv
import io
from collections.abc import Sequence

import numpy as np
from pydantic_core import to_json

from dice_almanac.model.table import Table, Value

SCHEMA = 1


def columns(table: Table) -> dict[str, list[Value]]:
    """One entry for each record in every column; the last axis changes fastest."""
    positions = np.indices(table.shape).reshape(len(table.axes), -1)
    labels = {
        name: np.array(values, dtype=object)[position].tolist()
        for axis, position in zip(table.axes, positions, strict=True)
        for name, values in axis.fields.items()
    }
    return labels | {measure.key: measure.values.ravel().tolist() for measure in table.measures}


def json_document(title: str, tables: Sequence[Table]) -> str:
    def entry(table: Table) -> dict[str, object]:
        data = columns(table)
        return {
            "id": table.id,
            "title": table.title,
            "notes": [*table.rulings, *table.notes],
            "records": [dict(zip(data, row, strict=True)) for row in zip(*data.values(), strict=True)],
        }

    return to_json({"schema": SCHEMA, "title": title, "tables": list(map(entry, tables))}).decode() + "\n"


def csv_document(tables: Sequence[Table]) -> str:
    """Several tables share one header, after a first column that says whose row it is."""
    data = [columns(table) for table in tables]
    if len(tables) > 1:
        data = [{"table": [t.id] * int(np.prod(t.shape)), **d} for t, d in zip(tables, data, strict=True)]
    header = list(dict.fromkeys(name for table in data for name in table))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    for table in data:
        blank: list[Value] = [None] * len(next(iter(table.values())))
        writer.writerows(zip(*(_inert(table.get(name, blank)) for name in header), strict=True))
    return text.getvalue()


def _inert(column: list[Value]) -> list[Value]:
    """A spreadsheet would run text that starts like a formula. An apostrophe keeps it text."""
    if not isinstance(column[0], str):
        return column
    return [f"'{text}" if str(text).startswith(("=", "+", "-", "@")) else text for text in column]
