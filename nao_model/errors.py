"""The one kind of error that is the user's to fix."""


class UserError(Exception):
    """Bad input or a missing server. Commands print its message, without a traceback."""
