PYTHON ?= python3
PG_CONFIG ?= pg_config
BIN := .venv/bin

.PHONY: demo test lint migrations release accuracy calibration bench install

demo: .venv/.base
	$(BIN)/rankstats demo

test: .venv/.test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

migrations: .venv/.base
	$(BIN)/python -m rankstats.compiler

release: .venv/.base
	$(BIN)/python -m rankstats.compiler --release

accuracy: .venv/.test
	cd tests && ../$(BIN)/python -m benchmarks.accuracy

calibration: .venv/.test
	cd tests && ../$(BIN)/python -m benchmarks.calibration

bench: .venv/.bench
	cd tests && ../$(BIN)/python -m benchmarks.speed

install: .venv/.base
	$(BIN)/rankstats extension --pg-config "$(PG_CONFIG)"

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: .venv/.base
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
