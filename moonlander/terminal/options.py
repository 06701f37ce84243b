"""The constants that a player may change, and how far. `--help` loads this, so it is only data."""

# Metres per second squared. The Moon's and Mars's are those of the two games.
SURFACE_GRAVITY = {
    "mercury": "3.7",
    "venus": "8.87",
    "earth": "9.807",
    "moon": "1.622",
    "mars": "3.722",
    "jupiter": "24.79",
    "saturn": "10.44",
    "uranus": "8.69",
    "neptune": "11.15",
    "pluto": "0.62",
}


class Option:
    """A number that replaces the game's constant called `name`. Some numbers have names."""

    def __init__(
        self, name: str, meaning: str, least: str, most: str, named: dict[str, str] | None = None
    ) -> None:
        self.name = name
        self.flag: str = "--" + name.replace("_", "-")
        self.meaning = meaning
        self.least = least
        self.most = most
        self.named: dict[str, str] = named or {}
        self.accepts = f"a number from {least} to {most}"
        if named:
            self.accepts += f", or one of {', '.join(named)}"


OPTIONS = (
    Option("gravity", "speed gained each second", "0.1", "1000", SURFACE_GRAVITY),
    Option("fuel", "fuel at the start", "1", "100000"),
    Option("max_burn", "the largest burn", "1", "100000"),
    Option("altitude", "altitude at the start", "1", "100000"),
    Option("dry_mass", "empty mass, so that a lighter craft brakes harder", "1", "1000000"),
)
