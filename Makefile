###############################################################################
# Program:
#    Project 07, Moon Lander
# Class:
#    Object-oriented programming: an exercise in encapsulation
# Author:
#
# Instructor:
#
# Summary:
#    Land a lunar module on a platform in random terrain, with three thrusters
#    and 500 units of fuel. Point, Velocity, Thrusters, Ground, Lander and Game
#    keep all their state private; start reading at moonlander/driver.py.
# Above and Beyond:
#    - Twenty missions with a flight school, a daily landing, and three stars
#    - An autopilot that lands every seed, and sets each seed's par for fuel
#    - Pilots of your own, exact replays, and a debrief after every flight
#    - Instruments, guides, rewind, and a ghost of your best landing
#    - A logbook whose flights you can scrub, take over, race and export
#    - Menus for keys, mouse and controller, settings, and synthesised sound
#    - Explosions, an astronaut with a flag, and a window of any shape
#    - Shapes and keys for Skeet and Asteroids, with a small rock-shooter
#    - Six more landers: moon, mars, vector, toggle, taxi and arcade
#    - An acceptance report, mutation testing, and UML that is tested
###############################################################################

PYTHON ?= python3
BIN := .venv/bin

.PHONY: help play plain test test-windows acceptance lint mutate uml submit bench soak pictures clean

help:
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile

play: .venv/has-game ## Open the game; pass options with ARGS="--seed 7"
	@$(BIN)/python -m moonlander $(ARGS)

plain: .venv/has-game ## Open the assignment alone, with no extras
	@$(BIN)/python -m moonlander.driver

# More workers than a small machine has cores, since many tests wait for a window.
test: .venv/has-test ## Run every test
	$(BIN)/python -m pytest -n 4 --dist worksteal $(ARGS)

test-windows: .venv/has-test ## Run every test on Windows Python; needs Wine and micromamba
	@$(BIN)/python -m tools.wine $(ARGS)

acceptance: .venv/has-test ## Report on each rule of the assignment
	@$(BIN)/python -m tools.acceptance.report

lint: .venv/has-lint ## Check style, types and the layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict moonlander
	$(BIN)/lint-imports

mutate: .venv/has-test .venv/has-mutate ## Check that the tests notice changes to the model
	$(BIN)/python -m tools.mutation.run

uml: .venv/has-test ## Bring the diagrams up to date; needs plantuml and graphviz
	$(BIN)/python -m tools.uml.update

submit: ## Pack the hand-in as moonLander.tar
	@$(PYTHON) -m tools.submit

bench: .venv/has-test .venv/has-bench ## Measure speed against baselines; needs Xvfb
	@$(BIN)/python -m tools.bench.run $(ARGS)

soak: .venv/has-test ## Run the stress tests at full length; needs Xvfb
	$(BIN)/python -m pytest tests/soak --full-soak

pictures: .venv/has-test ## Remake the screenshots and the animation; needs Xvfb
	$(BIN)/python -m tools.pictures

clean: ## Remove the environment and the caches
	rm -rf .venv build dist *.egg-info .hypothesis .*_cache moonLander.tar
	find . -name __pycache__ -prune -exec rm -rf {} +

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Moon Lander needs Python 3.11 or newer: try make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/has-game: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

# One stamp for each extra in pyproject.toml, so that a target installs only what it needs.
.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
