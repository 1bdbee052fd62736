BIN := .venv/bin

.PHONY: deck printable track serve site test test-versions lint bench

deck: .venv/.installed
	$(BIN)/cartes18 print $(ARGS)

track: .venv/.installed
	$(BIN)/cartes18 track $(ARGS)

serve: .venv/.installed
	$(BIN)/cartes18 serve $(ARGS)

site: .venv/.installed-site
	$(BIN)/python -m website $(ARGS)

printable: .venv/.installed-dev
	$(BIN)/python scripts/printable.py

test: .venv/.installed-dev
	@command -v npm >/dev/null && $(MAKE) -s node_modules/.installed || true
	$(BIN)/pytest -q -rs -n auto --dist worksteal $(ARGS)

test-versions: .venv/.installed-versions
	scripts/test-versions $(ARGS)

lint: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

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

# Only the site and the checks of the page need Node.js. Without it, `make test` skips them and says so.
node_modules/.installed: package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node.js and npm: apt install npm"; exit 1; }
	npm ci --silent --no-audit --no-fund
	@touch $@
