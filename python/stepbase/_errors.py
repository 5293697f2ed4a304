class Error(Exception):
    """Any failure of stepbase. A puzzle with no solution is an answer, and not a failure."""

    __module__ = "stepbase"


class InputError(Error, ValueError):
    """An argument is malformed, or the work is past a limit."""

    __module__ = "stepbase"


class StorageError(Error):
    """The database is missing, damaged or too new, lacks a table, or cannot be written."""

    __module__ = "stepbase"


class SampleWarning(UserWarning):
    """A sample has fewer puzzles than were asked for, or is not spread evenly."""

    __module__ = "stepbase"
