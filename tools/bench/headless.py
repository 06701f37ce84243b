"""Frames with no window, against the steps of Gymnasium's LunarLander."""

from random import Random, randrange
from statistics import median
from time import process_time

from moonlander import Game, Thrusters

# Gymnasium's four actions: nothing, one side, the main engine, the other side.
ACTIONS = Thrusters(), Thrusters(left=True), Thrusters(bottom=True), Thrusters(right=True)


def steps():
    """Whole episodes of random actions on fresh seeds. Neither side's resets are timed."""
    import gymnasium

    lunar_lander = gymnasium.make("LunarLander-v3")
    rounds = [(_their_step(lunar_lander), _our_step()) for _ in range(9)]
    theirs, ours = (median(times) for times in zip(*rounds, strict=True))
    yield "With no window", "To Gymnasium's `step`", "Behind it"
    yield "Frames a second", f"{theirs / ours:.1f}x", f"{1e6 * ours:.2f} µs to {1e6 * theirs:.1f}"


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
