"""The site's menu, made from its folders so that a new page needs no second edit."""

from dataclasses import dataclass
from html import escape
from math import inf
from pathlib import Path, PurePosixPath

from mkdocs.utils import get_markdown_title, meta

from dice_almanac.errors import AlmanacError


@dataclass(frozen=True)
class Entry:
    file: PurePosixPath
    title: str
    position: float | None


def written_pages(content: Path) -> list[Entry]:
    entries = []
    for path in content.rglob("*.md"):
        file = PurePosixPath(path.relative_to(content).as_posix())
        if file.parts[0] == "theme" or any(part.startswith(".") for part in file.parts):
            continue
        try:
            text, front = meta.get_data(path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError as error:
            raise AlmanacError(f"{path}: {error.reason}; save the file as UTF-8 text") from None
        title = front.get("title") or get_markdown_title(text) or _words(file.stem)
        position = front.get("position")
        entries.append(Entry(file, str(title), position if isinstance(position, int) else None))
    return entries


def menu(entries: list[Entry], depth: int = 0) -> list[dict[str, object]]:
    """MkDocs's `nav`. A folder takes its title and position from its index page."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.file.parts[depth], []).append(entry)

    items: list[tuple[Entry, object]] = []
    for name, group in groups.items():
        if len(group[0].file.parts) == depth + 1:
            items.append((group[0], str(group[0].file)))
        else:
            index = next((e for e in group if e.file.parts[depth + 1 :] == ("index.md",)), None)
            title, position = (index.title, index.position) if index else (_words(name), None)
            items.append((Entry(PurePosixPath(name), title, position), menu(group, depth + 1)))
    return [
        {escape(entry.title): target} for entry, target in sorted(items, key=lambda item: _order(item[0]))
    ]


def _order(entry: Entry) -> tuple[bool, float, str]:
    return entry.file.name != "index.md", inf if entry.position is None else entry.position, entry.file.name


def _words(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]
