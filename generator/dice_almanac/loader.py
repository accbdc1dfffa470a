"""From a spec file to a validated spec, or to a message with the file, line and cause of each fault."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from dice_almanac import families, yaml_file
from dice_almanac.errors import AlmanacError, FieldError
from dice_almanac.spec import Spec, keyword
from dice_almanac.yaml_file import Place


def load(path: Path) -> Spec[Any]:
    file = yaml_file.read(path)
    if not isinstance(file.tree, dict) or not file.tree:
        raise AlmanacError(file.fault((), "expected lines of `field: value`, starting with family and title"))

    family, known = keyword(file.tree.get("family")), families.names()
    if not isinstance(family, str) or family not in known:
        cause = "is missing" if family is None else f"{family!r} is not a family{_hint(str(family), known)}"
        raise AlmanacError(file.fault(("family",), f"{cause} (the families: {', '.join(known)})"))

    model = families.named(family).SPEC
    try:
        return model.model_validate(file.tree)
    except ValidationError as invalid:
        faults = [file.fault(*_explain(error, list(model.model_fields))) for error in invalid.errors()]
        raise AlmanacError("\n".join(faults)) from None


def load_all(folder: Path) -> dict[Path, Spec[Any]]:
    """Every spec under a folder. All their faults are reported together."""
    specs, faults = {}, []
    for path in sorted(folder.rglob("*", recurse_symlinks=True)):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in {".yaml", ".yml"} and not hidden:
            try:
                specs[path] = load(path)
            except AlmanacError as error:
                faults.append(str(error))
    if faults:
        raise AlmanacError("\n".join(faults))
    return specs


def _explain(error: ErrorDetails, fields: list[str]) -> tuple[Place, str]:
    place = tuple(step for step in error["loc"] if step != "[key]")
    given = error["input"]
    match error["type"], error.get("ctx", {}).get("error"):
        case _, FieldError() as cause:
            return (*place, cause.field), str(cause)
        case _, ValueError() as cause:
            return place, str(cause)
        case "missing", _:
            return place, "is missing"
        case "extra_forbidden", _ if place[-1] in fields:
            return place, "can be set only at the top of the spec"
        case "extra_forbidden", _:
            return place, "is not a field" + _hint(str(place[-1]), fields)
        case "string_type", _:
            return place, "expected text; text that starts with { or [ needs quotes"
        case "model_type" | "dict_type", _:
            return place, f"expected `name: value` pairs, not {given!r:.60}"
        case "bool_parsing" | "bool_type", _:
            return place, f"expected true or false, not {given!r:.60}"
        case _:
            return place, error["msg"] + (f", not {given!r:.60}" if isinstance(given, str) else "")


def _hint(word: str, choices: list[str]) -> str:
    close = get_close_matches(word.lower(), choices, n=1)
    return f"; did you mean {close[0]}?" if close else ""
