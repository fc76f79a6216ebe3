BIN := .venv/bin
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --constraints requirements.lock --editable .
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
NEED := sh packaging/system-packages.sh

.PHONY: run test test-long lint messages bench fuzz train lock env dev-env tools
.PHONY: bundle deb tarball windows dmg wheel
.PHONY: check-deb check-tarball check-desktop check-upgrades check-windows check-clone check-workflow

run: env ## Open Feltwise; pass options as ARGS="play --seats 9"
	@$(BIN)/feltwise $(ARGS)

test: dev-env
	@$(NEED) locales
	$(PYTEST) $(ARGS)

test-long: dev-env ## The same tests, with the full counts of the slow ones
	@$(NEED) git locales
	$(PYTEST) --long -o faulthandler_timeout=3600 $(ARGS)

lint: dev-env
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

messages: dev-env ## Updates and checks every language's catalogues, or starts one, as ARGS=it
	$(BIN)/python -m tools.languages $(ARGS)

bench: dev-env ## Every benchmark, or those named, as ARGS="engine table"
	@$(NEED) xvfb
	$(BIN)/python -m tests.benchmarks $(ARGS)

fuzz: dev-env ## Every parser under atheris, or as ARGS="--seconds 600 phh"
	@$(INSTALL) --group fuzz
	$(BIN)/python -m tests.fuzz $(ARGS)

train: dev-env ## Rebuilds the bots' tables
	$(BIN)/python -m tools.train_bots $(ARGS)

bundle: dev-env ## The folder that each package wraps, in dist/feltwise
	@$(NEED) binutils patchelf
	$(BIN)/pyinstaller --noconfirm --clean --log-level WARN packaging/feltwise.spec

deb: bundle
	@$(NEED) dpkg-dev help2man
	$(BIN)/python packaging/linux.py deb

tarball: bundle
	@$(NEED) xz-utils
	$(BIN)/python packaging/linux.py tarball

windows: dev-env ## The Windows installer, built on Linux
	@$(NEED) wine wine64 nsis gcc-mingw-w64-x86-64-win32
	sh packaging/wine_bundle.sh $(UV)
	$(BIN)/python packaging/windows.py build/windows/dist/feltwise

dmg: bundle ## On macOS only
	$(BIN)/python packaging/macos.py

wheel: tools ## The sdist, and a wheel built from it
	$(UV) build --quiet --python $(BIN)/python

# Each of these tries the package that is in dist/.
check-deb:
	@$(NEED) appstream debootstrap desktop-file-utils lintian xdotool xvfb
	sh tests/packages/check_deb.sh

check-tarball:
	@$(NEED) desktop-file-utils shared-mime-info strace
	sh tests/packages/check_tarball.sh

check-desktop:
	@$(NEED) debootstrap grim sway wtype xdotool xvfb
	sh tests/packages/check_desktop.sh

check-upgrades:
	@$(NEED) git imagemagick xdotool xvfb
	sh tests/packages/check_upgrades.sh

check-windows:
	sh tests/packages/check_windows.sh

# These two try the project itself.
check-clone:
	@$(NEED) debootstrap git xdotool xvfb
	sh tests/packages/check_clone.sh

check-workflow:
	@test -x .tools/actions/bin/actionlint || micromamba create --quiet --yes \
		--prefix $(CURDIR)/.tools/actions --channel conda-forge actionlint shellcheck
	PATH="$(CURDIR)/.tools/actions/bin:$$PATH" actionlint

lock: tools
	$(UV) pip compile --quiet --universal --python-version 3.11 --generate-hashes \
		--custom-compile-command "make lock" --group dev pyproject.toml -o requirements.lock $(ARGS)

env: tools
	@$(INSTALL)

dev-env: tools
	@$(INSTALL) --group dev

tools:
	@$(NEED)
	@test -x $(UV) || { python3 -m venv .tools && .tools/bin/pip install --quiet uv; }
	@test -x $(BIN)/python || { echo "Setting up .venv, which takes a minute or two." && $(UV) venv --quiet .venv; }
