PYTHON ?= python3
BIN := .venv/bin
LIVE := tests/live
BENCH := tests/bench
MUTATION := tests/mutation
WINDOWS := tests/windows

.PHONY: play test test-live test-real test-windows bench mutate lint

play: .venv/.play
	@$(BIN)/companion play

test: .venv/.dev
	PYTHONHASHSEED=0 $(BIN)/pytest -n auto

test-live: $(LIVE)/.venv/.installed $(LIVE)/node_modules/.installed
	$(LIVE)/.venv/bin/pytest $(LIVE)/test_*.py

# On a running test server in offline mode: make test-real SERVER=DIR
# YES=1 agrees beforehand to what it does there. For some parts only: PARTS='contract table'
test-real: $(if $(SERVER),.venv/.play $(LIVE)/node_modules/.installed)
	$(if $(SERVER),,$(error Name the server's directory: make test-real SERVER=DIR))
	@$(BIN)/python -m tests.real "$(patsubst ~/%,$(HOME)/%,$(SERVER))" $(if $(filter 1,$(YES)),--yes) $(if $(PARTS),--parts $(PARTS))

# Under Wine. For some tests only: make test-windows TESTS='tests/cli -k backup'
test-windows: $(WINDOWS)/.venv/.installed
	$(WINDOWS)/wine.sh python -m pytest -p tests.windows.plugin $(TESTS)

# For some parts only: make bench PARTS='latency load'
bench: .venv/.dev $(BENCH)/.venv/.installed
	$(BIN)/python -m tests.bench $(PARTS)

# Not on Windows, since it forks. For some parts only: make mutate PARTS='holds roles'
mutate: .venv/.dev $(MUTATION)/.venv/.installed
	$(BIN)/python -m tests.mutation $(PARTS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict companion
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play

$(LIVE)/.venv/.judges: $(LIVE)/requirements.txt
	$(PYTHON) -m venv $(LIVE)/.venv
	$(LIVE)/.venv/bin/pip install --quiet --requirement $<
	@touch $@

# Not editable, so that the clients play against the package as users install it.
$(LIVE)/.venv/.installed: $(LIVE)/.venv/.judges pyproject.toml $(shell find companion -type f -not -name '*.pyc')
	$(LIVE)/.venv/bin/pip install --quiet '.[report]'
	@touch $@

$(LIVE)/node_modules/.installed: $(LIVE)/package-lock.json
	@command -v npm >/dev/null || { echo 'make test-live needs Node.js 20 or later, with npm.' >&2; exit 2; }
	cd $(LIVE) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(BENCH)/.venv/.installed: $(BENCH)/requirements.txt
	$(PYTHON) -m venv $(BENCH)/.venv
	$(BENCH)/.venv/bin/pip install --quiet --requirement $<
	@touch $@

$(MUTATION)/.venv/.installed: $(MUTATION)/requirements.txt
	$(PYTHON) -m venv $(MUTATION)/.venv
	$(MUTATION)/.venv/bin/pip install --quiet --requirement $<
	@touch $@

$(WINDOWS)/.venv/.installed: $(WINDOWS)/set_up.sh pyproject.toml
	PYTHON='$(PYTHON)' $<
	@touch $@
