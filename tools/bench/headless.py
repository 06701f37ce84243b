"""The benchmarks that call the package from Python."""

from random import Random, randrange
from statistics import median
from time import process_time

from moonlander import Game, Thrusters
from tools.bench.autopilot import measure
from tools.bench.bench import Result

# Gymnasium's four actions: nothing, one side, the main engine, the other side.
ACTIONS = Thrusters(), Thrusters(left=True), Thrusters(bottom=True), Thrusters(right=True)


def steps():
    """Whole episodes of random actions on fresh seeds. Neither side's resets are timed."""
    import gymnasium

    lunar_lander = gymnasium.make("LunarLander-v3")
    rounds = [(_their_step(lunar_lander), _our_step()) for _ in range(9)]
    theirs, ours = (median(times) for times in zip(*rounds, strict=True))
    detail = f"{1e6 * ours:.2f} us against {1e6 * theirs:.1f} us"
    yield Result("Headless frames, to Gymnasium's steps", theirs / ours, detail, at_least=8)


def planning():
    """The autopilot's whole plan from the start, on fresh seeds."""
    first = randrange(2**62)
    *_, times = zip(*map(measure, range(first, first + 1000)), strict=True)
    yield Result("Planning, median (ms)", median(times), "", 10)
    yield Result("Planning, worst of 1,000 (ms)", max(times), "", 250)


def _their_step(environment):
    seconds = frames = 0
    for _ in range(50):
        environment.reset(seed=randrange(2**32))
        actions = Random().choices(range(len(ACTIONS)), k=1000)
        start = process_time()
        for action in actions:
            frames += 1
            if environment.step(action)[2]:
                break
        seconds += process_time() - start
    return seconds / frames


def _our_step():
    seconds = frames = 0
    for _ in range(200):
        game = Game(seed=randrange(2**63))
        flight = _random_flight(game.copy())
        start = process_time()
        for keys in flight:
            game.handleInput(keys)
            game.advance()
        seconds, frames = seconds + process_time() - start, frames + len(flight)
    return seconds / frames


def _random_flight(game):
    """Random keys up to the frame that ends the flight, so that no idle frame is counted."""
    chance, flight = Random(), []
    while not game.getMessage():
        flight.append(chance.choice(ACTIONS))
        game.handleInput(flight[-1])
        game.advance()
    return flight
