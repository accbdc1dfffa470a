# `dice-almanac build` adds the generated pages and the menu to this. Run that, not `mkdocs build`.
site_name: Dice Almanac
site_description: Exact odds for tabletop dice, to look up or print.
copyright: Computed exactly, never sampled. Games belong to their publishers.
docs_dir: content
exclude_docs: |
  /theme/
  !/templates/

theme:
  name: material
  custom_dir: content/theme
  font: false  # the default fonts come from another host
  logo: assets/d10.svg
  favicon: assets/d10.svg
  features:
    - navigation.indexes
    - navigation.prune
    - navigation.sections
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

extra:
  generator: false
  polyfills:
    - assets/iframe-worker.js  # search from file://; without a local copy the offline plugin uses a CDN
extra_css:
  - assets/theme.css
  - assets/figures.css
extra_javascript:
  - assets/figures.js

markdown_extensions:
  - tables

plugins:
  - search
  - offline
