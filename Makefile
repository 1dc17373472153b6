PYTHON ?= python3
BIN := .venv/bin
SUITE ?= moves
# Many tests wait on a clock, so even two cores keep three busy. In order, the long browser tests start first.
# Migrating takes each worker seconds. The servers that tests start do migrate, and `make lint` finds a missing migration.
PYTEST := $(BIN)/pytest --numprocesses=3 --dist=loadfile --no-loadscope-reorder --no-migrations

# Tests start a hundred processes, each of which would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-postgres install lint lint-js bench faults constraints translations

run: .venv/installed
	@exec $(BIN)/toutilix serve $(if $(PORT),--port $(PORT)) $(if $(filter-out 0,$(LAN)),--lan)

test: .venv/installed
	$(PYTEST) $(ARGS)

test-postgres: .venv/installed
	.ci/with-postgres $(PYTEST) -m server $(ARGS)

install: .venv/installed

# Loading the settings makes a data folder, which must not be the developer's own.
lint: override export TOUTILIX_DATA := .venv/lint-data
lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/toutilix makemigrations --check --dry-run

lint-js:
	npm install --no-package-lock --no-audit --no-fund
	npx tsc

bench: .venv/installed
	@$(BIN)/python -m bench $(SUITE) $(ARGS)

faults: .venv/installed
	@$(BIN)/python -m bench.faults $(ARGS)

# Needs GNU gettext. The compiled catalog is committed, so that installing does not.
translations: override export TOUTILIX_DATA := $(CURDIR)/.venv/lint-data
translations: .venv/installed
	for domain in django djangojs; do \
		$(BIN)/toutilix makemessages --domain=$$domain --locale=es --no-location --no-wrap --no-obsolete \
			--ignore=node_modules --ignore=tests --ignore=bench || exit; \
	done
	cd toutilix_edu && ../$(BIN)/toutilix compilemessages

# Pins what pyproject.toml needs and nothing else. Existing pins stay, unless UPGRADE=1.
constraints:
	@set -e; fresh=$$(mktemp -d); trap 'rm -rf "$$fresh"' EXIT; \
	$(PYTHON) -m venv "$$fresh"; \
	"$$fresh/bin/pip" install --quiet --no-compile $(if $(UPGRADE),,--constraint constraints.txt) --editable '.[dev]'; \
	"$$fresh/bin/pip" freeze --exclude-editable --exclude pocketsphinx > constraints.txt

# Standard output stays clean for the benchmark's figures.
.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Toutilix Edu needs Python 3.11 or later")'
	@echo "Installing into .venv" >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --no-compile --disable-pip-version-check --constraint constraints.txt --editable '.[dev]' >&2
	@touch $@
