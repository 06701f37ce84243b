"""Seeds: one whole number fixes everything random about a game."""

from random import Random, SystemRandom

from moonlander.geometry.checks import require_count

SEED_LIMIT = 2**63
_EASY_TO_TYPE = 1_000_000


def choose_seed(seed: int | None) -> int:
    """Return `seed` once checked, or a random one for None."""
    if seed is None:
        return SystemRandom().randrange(_EASY_TO_TYPE)
    if require_count(seed, "seed") >= SEED_LIMIT:
        raise ValueError(f"seed must be at most {SEED_LIMIT - 1}")
    return seed


def random_stream(seed: int, number: int) -> Random:
    """One of a seed's independent streams: 0 places the lander, and 1 onward shape terrains."""
    return Random(number * SEED_LIMIT + seed)
