PYTHON ?= python3
BIN := .venv/bin

.PHONY: deck track test lint bench

deck: .venv/.installed
	$(BIN)/cartes18 print $(ARGS)

track: .venv/.installed
	$(BIN)/cartes18 track $(ARGS)

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed-bench
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
