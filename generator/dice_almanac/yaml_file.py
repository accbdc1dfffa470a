"""Reads YAML as text, lists and mappings, and remembers the line of each.

Scalars stay text, so `010`, `no` and `1:30` mean what their field says and not what YAML guesses.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import cast

import yaml

from dice_almanac.errors import AlmanacError

MOST_BYTES = 1_000_000
MOST_VALUES = 50_000
DEEPEST = 20

type Tree = str | list[Tree] | dict[str, Tree]
type Place = tuple[str | int, ...]


@dataclass(frozen=True)
class YamlFile:
    path: Path
    tree: Tree
    lines: dict[Place, int]

    def fault(self, place: Place, cause: str) -> str:
        """A message that points at this place, or at the nearest one around it that is in the file."""
        nearest = next(place[:n] for n in range(len(place), -1, -1) if place[:n] in self.lines)
        field = ".".join(step for step in place if isinstance(step, str))
        return _message(self.path, self.lines[nearest], f"{field}: {cause}" if field else cause)


def read(path: Path) -> YamlFile:
    with path.open("rb") as file:
        source = file.read(MOST_BYTES + 1)
    if len(source) > MOST_BYTES:
        raise AlmanacError(_message(path, 1, f"the file is over the limit of {MOST_BYTES:,} bytes"))
    try:
        _check_depth(source)
        root = yaml.compose(source, yaml.CBaseLoader)
        lines: dict[Place, int] = {(): 1}
        return YamlFile(path, {} if root is None else _tree(root, (), lines), lines)
    except yaml.MarkedYAMLError as error:
        raise AlmanacError(_message(path, *_explain(error))) from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise AlmanacError(_message(path, line, f"{error.reason}; save the file as UTF-8 text")) from None


def _message(path: Path, line: int, cause: str) -> str:
    """Control characters are spelt out, so that a file cannot steer the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in f"{path}:{line}: {cause}")


def _check_depth(source: bytes) -> None:
    """The C composer recurses, and would crash the process on a deep enough file."""
    depth = 0
    for count, event in enumerate(yaml.parse(source, yaml.CBaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        _check_limits(depth, count, cast(yaml.Mark, event.start_mark))


def _check_limits(depth: int, values: int, mark: yaml.Mark | None) -> None:
    if depth > DEEPEST:
        raise _fault(f"nesting is over the limit of {DEEPEST} levels", mark)
    if values > MOST_VALUES:
        raise _fault(f"the file is over the limit of {MOST_VALUES:,} values, with aliases written out", mark)


def _tree(node: yaml.Node, place: Place, lines: dict[Place, int]) -> Tree:
    lines.setdefault(place, node.start_mark.line + 1)
    _check_limits(len(place), len(lines), node.start_mark)
    if isinstance(node, yaml.SequenceNode):
        return [_tree(item, (*place, index), lines) for index, item in enumerate(node.value)]
    if isinstance(node, yaml.ScalarNode):
        return str(node.value)
    mapping: dict[str, Tree] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _fault(
                "a field's name must be text; text that starts with { or [ needs quotes", key.start_mark
            )
        here = (*place, key.value)
        if here in lines:
            raise _fault(f"{key.value}: is given twice, first on line {lines[here]}", key.start_mark)
        lines[here] = key.start_mark.line + 1
        mapping[key.value] = _tree(value, here, lines)
    return mapping


def _fault(cause: str, mark: yaml.Mark | None) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=mark)


def _explain(error: yaml.MarkedYAMLError) -> tuple[int, str]:
    """The line and the cause, with the usual cure for YAML's own complaints."""
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    cause = str(error.problem)
    if error.context and error.context_mark:
        cause += f" ({error.context}, from line {error.context_mark.line + 1})"
    if type(error) is not yaml.MarkedYAMLError:
        cause += "; indent with spaces, and quote text that holds ': ' or starts with a symbol"
    return line, cause
