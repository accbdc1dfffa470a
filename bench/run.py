"""`make bench`: the engine beside icepool, then each interface on small and large specs.

Every timing is of a fresh process, so no cache is warm on either side.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

ROOT = Path(__file__).parent.parent
COMMAND = str(Path(sys.executable).with_name("dice-almanac"))
SPECS = {
    "one pool": "rolled: 7\nkept: 3\ntn: 30",
    "55 pools": "",
    "every table": "tables: at-least, summary, targets, conversion, worth, boosts, raises, contested",
    "slowest die": "explode: 2\ntn: 1-500",
    "largest sheet": "rolled: 1-30\nkept: 1-30\ntn: 1-500",
    "largest table": "rolled: 1-30\nkept: 1-30\ntn: 1-490\nvariants: {a: {}, b: {}, c: {}}\nsheet: []",
}


def engine() -> None:
    def timed(side: str, runs: int) -> tuple[float, np.ndarray]:
        command = [sys.executable, str(ROOT / "bench/l5r_grid.py"), side]
        results = [json.loads(subprocess.check_output(command)) for _ in range(runs)]
        return median(result["seconds"] for result in results), np.array(results[0]["chances"])

    (ours, our_chances), (theirs, their_chances) = timed("almanac", 7), timed("icepool", 3)
    # icepool stops after nine explosions. TNs to 90 are out of that cut's reach.
    gap = np.abs(our_chances - their_chances)[:, :90].max()
    if gap > 1e-12:
        sys.exit(f"The answers differ by {gap:.1e}")
    print("L5R grid, 55 pools × 6 variants, TN 1-150")
    print(f"  Dice Almanac {ours * 1000:.0f} ms, icepool {theirs:.2f} s: {theirs / ours:.0f} times faster")
    print(f"  largest difference up to TN 90: {gap:.1e}")


def command(*args: object) -> str:
    start = time.perf_counter()
    process = subprocess.Popen([COMMAND, *map(str, args)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"dice-almanac {args} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{time.perf_counter() - start:5.1f} s {megabytes:5.0f} MB"


def interfaces() -> None:
    print(f"\n{'Whole process':20}", *(f"{name:>17}" for name in ("text", "csv", "json", "build")))
    with TemporaryDirectory() as scratch:
        project, spec = Path(scratch), Path(scratch, "specs/spec.yaml")
        (ROOT / "mkdocs.yml").copy_into(project)
        (ROOT / "content").copy_into(project)
        spec.parent.mkdir()
        for name, fields in SPECS.items():
            spec.write_text(f"family: roll-and-keep\ntitle: Bench\n{fields}\n")
            shows = [command("show", spec, "--format", form) for form in ("text", "csv", "json")]
            print(f"{name:20}", *(f"{cell:>17}" for cell in [*shows, command("build", project)]))
        shutil.rmtree(spec.parent)
        (ROOT / "specs").copy_into(project)
        print(f"{'the shipped site':74}", f"{command('build', project):>17}")


if __name__ == "__main__":
    engine()
    interfaces()
