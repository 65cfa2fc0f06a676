PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
NAME := pages embed posts million threads uploads imports roundup_page sheep chicks
INSTALL := pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run run-lan test test-js test-matrix test-thorough test-postgres test-under-path test-install test-browsers bench lint format translations tools

run: .venv/run.stamp
	@$(BIN)/logfile serve $(ARGS)

run-lan: .venv/run.stamp
	@$(BIN)/logfile serve --bind 0.0.0.0:8000

test: test-js
	@scripts/need chromium emoji-font gettext
	env -u DATABASE_URL $(PYTEST) -m 'not thorough' --ignore=tests/postgres --ignore=tests/install --ignore=tests/engines $(ARGS)

test-js: tools
	node --test --test-reporter=dot $$(find tests/js -name '*.test.js')

test-matrix: test-thorough test-postgres test-under-path test-install test-browsers

test-thorough: tools
	@scripts/need chromium emoji-font layout-fonts nginx openssl
	env -u DATABASE_URL $(PYTEST) -m thorough tests/browser tests/servers $(ARGS)

test-postgres: tools
	@scripts/need postgres nginx openssl gettext
	POSTGRES_OPTIONS=-F scripts/with-postgres $(PYTEST) --ignore=tests/browser --ignore=tests/install --ignore=tests/engines $(ARGS)

test-under-path: tools
	@scripts/need chromium emoji-font nginx openssl
	env -u DATABASE_URL TEST_UNDER_PATH=1 $(PYTEST) -m journey tests/browser/comments tests/browser/roundup $(ARGS)

test-install: tools
	@scripts/need chromium
	env -u DATABASE_URL $(PYTEST) --dist=loadfile tests/install $(ARGS)

test-browsers: .venv/browsers.stamp
	@scripts/need firefox webkit emoji-font geckodriver
	env -u DATABASE_URL xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' \
	  dbus-run-session $(PYTEST) --dist=loadgroup tests/engines $(ARGS)

bench: tools .bench/peers.stamp
	@scripts/need wrk chromium emoji-font postgres
	@failed=; for name in $(NAME); do \
	  $(BIN)/python -m bench.$$name || failed="$$failed bench.$$name"; \
	done; \
	[ -z "$$failed" ] || { echo "Failed:$$failed" >&2; exit 1; }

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

translations: tools
	@scripts/need gettext
	@scripts/translations

tools: .venv/dev.stamp node_modules/stamp

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Name one: make PYTHON=python3.12")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/need venv
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/$(INSTALL) --editable .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/$(INSTALL) --editable '.[dev,postgres]'
	@touch $@ .venv/run.stamp

.venv/browsers.stamp: .venv/dev.stamp
	$(BIN)/$(INSTALL) --editable '.[browsers]'
	@touch $@

node_modules/stamp: package.json
	@scripts/need node
	npm install --silent --no-audit --no-fund
	@touch $@

.bench/peers.stamp: constraints.txt
	$(PYTHON) -m venv .bench/contrib
	$(PYTHON) -m venv .bench/isso
	.bench/contrib/bin/$(INSTALL) gunicorn django django-contrib-comments==2.2.0
	.bench/isso/bin/$(INSTALL) gunicorn isso==0.14.0
	@touch $@
