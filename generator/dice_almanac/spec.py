"""What the specs of all families share: the common fields, lists of numbers, and variants."""

import re
import unicodedata
from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from dice_almanac.errors import FieldError
from dice_almanac.model.table import Axis

MOST_VARIANTS = 12
MOST_CELLS = 1_000_000

_RUN = re.compile(r"([0-9]{1,9})(?:\s*(?:[-\u2010-\u2015−]|\.\.|to)\s*([0-9]{1,9}))?")


def _one_line(text: str) -> str:
    text = " ".join(text.split())
    if not text:
        raise ValueError("is empty; text that starts with # or > needs quotes")
    if hidden := [char for char in text if unicodedata.category(char) == "Cc"]:
        raise ValueError(f"holds the control character {hidden[0]!r}")
    return unicodedata.normalize("NFC", text)


def keyword(value: object) -> object:
    """`At least`, `at_least` and `at-least` are one word."""
    return "-".join(value.lower().replace("_", " ").split()) if isinstance(value, str) else value


def listed(value: object) -> object:
    """`a, b` is the list `[a, b]`."""
    return [item for item in map(str.strip, value.split(",")) if item] if isinstance(value, str) else value


def numbers(low: int, high: int) -> BeforeValidator:
    """Reads `7`, `1-10` or a list of those, into ascending order."""

    def read(value: object) -> list[int]:
        items = listed(value)
        found: set[int] = set()
        for item in items if isinstance(items, list | tuple) else [items]:
            if not (run := _RUN.fullmatch(str(item))):
                raise ValueError(f"expected a whole number, a range such as 1-10 or a list, not {item!r}")
            first, last = int(run[1]), int(run[2] or run[1])
            if first > last:
                raise ValueError(f"the range {item} runs backwards; write {last}-{first}")
            if first < low or last > high:
                raise ValueError(f"{item} is outside the limit of {low} to {high}")
            found.update(range(first, last + 1))
        if not found:
            raise ValueError("needs at least one number")
        return sorted(found)

    return BeforeValidator(read)


def check_size(field: str, what: str, cells: int) -> None:
    if cells > MOST_CELLS:
        raise FieldError(field, f"{what} would hold {cells:,} numbers; the limit is {MOST_CELLS:,} a table")


Title = Annotated[str, StringConstraints(max_length=120), AfterValidator(_one_line)]
Label = Annotated[str, StringConstraints(max_length=40), AfterValidator(_one_line)]


def _distinct(value: object) -> object:
    """Names that differ only in spacing would merge, and a variant would be lost."""
    seen = set()
    for name in map(_one_line, value) if isinstance(value, dict) else ():
        if name in seen:
            raise ValueError(f"{name!r} is given twice")
        seen.add(name)
    return value


# A name with nothing after its colon changes no rule.
_OrNothing = BeforeValidator(lambda value: value or {})


class Fields(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    def over[F: Fields](self, base: F) -> F:
        """`base`, with what was written here in place of its own values."""
        written = self.model_fields_set & type(base).model_fields.keys()
        return base.model_copy(update={name: getattr(self, name) for name in written})


class Spec[Rules: Fields](Fields):
    """A family's spec inherits from this and from its `Rules`, the fields that a variant may change."""

    family: Annotated[str, BeforeValidator(keyword)]
    title: Title
    intro: str = ""
    position: int | None = None
    variants: Annotated[
        dict[Label, Annotated[Rules, _OrNothing]],
        Field(max_length=MOST_VARIANTS),
        _OrNothing,
        BeforeValidator(_distinct),
    ] = {}

    def rule_sets(self, defaults: Rules) -> list[Rules]:
        base = self.over(defaults)
        return [variant.over(base) for variant in self.variants.values()] or [base]

    def variant_axis(self, rule_sets: list[Rules], describe: Callable[[Rules], str]) -> Axis:
        """Records name the variant and the rules that differ. Without variants they gain no column."""
        words = [describe(rules) for rules in rule_sets]
        if not (names := list(self.variants)):
            return Axis("variant", "Rules", words, {}, notes=[f"Rules: {words[0]}."])
        settings = [rules.model_dump() for rules in rule_sets]
        columns = {key: [setting[key] for setting in settings] for key in settings[0]}
        differing = {key: values for key, values in columns.items() if any(v != values[0] for v in values)}
        notes = [f"{name}: {ruling}." for name, ruling in zip(names, words, strict=True)]
        return Axis("variant", "Rules", names, {"variant": names, **differing}, notes=notes)
