"""Faults in a user's input. They are reported as a message, never as a traceback."""


class AlmanacError(Exception):
    """The message names the cause, and the file where there is one."""


class FieldError(ValueError):
    """From a check across a spec's fields: names the field whose line is to be reported."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(cause)
        self.field = field
