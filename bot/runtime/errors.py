class SetupError(Exception):
    """Something that the operator must mend. It is shown as one line, with no traceback."""
