"""The error that the command line prints as it is, with no traceback."""


class Problem(Exception):
    """Something that the user can put right. The message names the cause and what to do."""

    def __init__(self, message: str, exit_code: int = 2) -> None:
        super().__init__(message)
        self.exit_code = exit_code
