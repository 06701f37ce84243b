"""The loop of turns."""

from moonlander.terminal import report
from moonlander.terminal.chart import chart
from moonlander.terminal.descent import Descent
from moonlander.terminal.games import Rules
from moonlander.terminal.typed import Keyboard, Plan

ROWS_PER_HEADING = 20  # so that a heading stays in sight on a screen of 24 lines


def play(rules: Rules, burns: Keyboard | Plan) -> None:
    """Fly and print one flight, from the briefing to the chart, unless the player quits."""
    descent = Descent.start(rules)
    altitudes = [descent.altitude]
    burn_times = set()
    print(report.briefing(rules))
    if isinstance(burns, Keyboard):
        print("Type a burn and press Enter. Enter alone coasts, and q quits.")
    while not descent.is_over():
        if descent.time % ROWS_PER_HEADING == 0:
            print(f"\n{report.heading(rules)}")
        if (wanted := burns.choose(descent, report.row(descent))) is None:
            return
        descent = descent.after(wanted)
        altitudes.append(descent.altitude)
        if descent.last_burn != wanted:
            print(report.clamp_notice(descent))
        if descent.last_burn:
            burn_times.add(descent.time - 1)
            if not descent.fuel and rules.announces_empty_tank:
                print("You are out of fuel.")
    print(report.row(descent), report.verdict(descent), chart(altitudes, burn_times), sep="\n\n")
