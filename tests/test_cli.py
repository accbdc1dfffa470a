import csv
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
COMMAND = Path(sys.executable).with_name("dice-almanac")


def test_text_fits_the_terminal_and_loses_no_column(run, spec_file, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    output = run("show", spec_file(rolled=1, kept=1, tn="1-100", explode="none"), "--table", "at-least")[1]
    assert max(map(len, output.splitlines())) <= 50
    cells = [cell for line in output.splitlines() if re.match(r"1k1  ", line) for cell in line.split()[1:]]
    assert cells == ["60", "10", *["–"] * 18]
    assert "no dice explode" in output


def test_csv_holds_what_json_holds(run, spec_file):
    spec = spec_file(rolled="2-3", tn="[5, 40]", tables="at-least, summary, raises")
    rows = csv.DictReader(io.StringIO(run("show", spec, "--format", "csv")[1]))
    tables = json.loads(run("show", spec, "--format", "json")[1])["tables"]
    assert [{name: value for name, value in row.items() if value} for row in rows] == [
        {"table": table["id"]} | {name: str(value) for name, value in record.items() if value is not None}
        for table in tables
        for record in table["records"]
    ]


def test_one_table_can_be_picked(run, spec_file):
    output = run("show", spec_file(rolled=1), "--table", "summary", "--format", "csv")[1]
    assert output.splitlines()[0] == "rolled,kept,mean,sd,median"
    status, output, errors = run("show", spec_file(), "--table", "odds")
    assert (status, output) == (2, "")
    assert "it has at-least, summary" in errors


@pytest.mark.parametrize("args", [["show", "nothing.yaml"], ["show", "."], ["build"], ["show"], ["roll"], []])
def test_bad_input_exits_2_with_a_message(args, tmp_path):
    result = subprocess.run([COMMAND, *args], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr
    assert "Traceback" not in result.stderr


def test_output_is_utf8_in_any_locale(spec_file):
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    output = subprocess.check_output(
        [COMMAND, "show", spec_file(title="侍", rolled=1), "--format=json"], env=env
    )
    assert json.loads(output)["title"] == "侍"


def test_a_closed_pipe_is_no_error(spec_file):
    command = [COMMAND, "show", spec_file(), "--format=csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_manuals_example_specs_run(run, tmp_path):
    manual = (ROOT / "README.md").read_text() + (ROOT / "docs/specs.md").read_text()
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "example.yaml").write_text(example)
        assert run("show", tmp_path / "example.yaml")[::2] == (0, "")
