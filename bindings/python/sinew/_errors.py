"""What Sinew raises and warns of."""

__all__ = [
    "BackendError",
    "BadFileError",
    "InvalidArgumentError",
    "InvalidHandleError",
    "InvalidStateError",
    "LimitReachedError",
    "NotFoundError",
    "SinewError",
    "SinewWarning",
]


class SinewError(Exception):
    """A call failed. Unless its docstring says otherwise, it has changed nothing."""

    operation: str = ""
    """The function of the C++ library that failed, if it was one."""


class InvalidArgumentError(SinewError, ValueError):
    """A value is out of range, not finite, or does not describe anything."""


class InvalidHandleError(SinewError, LookupError):
    """The body, joint or other object was destroyed, or is of another world."""


class InvalidStateError(SinewError, RuntimeError):
    """The call does not apply to this object or at this moment, as while another thread uses the world."""


class NotFoundError(SinewError, LookupError):
    """Nothing has that name."""


class LimitReachedError(SinewError, RuntimeError):
    """The world has no room for it."""


class BackendError(SinewError, RuntimeError):
    """The physics engine did not start, or a tick failed."""


class BadFileError(SinewError, OSError):
    """A file cannot be read or written, or does not hold what it should."""


class SinewWarning(UserWarning):
    """Something was approximated, left out or replaced."""


_BY_CODE = (
    InvalidArgumentError,
    InvalidHandleError,
    InvalidStateError,
    NotFoundError,
    LimitReachedError,
    BackendError,
    BadFileError,
)


def error_for(code: int, operation: str, message: str) -> SinewError:
    error = _BY_CODE[code - 1](message)
    error.operation = operation
    return error
