import json
import operator
import re
from math import sqrt
from pathlib import Path

import icepool
import pytest

import oracle


def exactly(value):
    return pytest.approx(float(value), abs=1e-12)


@pytest.mark.parametrize(
    ("rolled", "kept", "tn", "rules", "percent"),
    [
        (3, 2, 15, {}, "46.980"),
        (6, 3, 25, {}, "51.576"),
        (10, 5, 40, {}, "65.282"),
        (6, 3, 25, {"emphasis": True}, "57.318"),
        (3, 3, 15, {"explode": "none"}, "64.800"),
        (10, 2, 30, {"explode": 9}, "48.298242"),
        (10, 1, 20, {"explode": 9}, "32.820947"),
        (10, 10, 100, {"explode": 9}, "6.078615"),
        (7, 3, 30, {}, "37.6571918"),
        (5, 3, 40, {}, "5.45384427"),
        (6, 3, 30, {}, "30.937624"),
        (6, 3, 30, {"emphasis": True}, "35.240309"),
        (11, 4, 35, {}, "61.190041"),
        (11, 4, 35, {"odd_die": "bonus"}, "70.664875"),
    ],
)
def test_reference_chances(records, rolled, kept, tn, rules, percent):
    [record] = records("at-least", rolled=rolled, kept=kept, tn=tn, **rules)
    assert f"{100 * record.pop('chance'):.{len(percent.split('.')[1])}f}" == percent
    assert record == {"rolled": rolled, "kept": kept, "tn": tn}


def test_reference_mean_and_contest(records):
    assert round(records("summary", rolled=7, kept=3)[0]["mean"], 7) == 28.2118853
    [contest] = records("contested", rolled=7, kept=4, against="{rolled: 6, kept: 3}")
    assert (round(100 * contest["wins"], 6), round(100 * contest["ties"], 6)) == (71.598886, 2.804349)


def test_the_method_page_quotes_true_figures(records):
    page = (Path(__file__).parents[2] / "content/l5r/method.md").read_text()
    rows = re.findall(r"\| (\d+)k(\d+) \| (\w+) \| (\d+) \| [\d.]+ \| ([\d.]+) \|", page)
    assert len(rows) == 7
    for rolled, kept, explode, tn, percent in rows:
        [record] = records("at-least", rolled=rolled, kept=kept, explode=explode, tn=tn)
        assert f"{100 * record['chance']:.3f}" == percent


def test_a_bare_spec_has_the_55_pools_at_every_tn(run, spec_file):
    document = json.loads(run("show", spec_file(), "--format", "json")[1])
    assert (document["schema"], document["title"]) == (1, "Test")
    shapes = {t["id"]: (len(t["records"]), list(t["records"][0])) for t in document["tables"]}
    assert shapes == {
        "at-least": (55 * 150, ["rolled", "kept", "tn", "chance"]),
        "summary": (55, ["rolled", "kept", "mean", "sd", "median"]),
    }


def test_summary_and_targets_match_enumeration(records):
    pools = {"rolled": "1-4", "kept": "1-4", "explode": "none", "emphasis": True}
    for record in records("summary", **pools):
        truth = oracle.totals(record["rolled"], record["kept"], None, True)
        mean = oracle.mean(truth)
        assert record["mean"] == exactly(mean)
        assert record["sd"] == exactly(sqrt(sum(p * (total - mean) ** 2 for total, p in truth.items())))
        assert record["median"] == min(t for t in truth if oracle.at_least(truth, t + 1) <= 0.5)
    for record in records("targets", rolled="1-3", kept="1-2"):
        truth = oracle.totals(record["rolled"], record["kept"])
        met = [tn for tn in range(26) if float(oracle.at_least(truth, tn)) >= record["confidence"]]
        assert record["tn"] == met[-1]


def test_luck_is_the_better_of_two_rolls(records):
    truth = oracle.of_two(oracle.totals(3, 2), oracle.totals(3, 2), max)
    for record in records("at-least", rolled=3, kept=2, tn="0-25", luck=True):
        assert record["chance"] == exactly(oracle.at_least(truth, record["tn"]))


def conversions(records, **fields):
    table = records("conversion", rolled="1-30", kept="1-30", **fields)
    return {f"{record['rolled']}k{record['kept']}": record["becomes"] for record in table}


def test_the_books_ten_dice_examples(records):
    examples = {"12k4": "10k5", "13k9": "10k10+2", "10k12": "10k10+4", "14k12": "10k10+12"}
    examples |= {"15k9": "10k10+6", "11k4": "10k4", "3k4": "3k3", "9k12": "9k9"}
    assert examples.items() <= conversions(records).items()
    assert conversions(records, odd_die="bonus")["11k4"] == "10k4+2"


@pytest.mark.parametrize("odd_die", ["lost", "bonus"])
def test_every_conversion_matches_trading_dice_by_hand(records, odd_die):
    for pool, becomes in conversions(records, odd_die=odd_die).items():
        rolled, kept, bonus = oracle.ten_dice(*map(int, pool.split("k")), odd_die)
        assert becomes == f"{rolled}k{kept}+{bonus}".removesuffix("+0")


def test_pools_past_ten_keep_their_names_and_gain_their_bonus(records):
    truth = 10 @ icepool.d10 + 30
    table = records("at-least", rolled=20, kept=15, explode="none")
    assert {(record["rolled"], record["kept"]) for record in table} == {(20, 15)}
    assert [record["chance"] for record in table] == [
        exactly(truth.probability(">=", tn)) for tn in range(1, 151)
    ]


def test_keeping_more_than_is_rolled_is_left_out_only_where_it_repeats_a_row(records):
    def pools(**fields):
        return {(record["rolled"], record["kept"]): record["mean"] for record in records("summary", **fields)}

    assert list(pools(rolled="[3, 10]", kept="[3, 12]")) == [(3, 3), (10, 3), (10, 12)]
    assert pools(rolled=3, kept=4) == {(3, 4): exactly(3 * 55 / 9)}


def boosted(explode):
    plain = oracle.totals(2, 1, explode)
    return plain, {
        "void": oracle.totals(3, 2, explode),
        "luck": oracle.of_two(plain, plain, max),
        "emphasis": oracle.totals(2, 1, explode, True),
        "rolled-die": oracle.totals(3, 1, explode),
        "kept-die": oracle.totals(2, 2, explode),
    }


def test_boosts_match_enumeration(records):
    plain, with_boost = boosted(explode=10)
    table = records("boosts", rolled=2, kept=1, tn="1-25")
    assert len(table) == 5 * 25
    for record in table:
        chance = oracle.at_least(with_boost[record["boost"]], record["tn"])
        assert record["chance"] == exactly(chance)
        assert record["gain"] == exactly(chance - oracle.at_least(plain, record["tn"]))


def test_worth_matches_enumeration(records):
    plain, with_boost = boosted(explode=None)
    gains = {record["boost"]: record["gain"] for record in records("worth", rolled=2, kept=1, explode="none")}
    assert gains == {key: exactly(oracle.mean(roll) - oracle.mean(plain)) for key, roll in with_boost.items()}


def test_boosts_go_through_the_ten_dice_rule(records):
    def gains(**fields):
        return {record["boost"]: record["gain"] for record in records("worth", rolled=10, **fields)}

    assert gains(kept=10)["void"] == exactly(4)
    assert gains(kept=4)["rolled-die"] == 0
    assert gains(kept=4, odd_die="bonus")["rolled-die"] == exactly(2)


def test_raises_match_enumeration(records):
    truth = oracle.totals(3, 3)
    for record in records("raises", rolled=3, kept=3, tn="1-25"):
        chances = [oracle.at_least(truth, record["tn"] + 5 * raises) for raises in range(6)]
        affordable = [raises for raises, chance in enumerate(chances) if chance >= record["confidence"]]
        assert record["raises"] == max(affordable, default=None)


def test_an_unskilled_roll_has_no_raises(records):
    assert {record["raises"] for record in records("raises", explode="none")} == {0, None}


def test_contests_match_enumeration(records):
    table = records("contested", rolled="1-3", kept="1-3", explode="none", against="{emphasis: yes}")
    assert len(table) == 36
    for record in table:
        ours = oracle.totals(record["rolled"], record["kept"], None)
        theirs = oracle.totals(record["against_rolled"], record["against_kept"], None, True)
        margin = oracle.of_two(ours, theirs, operator.sub)
        wins, ties = oracle.at_least(margin, 1), margin[0]
        truth = {
            "wins": wins,
            "ties": ties,
            "loses": 1 - wins - ties,
            "wins_ties_rerolled": wins / (1 - ties),
        }
        truth |= {f"wins_by_{n}": oracle.at_least(margin, n) for n in (5, 10, 15)}
        for key, chance in truth.items():
            assert record[key] == (exactly(chance) if chance else 0)


def test_a_hopeless_contest_is_impossible_only_without_explosions(records):
    def contest(explode):
        return records("contested", rolled=1, kept=1, explode=explode, against="{rolled: 30, kept: 30}")[0]

    assert [contest("none")[key] for key in ("wins", "ties", "loses", "wins_ties_rerolled")] == [0, 0, 1, 0]
    assert 0 < contest(10)["wins"] < 1e-12
    assert contest(10)["loses"] < 1


def test_variants_override_the_spec_and_name_themselves_in_records(records):
    variants = "{Plain: , Lucky: {luck: yes}, Calm: {explode: none}}"
    table = records("at-least", rolled=1, kept=1, tn=10, explode=9, variants=variants)
    assert [(r["variant"], r["explode"], r["luck"], r["chance"]) for r in table] == [
        ("Plain", 9, False, exactly(0.2)),
        ("Lucky", 9, True, exactly(0.36)),
        ("Calm", None, False, exactly(0.1)),
    ]


@pytest.mark.parametrize(
    ("fields", "ruling"),
    [
        ({"explode": 9, "emphasis": True}, "9s and 10s explode, with emphasis"),
        ({"explode": "none", "luck": True}, "no dice explode, no emphasis, with Luck"),
        ({"rolled": 11, "odd_die": "bonus"}, "an odd die past ten is +2"),
        ({"rolled": 3, "kept": 4}, "keeps no more than it rolls"),
    ],
)
def test_every_table_states_its_rulings(run, spec_file, fields, ruling):
    spec = spec_file(tables="at-least, summary, targets, worth, boosts, raises, contested", tn=20, **fields)
    for table in json.loads(run("show", spec, "--format", "json")[1])["tables"]:
        assert ruling in " ".join(table["notes"]), table["id"]
