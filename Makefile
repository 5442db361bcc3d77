# Each target sets up what it needs in .venv. Only Python 3.11 or later and make are assumed.
PYTHON ?= python3
BIN := .venv/bin
KICAD_PYTHON ?= /usr/bin/python3
FIRMWARE := $(wildcard *.py) $(shell find games hardware lib -name '*.py')

.PHONY: run deploy test lint bench chip soak pictures enclosure enclosure-checks pcb pcb-checks site site-checks site-bench

run: .venv/installed
	$(BIN)/pentimer sim $(ARGS)

deploy: .venv/installed
	$(BIN)/pentimer deploy $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -q -rs -n auto --dist worksteal $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@for file in $(FIRMWARE); do $(BIN)/mpy-cross -o .venv/checked.mpy $$file || exit 1; done

bench: .venv/installed-dev
	$(BIN)/python tests/bench.py $(ARGS)

chip: .venv/installed-dev
	@PYTHONPATH=tests $(BIN)/python -P -m chip.run --uf2 "$(UF2)" --elf "$(ELF)" --bootrom "$(BOOTROM)" $(ARGS)

soak: .venv/installed-dev
	MONKEY_ACTIONS=1000000 $(BIN)/pytest -q tests/test_monkey.py -k below
	FLASHES=3000 $(BIN)/pytest -q tests/test_saving.py -k whatever_the_flash
	EVENINGS=100 $(BIN)/pytest -q -rs tests/test_random_evenings.py
	PEOPLE_EVENINGS=300 $(BIN)/pytest -q tests/test_people_at_random.py

pictures: .venv/installed-dev
	$(BIN)/python desktop/tools/pack_font.py
	$(BIN)/python desktop/tools/pictures.py
	$(BIN)/python -m electronics.guide
	UPDATE_PICTURES=1 $(BIN)/pytest -q tests/test_screens.py

site: .venv/installed node_modules/installed
	$(BIN)/python desktop/tools/build_site.py

site-checks: .venv/installed-dev node_modules/installed
	node_modules/.bin/eslint .
	$(BIN)/pytest -q -rs -n 2 --dist worksteal tests/test_site*.py $(ARGS)

site-bench: .venv/installed-dev node_modules/installed
	$(BIN)/python tests/bench_site.py

enclosure: .venv/installed-enclosure
	$(BIN)/python -m enclosure $(ARGS)

enclosure-checks: .venv/installed-enclosure
	$(BIN)/mypy enclosure --exclude enclosure/tests
	$(BIN)/pytest -q -rs enclosure/tests $(ARGS)

# These two need KiCad 6, and run on its Python: see docs/board.md.
pcb:
	$(KICAD_PYTHON) -m electronics

pcb-checks:
	$(KICAD_PYTHON) -I -m pytest -q electronics/tests $(ARGS)

# -I keeps this folder off the path, where code.py would hide the standard library's `code`.
.venv/installed: pyproject.toml
	@$(PYTHON) -I -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -I -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	$(BIN)/circuitpython_setboard raspberry_pi_pico
	touch $@

.venv/installed-enclosure: .venv/installed-dev
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[enclosure]'
	touch $@

node_modules/installed: package.json
	@command -v npm >/dev/null || { echo "The site needs Node.js 20.19 or later, with npm."; exit 1; }
	npm install --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@
