import pytest

from dice_almanac.errors import AlmanacError
from dice_almanac.loader import load, load_all

HEAD = "family: roll-and-keep\ntitle: Épée\n"
CLEAN = HEAD + "rolled: 8-10\nexplode: none\nemphasis: true\nodd_die: bonus\ntables: [at-least, raises]\n"
BOMB = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}' if n else 'x'] * 9)}]\n" for n in range(12))


@pytest.fixture
def read(tmp_path):
    def read(source):
        path = tmp_path / "spec.yaml"
        path.write_bytes(source.encode() if isinstance(source, str) else source)
        return load(path)

    return read


@pytest.mark.parametrize(
    "source",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        "---\n" + CLEAN,
        CLEAN.replace("É", "E\u0301"),
        *(CLEAN.replace("8-10", typed) for typed in ["8–10", "8 - 10", "8 to 10", "[10, 8-9]", "8, 9, 010"]),
        CLEAN.replace("true", "Yes").replace("none", "None").replace("bonus", "Bonus"),
        CLEAN.replace("roll-and-keep", "Roll and Keep").replace("[at-least, raises]", "At least, raises"),
    ],
)
def test_a_spec_as_people_save_it_reads_like_a_clean_one(read, source):
    assert read(source) == read(CLEAN)


@pytest.mark.parametrize("title", ["no", "1:30", "010", "null"])
def test_yaml_does_not_guess_types(read, title):
    assert read(f"family: roll-and-keep\ntitle: {title}\n").title == title


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("", 1, "starting with family and title"),
        ("- a\n", 1, "starting with family and title"),
        ("title: x\n", 1, "family: is missing"),
        ("title: x\nfamily: roll-keep\n", 2, "did you mean roll-and-keep?"),
        ("family: roll-and-keep\n", 1, "title: is missing"),
        ("family: roll-and-keep\ntitle: #1\n", 2, "needs quotes"),
        ("family: roll-and-keep\ntitle: Attack: melee\n", 2, "quote text"),
        ("family: roll-and-keep\ntitle: {{ x }}\n", 2, "needs quotes"),
        ('family: roll-and-keep\ntitle: "\\e[2J"\n', 2, "control character"),
        (HEAD.encode("cp1252"), 2, "save the file as UTF-8"),
        (HEAD + "emphsis: true\n", 3, "emphsis: is not a field; did you mean emphasis?"),
        (HEAD + "tn: 5\ntn: 6\n", 4, "tn: is given twice, first on line 3"),
        (HEAD + "rolled: 10-1\n", 3, "write 1-10"),
        (HEAD + "rolled: 0-3\n", 3, "limit of 1 to 30"),
        (HEAD + "tn: 1-999999999\n", 3, "limit of 0 to 500"),
        (HEAD + "kept: 2.5\n", 3, "expected a whole number"),
        (HEAD + "kept: []\n", 3, "at least one number"),
        (HEAD + "explode: 1\n", 3, "never stops"),
        (HEAD + "explode: 11\n", 3, "2 to 10"),
        (HEAD + "luck: maybe\n", 3, "true or false, not 'maybe'"),
        (HEAD + "odd_die: keep\n", 3, "'lost' or 'bonus', not 'keep'"),
        (HEAD + "tables:\n  - summary\n  - odds\n", 5, "not 'odds'"),
        (HEAD + "sheet: [raises]\n", 3, "add it to tables"),
        (HEAD + "against: {rolled: 3}\n", 3, "add contested to tables"),
        (HEAD + "variants:\n  A:\n  B:\n    luck: 2\n", 6, "variants.B.luck: expected true or false"),
        (HEAD + "variants:\n  A:\n    tn: 5\n", 5, "only at the top"),
        (HEAD + "variants:\n  A b:\n  A  b: {luck: yes}\n", 3, "'A b' is given twice"),
        (HEAD + "variants:\n" + "".join(f"  v{n}:\n" for n in range(13)), 3, "at most 12"),
        (HEAD + "rolled: 1-30\nkept: 1-30\ntn: 1-500\ntables: boosts\n", 5, "the limit is 1,000,000"),
        (HEAD + "---\n" + HEAD, 3, "another document"),
        (HEAD + "tn: &self [*self]\n", 3, "limit of 20 levels"),
        pytest.param(HEAD + "tn:\n" + "- " * 200_000, 4, "limit of 20 levels", id="deep"),
        pytest.param(BOMB, 1, "limit of 50,000 values", id="aliases"),
        pytest.param(HEAD + "#" * 1_000_000, 1, "limit of 1,000,000 bytes", id="large"),
    ],
)
def test_a_fault_gives_file_line_and_cause(read, tmp_path, source, line, cause):
    with pytest.raises(AlmanacError) as error:
        read(source)
    assert str(error.value).startswith(f"{tmp_path / 'spec.yaml'}:{line}: ")
    assert cause in str(error.value)
    assert "\n" not in str(error.value)


def test_a_fault_cannot_send_controls_to_the_terminal(read):
    with pytest.raises(AlmanacError) as error:
        read(HEAD + '"\\e[2J": 1\n')
    assert "\\x1b[2J" in str(error.value)


def test_every_fault_in_a_folder_is_reported_at_once(tmp_path):
    (tmp_path / "a.yaml").write_text(HEAD + "luck: 7\ntn: x\n")
    (tmp_path / "b.YML").write_text(HEAD + "kept: 0\n")
    (tmp_path / ".a.yaml").write_text("an editor's backup")
    with pytest.raises(AlmanacError) as error:
        load_all(tmp_path)
    places = [line.removeprefix(f"{tmp_path}/").split(": ")[0] for line in str(error.value).splitlines()]
    assert places == ["a.yaml:3", "a.yaml:4", "b.YML:3"]
