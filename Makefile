PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: run test lint bench

run: $(INSTALLED)
	@exec $(BIN)/puzzlebot run

test: $(INSTALLED)
	$(BIN)/pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.solvers
	$(BIN)/python -m benchmarks.bot
	$(BIN)/python -m benchmarks.races

$(INSTALLED): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("puzzlebot needs Python 3.11 or later: make PYTHON=python3.11")'
	@echo "Installing into .venv; this takes a minute."
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --editable '.[all,dev]'
	@touch $@
