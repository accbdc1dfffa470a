"""Legend of the Five Rings: roll some exploding d10s and keep the highest."""

from collections.abc import Callable

from dice_almanac.families.roll_and_keep import contested, decisions, odds, screen
from dice_almanac.families.roll_and_keep.pool_pages import pool_pages
from dice_almanac.families.roll_and_keep.rolls import Rolls, Topic
from dice_almanac.families.roll_and_keep.rules import GAME
from dice_almanac.families.roll_and_keep.spec import RollAndKeep, TopicName
from dice_almanac.model.page import Grid, Page

SPEC = RollAndKeep

TOPICS: dict[TopicName, Callable[[Rolls], Topic]] = {
    "at-least": odds.at_least,
    "summary": odds.summary,
    "targets": odds.targets,
    "conversion": odds.conversion,
    "worth": decisions.worth,
    "boosts": decisions.boosts,
    "raises": decisions.raises,
    "contested": contested.contested,
    "screen": screen.screen,
}


def page(spec: RollAndKeep) -> Page:
    rolls = Rolls(spec)
    topics = {name: TOPICS[name](rolls) for name in spec.tables}
    figures = [figure for topic in topics.values() for figure in topic.figures]
    converted = [pool for pool in rolls.pools if pool.as_rolled("lost") != pool]
    return Page(
        title=spec.title,
        game=GAME,
        description=" ".join(dict.fromkeys(figure.table.title for figure in figures)),
        intro=spec.intro,
        tables=list({table.id: table for topic in topics.values() for table in topic.tables}.values()),
        figures=figures,
        sheet=[
            [figure for figure in topics[name].figures if isinstance(figure, Grid)][-1]
            for name in dict.fromkeys(spec.tables if spec.sheet is None else spec.sheet)
        ],
        keywords=[] if spec.pool_pages else [str(pool) for pool in converted],
        subpages=pool_pages(rolls) if spec.pool_pages else (),
    )
