"""The numbers and words of the rules. To change a rule, edit its line here and nothing else.

Lengths are pixels, speeds are pixels per frame, and fuel is counted in whole units.
"""

WORLD_EDGE = 200  # from the middle of the world to each side
FRAMES_PER_SECOND = 30

GRAVITY = 0.1
STARTING_FUEL = 500
START_BELOW_TOP = 20

SIDE_THRUST = 0.1
SIDE_COST = 1
BOTTOM_THRUST = 0.3
BOTTOM_COST = 3

FOOT_REACH = 10  # from the middle of the lander's base to each foot
PLATFORM_WIDTH = 31
LANDING_HEIGHT = 4
LANDING_SPEED = 3

LANDED_MESSAGE = "You have successfully landed!"
CRASHED_MESSAGE = "You have crashed."
