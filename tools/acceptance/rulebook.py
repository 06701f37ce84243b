"""The lines of the acceptance report. docs/rules.md states each rule in full."""

ASSIGNMENT = {
    "world": "The world runs from (-200, -200) to (200, 200)",
    "terrain": "Each game has random terrain with one platform",
    "start": "The lander starts anywhere along the top, and falls",
    "fuel": "The tank starts with 500 units",
    "gravity": "Gravity adds 0.1 downward each frame",
    "left": "Left pushes right by 0.1, for 1 unit",
    "right": "Right pushes left by 0.1, for 1 unit",
    "down": "Down pushes up by 0.3, for 3 units",
    "inertia": "Only gravity and thrust change the velocity",
    "empty": "With no fuel nothing fires, and the fall goes on",
    "land-place": "A landing needs the centre over the platform,",
    "land-height": "a height of at most 4 above the deck,",
    "land-speed": "and a speed of at most 3 in any direction",
    "crash": "Any other contact is a crash",
    "stop": "A landed or crashed lander stays still",
    "landed-text": 'A landing shows "You have successfully landed!"',
    "crashed-text": 'A crash shows "You have crashed."',
    "robust": "No key, file or misuse breaks the program",
    "encapsulation": "Every class keeps its state private",
    "opengl": "A real OpenGL window shows a landing and a crash",
}

OURS = {
    "frame-rate": "30 frames a second, on any display",
    "terrain-shape": "Real hills of bounded slope; every start can be won",
    "platform": "The deck is flat, solid, 31 wide and clear of hills",
    "start-place": "It starts at rest at y = 180, x from -190 to 190",
    "last-drops": "A thruster fires only if its whole cost is there",
    "elevation": "getGround gives a point, getAltitude a height",
    "frame-order": "A frame is thrust, gravity, move, judge",
    "land-speed-axes": "Each axis is judged alone, and exactly 3 lands",
    "contact": "The whole base counts, along the whole path",
    "edges": "The side edges are deadly; there is no ceiling",
    "stop-place": "It stops on the deck, or where it hit",
    "exact": "Sums are decimal, so no drift decides a flight",
    "seed": "A seed gives the same game on every machine",
    "examples": "The worked examples come out as stated",
    "interface": "The classes and draw helpers need no display",
    "known-faults": "Faults reported in other landers cannot happen",
}

RULEBOOK = {"The assignment's rules": ASSIGNMENT, "Our decisions": OURS}
NEEDS_A_DISPLAY = {"opengl"}

# Each constant of model/rules.py: the assignment's value, and the rules that a change can break.
CONSTANTS = {
    "WORLD_EDGE": (200, "world edges start-place terrain-shape platform"),
    "FRAMES_PER_SECOND": (30, "frame-rate"),
    "GRAVITY": (0.1, "gravity examples terrain-shape"),
    "STARTING_FUEL": (500, "fuel terrain-shape"),
    "START_BELOW_TOP": (20, "start-place terrain-shape"),
    "SIDE_THRUST": (0.1, "left right terrain-shape"),
    "SIDE_COST": (1, "left right terrain-shape"),
    "BOTTOM_THRUST": (0.3, "down examples terrain-shape"),
    "BOTTOM_COST": (3, "down terrain-shape"),
    "FOOT_REACH": (10, "contact start-place examples"),
    "PLATFORM_WIDTH": (31, "platform land-place examples"),
    "LANDING_HEIGHT": (4, "land-height examples"),
    "LANDING_SPEED": (3, "land-speed land-speed-axes examples"),
    "LANDED_MESSAGE": ("You have successfully landed!", "landed-text"),
    "CRASHED_MESSAGE": ("You have crashed.", "crashed-text"),
}
