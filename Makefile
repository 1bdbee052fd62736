BIN := .venv/bin

.PHONY: deck track test test-versions lint bench

deck: .venv/.installed
	$(BIN)/cartes18 print $(ARGS)

track: .venv/.installed
	$(BIN)/cartes18 track $(ARGS)

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto $(ARGS)

test-versions: .venv/.installed-versions
	scripts/test-versions $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed-bench
	$(BIN)/python -m benchmarks $(ARGS)

# When the Python behind .venv is removed or replaced, everything is installed again.
$(BIN)/python: ;

.venv/.installed: pyproject.toml $(BIN)/python
	@scripts/install .
	@touch $@

.venv/.installed-%: pyproject.toml $(BIN)/python
	@scripts/install ".[$*]"
	@touch $@
