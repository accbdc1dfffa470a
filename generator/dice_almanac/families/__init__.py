"""Each module or folder here is a family, named as in specs. It exports `SPEC` and `page(spec)`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any, Protocol, cast

from dice_almanac.model.page import Page
from dice_almanac.spec import Spec


class Family(Protocol):
    SPEC: type[Spec[Any]]

    def page(self, spec: Spec[Any]) -> Page: ...


def names() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(__path__)]


def named(name: str) -> Family:
    return cast(Family, import_module(f"{__name__}.{name.replace('-', '_')}"))


def page(spec: Spec[Any]) -> Page:
    return named(spec.family).page(spec)
