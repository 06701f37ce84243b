"""The numbers and words of the rules. Lengths are pixels, and speeds are pixels per frame."""

WORLD_EDGE = 200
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
