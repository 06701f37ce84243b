"""The loop of turns."""

from moonlander.terminal import report
from moonlander.terminal.burns import Keyboard, Plan
from moonlander.terminal.chart import chart
from moonlander.terminal.descent import Descent
from moonlander.terminal.games import Rules

ROWS_PER_HEADING = 20  # so that a heading stays in sight on a screen of 24 lines


def play(rules: Rules, burns: Keyboard | Plan) -> None:
    """Fly and print one flight, from the briefing to the chart."""
    descent = Descent(rules)
    altitudes = [descent.altitude]
    burn_times = set()
    print(report.briefing(rules))
    while not descent.is_over():
        _play_turn(descent, burns)
        altitudes.append(descent.altitude)
        if descent.last_burn:
            burn_times.add(descent.time - 1)
    print(report.row(descent), report.verdict(descent), chart(altitudes, burn_times), sep="\n\n")


def _play_turn(descent: Descent, burns: Keyboard | Plan) -> None:
    if descent.time % ROWS_PER_HEADING == 0:
        print(f"\n{report.heading(descent.rules)}")
    wanted = burns.choose(descent, report.row(descent))
    descent.take_turn(wanted)
    if descent.last_burn != wanted:
        print(report.clamp_notice(descent))
    if descent.last_burn and not descent.fuel and descent.rules.announces_empty_tank:
        print("You are out of fuel.")
