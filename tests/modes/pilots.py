"""Simple players for the modes. They see only what a person sees: the status and the frame."""

from collections import deque
from math import copysign, radians, sin, sqrt

from moonlander import Thrusters
from tests.modes.scenario import drawn


def pads_of(world):
    """The (x, y) of each pad on screen."""
    return [(pad.x, pad.y) for pad in drawn(world).named("platform")]


def _clamp(value, limit):
    return max(-limit, min(value, limit))


def fly_vector(flight):
    """Cross to the pad by the shorter way while falling, and brake on a curve."""
    ((pad_x, pad_y),) = pads_of(flight.world)
    while not flight.is_over:
        now = flight.status
        gap = (pad_x - now.x + 200) % 400 - 200
        wanted = _clamp(gap * 1.2, 32)
        too_fast = -now.dy > sqrt(24**2 + 20 * max(now.y - pad_y - abs(gap), 0))
        left, right = now.dx < wanted - 1.5, now.dx > wanted + 1.5
        flight.step(Thrusters(left=left, right=right, bottom=too_fast))
    return flight


def fly_toggle(flight):
    """Flip the switches only four times a second."""
    ((pad_x, pad_y),) = pads_of(flight.world)
    engine, jet = False, 0
    while not flight.is_over:
        now, keys = flight.status, Thrusters()
        if len(flight.keys) % 25 == 0:
            gap = pad_x - now.x
            burn = -now.dy > sqrt(0.25**2 + 0.003 * max(now.y - pad_y - gap / 2 - 20, 0))
            push = now.dx < 0.3 and gap > 100
            keys = Thrusters(left=push != jet, bottom=burn != engine)
            engine, jet = burn, push
        flight.step(keys)
    return flight


def fly_arcade(flight, levels):
    """Make for the nearest pad, seeing a quarter of a second late and deciding in bursts."""
    while not flight.is_over and flight.status.level <= levels:
        _fly_level(flight)
    return flight


def _fly_level(flight, lag=13, burst=15):
    level = flight.status.level
    pad = min(pads_of(flight.world), key=lambda pad: abs(pad[0] - flight.status.x))
    seen, burnt = deque([flight.status], maxlen=lag + 1), deque(maxlen=lag)
    while True:
        turn, burn = _decide(seen[0], flight.status.angle, sum(burnt), pad)
        for tick in range(burst):
            flight.step(Thrusters(left=tick < turn, right=tick < -turn, bottom=tick < burn))
            if flight.is_over or flight.status.level != level:
                return
            seen.append(flight.status)
            burnt.append(tick < burn)


def _decide(seen, angle, burnt, pad):
    """For how many ticks to turn and to burn. Nobody taps a key for under three."""
    dx, dy = seen.dx - 1.5 * burnt * sin(radians(angle)), seen.dy - 4 + 1.5 * burnt
    gap, height = pad[0] - seen.x - dx / 4, seen.y - pad[1] + dy / 4
    slip = copysign(min(0.4 * abs(gap), sqrt(10 * abs(gap))), gap) - dx
    tilt = 0 if height < 10 - dy else _clamp(-2.5 * slip, 40)
    room = min(height - 0.7 * abs(gap), seen.altitude + 30)
    falling = sqrt(18**2 + 30 * max(room - 10, 0)) if room > 0 or abs(gap) < 6 else 5
    burn = (4.5 - dy - falling) / 1.5
    if abs(slip) > 8 and abs(angle - tilt) < 20 and height > 60 and dy < 0:
        burn = max(burn, 4)
    return [round(ticks) if abs(ticks) > 2.5 else 0 for ticks in ((tilt - angle) / 1.44, burn)]
