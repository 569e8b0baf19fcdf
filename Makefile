PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: run test lint catalogues bench load

run: $(INSTALLED)
	@exec $(BIN)/puzzlebot run

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses=logical --maxprocesses=4 --dist=worksteal

lint: $(INSTALLED) node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

catalogues: $(INSTALLED)
	$(BIN)/python -m scripts.catalogues

node_modules: package.json
	npm install --silent --no-audit --no-fund
	@touch $@

# Options go in ARGS, as in: make bench ARGS="--rows sudoku --tdoku ~/tdoku/solve", or ARGS=--help.
bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.peers $(ARGS)

load: $(INSTALLED)
	$(BIN)/python -m benchmarks.load $(ARGS)

# One part in depth: bench-bot, -cli, -races, -animation, -photos, -memory, -workers, -sudoku, -tutor,
# -boards, -variants, -phrases, -rivals, -posts, -sliding, -clues or -crossword.
bench-%: $(INSTALLED)
	$(BIN)/python -m benchmarks.$* $(ARGS)

$(INSTALLED): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("puzzlebot needs Python 3.11 or later: make PYTHON=python3.11")'
	@exec $(PYTHON) -I scripts/install.py
