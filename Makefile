PYTHON ?= python3.15
BIN := .venv/bin
UV := $(BIN)/uv --quiet

.PHONY: site test bench lock

site: .venv/site.installed
	$(BIN)/dice-almanac build

test: .venv/dev.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest

bench: .venv/dev.installed
	$(BIN)/python bench/run.py

# Moves every pin to the latest release.
lock: | $(BIN)/uv
	$(UV) pip compile --universal --generate-hashes --no-header --upgrade pyproject.toml -o requirements/site.txt
	$(UV) pip compile --universal --generate-hashes --no-header --upgrade pyproject.toml --group dev -o requirements/dev.txt

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/%.installed: requirements/%.txt pyproject.toml | $(BIN)/uv
	$(UV) pip install --python $(BIN)/python --require-hashes -r $<
	$(UV) pip install --python $(BIN)/python --no-deps --editable .
	touch $@
