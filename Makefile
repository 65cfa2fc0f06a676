PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-js lint format tools

run: .venv/run.stamp
	@$(BIN)/logfile serve $(ARGS)

test: test-js
	@scripts/need chromium emoji-font
	$(BIN)/pytest $(ARGS)

test-js: tools
	node --test --test-reporter=dot $$(find tests/js -name '*.test.js')

lint: tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome ci --error-on-warnings
	npx tsc

format: tools
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

tools: .venv/dev.stamp node_modules/stamp

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Name one: make PYTHON=python3.12")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/need venv
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) --editable .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) --editable '.[dev,postgres]'
	@touch $@ .venv/run.stamp

node_modules/stamp: package.json
	@scripts/need node
	npm install --silent --no-audit --no-fund
	@touch $@
