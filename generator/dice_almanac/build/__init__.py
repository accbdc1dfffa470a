"""The whole build: check the specs, stage plain files, run MkDocs, and only then replace the site."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import TemplateError
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from dice_almanac import loader
from dice_almanac.build import output
from dice_almanac.build.stage import stage
from dice_almanac.errors import AlmanacError


def build(project: Path) -> int:
    """Builds `project/site` and returns the number of generated pages."""
    for needed in ("specs", "content", "mkdocs.yml"):
        if not (project / needed).exists():
            raise AlmanacError(f"{project / needed} is missing; a site needs specs, content and mkdocs.yml")
    specs = loader.load_all(project / "specs")
    site = (project / "site").resolve()
    output.check_replaceable(site)

    logging.basicConfig(format="%(levelname)s: %(message)s")
    # Beside the site, so that the last step is a rename and not a copy.
    with TemporaryDirectory(prefix=".build-", dir=site.parent) as scratch:
        staged, fresh = Path(scratch, "stage"), Path(scratch, "site")
        try:
            pages = stage(project, specs, staged)
            mkdocs_build(load_config(str(staged / "mkdocs.yml"), site_dir=str(fresh)))
        except MkDocsException as error:
            raise AlmanacError(f"{project / 'mkdocs.yml'}: {error}") from None
        except TemplateError as error:
            raise AlmanacError(f"{project / 'content/theme'}: {type(error).__name__}: {error}") from None
        output.replace(site, fresh)
    return pages
