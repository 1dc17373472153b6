PYTHON ?= python3
BIN := .venv/bin
SUITE ?= moves

.PHONY: run test install lint bench

run: .venv/installed
	@exec $(BIN)/toutilix serve $(if $(PORT),--port $(PORT)) $(if $(filter-out 0,$(LAN)),--lan)

test: .venv/installed
	$(BIN)/pytest $(ARGS)

install: .venv/installed

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed
	@$(BIN)/python -m bench $(SUITE)

# Standard output stays clean for the benchmark's figures.
.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Toutilix Edu needs Python 3.11 or later")'
	@echo "Installing into .venv" >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]' >&2
	@touch $@
