# make             set everything up, then print the sets in content/ to output/
# make install     only set up
# make quick       run the tests that need no browser, other process or long search
# make test        run all the tests
# make lint        check style, types and the direction of imports, in the Python and the pages
# make format      apply the fixes that the formatters and linters can make themselves
# make bench       time cardgen beside its release and protograf; see docs/reference/speed.md
# make reference   write docs/reference/fields.md and the JSON Schema from the models
# make gallery     draw the pictures in docs/ from the bundled sets
# make screenshots take those of the editor and the preview, with Chromium
# make app         build dist/cardgen/, which needs no Python or Pango, and an archive of it
# make clean       remove the environment and the caches; output/ stays
#
# ARGS goes to cardgen, pytest or the benchmark: make ARGS="--paper a4". PYTHON picks the interpreter.

NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
# Python 3.15 comes late in the list, since it cannot make cut-outs yet.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python3.15 python; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && exit; done; echo python3)

VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable
# Bytecode is kept whatever the shell says, or each process that a test starts compiles cardgen anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest \
	--numprocesses auto --maxprocesses 8 --dist worksteal

# The tools that check the pages run on the Node that the dev extra puts into the environment.
PAGE_TOOLS := $(VENV)/page-tools
WITH_NODE := PATH="$(CURDIR)/$(BIN):$(CURDIR)/$(PAGE_TOOLS)/node_modules/.bin:$$PATH"
BIOME := cd tools/pages && $(WITH_NODE) biome check . ../../cardgen/page

.PHONY: build install quick test lint format bench reference gallery screenshots app clean pango
.NOTPARALLEL:

build: $(VENV)/installed pango
	$(BIN)/cardgen build $(ARGS)

install: $(VENV)/installed pango
	@echo "cardgen is ready. To use it in this terminal, type:  . $(BIN)/activate"

quick: $(VENV)/installed-dev pango
	$(PYTEST) -m "not (browser or process or slow)" $(ARGS)

test: $(VENV)/installed-dev pango
	$(PYTEST) $(ARGS)

lint: $(VENV)/installed-dev $(PAGE_TOOLS)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) --error-on-warnings
	$(WITH_NODE) tsc --project tools/pages

format: $(VENV)/installed-dev $(PAGE_TOOLS)/installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIOME) --write

bench: $(VENV)/installed-dev pango
	@$(BIN)/python -m tools.benchmark $(ARGS)

reference: $(VENV)/installed
	$(BIN)/python -m tools.reference

gallery: $(VENV)/installed pango
	$(BIN)/python -m tools.gallery

screenshots: $(VENV)/installed-dev pango
	$(BIN)/python -m tools.screenshots

app: $(VENV)/installed-app pango
	$(BIN)/python -m tools.app $(ARGS)

clean:
	rm -rf $(VENV) .bench/*/ build dist .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache
	find cardgen tests tools -name __pycache__ -prune -exec rm -rf {} +

pango: $(BIN)/pip
	@$(BIN)/python cardgen/assets/system.py

$(VENV)/installed: pyproject.toml $(BIN)/pip
	@echo "Installing cardgen, its fonts and its art into $(VENV). This can take a few minutes, once."
	@$(INSTALL) .
	@touch $@

$(VENV)/installed-dev: pyproject.toml $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ $(VENV)/installed

$(VENV)/installed-app: pyproject.toml $(BIN)/pip
	$(INSTALL) '.[app]'
	@touch $@ $(VENV)/installed

$(PAGE_TOOLS)/installed: tools/pages/package.json | $(VENV)/installed-dev
	mkdir -p $(@D) && cp $< $(@D)
	cd $(@D) && $(WITH_NODE) npm install --include=dev --ignore-scripts --no-package-lock --no-audit --no-fund
	@touch $@

# pip is the last thing that venv writes, so a half-made environment is made again.
$(BIN)/pip:
	@$(PYTHON) -c '$(NEW_ENOUGH)' 2>/dev/null || { \
		echo "cardgen needs Python 3.11 or newer, and $(PYTHON) is: $$($(PYTHON) -V 2>&1)"; \
		echo "Get it from https://www.python.org/downloads/, or name one: make PYTHON=/path/to/python"; \
		exit 1; } >&2
	@$(PYTHON) -c 'import venv, ensurepip' 2>/dev/null || { \
		echo "$(PYTHON) lacks its venv module. On Debian or Ubuntu, run this, then try again:"; \
		$(PYTHON) -c 'import sys; print("\n    sudo apt-get install python3.%d-venv\n" % sys.version_info[1])'; \
		exit 1; } >&2
	$(PYTHON) -m venv --clear $(VENV)
