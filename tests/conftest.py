import json
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from dice_almanac.cli import main

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def run(capsys):
    """The command: its exit status, output and errors."""

    def run(*args):
        return main(list(map(str, args))), *capsys.readouterr()

    return run


@pytest.fixture
def spec_file(tmp_path):
    def spec_file(**fields):
        path = tmp_path / "spec.yaml"
        fields = {"family": "roll-and-keep", "title": "Test"} | fields
        path.write_text("".join(f"{name}: {value}\n" for name, value in fields.items()))
        return path

    return spec_file


@pytest.fixture
def records(run, spec_file):
    """One table's records, as `show --format json` gives them for a spec with these fields."""

    def records(table, **fields):
        status, output, errors = run("show", spec_file(tables=table, **fields), "--format", "json")
        assert (status, errors) == (0, "")
        return json.loads(output)["tables"][0]["records"]

    return records


@pytest.fixture(scope="session")
def new_project(tmp_path_factory):
    """A project with the shipped content and these specs."""

    def new_project(specs):
        folder = tmp_path_factory.mktemp("a project")
        (ROOT / "mkdocs.yml").copy_into(folder)
        (ROOT / "content").copy_into(folder)
        (folder / "specs").mkdir()
        for name, text in specs.items():
            (folder / "specs" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "specs" / name).write_text(text)
        return folder

    return new_project


@pytest.fixture(scope="session")
def shipped(new_project):
    """The shipped site, built afresh."""
    folder = new_project({})
    shutil.copytree(ROOT / "specs", folder / "specs", dirs_exist_ok=True)
    assert main(["build", str(folder)]) == 0
    return folder / "site"


@pytest.fixture(scope="session")
def awkward(new_project):
    """A site whose one spec has a title and labels full of markup: the page's path, title and labels."""
    title = '<script>alert(1)</script> *a* | {{ b }} #c "d" & é'
    labels = ["=1+1", "</script><b>x</b>", "#[y] $z$ {tn}"]
    spec = {
        "family": "roll-and-keep",
        "title": title,
        "intro": "Some **bold** text 🎲",
        "rolled": "2-3",
        "tn": "5-15",
        "variants": dict(zip(labels, [{}, {"luck": True}, {"explode": 9}], strict=True)),
        "pool_pages": True,
    }
    folder = new_project({"house rules/odd #1.yml": json.dumps(spec, ensure_ascii=False)})
    assert main(["build", str(folder)]) == 0
    return folder / "site/house rules/odd #1.html", title, labels
