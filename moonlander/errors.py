"""The two ways a command can fail. Each message is a line or two that names the cause."""


class BadInputError(Exception):
    """An argument or a file cannot be used. The command exits with 2."""


class MachineError(Exception):
    """The machine lacks something, such as a display. The command exits with 1."""
