BIN := .venv/bin
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --constraints requirements.lock --editable .

.PHONY: run test test-long lint bench bundle lock env dev-env tools

run: env ## Open Feltwise; pass options as ARGS="play --seats 9"
	@$(BIN)/feltwise $(ARGS)

test: dev-env
	$(BIN)/pytest $(ARGS)

test-long: dev-env ## The same tests, with the full counts of the slow ones
	$(BIN)/pytest --long $(ARGS)

lint: dev-env
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: dev-env ## Every benchmark, or those named, as ARGS="engine table"
	@sh packaging/system-packages.sh xvfb
	$(BIN)/python -m tests.benchmarks $(ARGS)

bundle: dev-env
	$(BIN)/pyinstaller --noconfirm --log-level WARN packaging/feltwise.spec

lock: tools
	$(UV) pip compile --quiet --universal --python-version 3.11 --generate-hashes \
		--custom-compile-command "make lock" --group dev pyproject.toml -o requirements.lock $(ARGS)

env: tools
	@$(INSTALL)

dev-env: tools
	@$(INSTALL) --group dev

tools:
	@sh packaging/system-packages.sh
	@test -x $(UV) || { python3 -m venv .tools && .tools/bin/pip install --quiet uv; }
	@test -x $(BIN)/python || $(UV) venv --quiet .venv
