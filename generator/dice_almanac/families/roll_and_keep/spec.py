"""The fields of a roll-and-keep spec."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dice_almanac.errors import FieldError
from dice_almanac.families.roll_and_keep.rules import Pool, Rules, pools
from dice_almanac.spec import Spec, check_size, keyword, listed, numbers

Dice = Annotated[tuple[int, ...], numbers(1, 30)]
type TopicName = Literal[
    "at-least", "summary", "targets", "conversion", "worth", "boosts", "raises", "contested", "screen"
]
Topics = Annotated[tuple[Annotated[TopicName, BeforeValidator(keyword)], ...], BeforeValidator(listed)]


class Opponent(Rules):
    """What is left out is the same as for the roller."""

    rolled: Dice | None = None
    kept: Dice | None = None


class RollAndKeep(Spec[Rules], Rules):
    rolled: Dice = tuple(range(1, 11))
    kept: Dice = tuple(range(1, 11))
    tn: Annotated[tuple[int, ...], numbers(0, 500)] = tuple(range(1, 151))
    tables: Annotated[Topics, Field(min_length=1)] = ("at-least", "summary")
    sheet: Topics | None = None
    against: Opponent = Opponent()
    pool_pages: bool = False

    @property
    def pools(self) -> list[Pool]:
        return pools(self.rolled, self.kept)

    @property
    def opposing_pools(self) -> list[Pool]:
        return pools(self.against.rolled or self.rolled, self.against.kept or self.kept)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if absent := [name for name in self.sheet or () if name not in self.tables]:
            raise FieldError("sheet", f"{absent[0]} is not on the page; add it to tables")
        if "against" in self.model_fields_set and "contested" not in self.tables:
            raise FieldError("against", "is used only by the contested table; add contested to tables")

        rows = len(self.pools) * (len(self.variants) or 1)
        if self.pool_pages or {"at-least", "screen"} & set(self.tables):
            check_size("tn", "the at-least table", rows * len(self.tn))
        for name, field, per_row in [
            ("boosts", "tn", 10 * len(self.tn)),
            ("raises", "tn", 3 * len(self.tn)),
            ("contested", "against", 7 * len(self.opposing_pools)),
        ]:
            if name in self.tables:
                check_size(field, f"the {name} table", rows * per_row)
        return self
