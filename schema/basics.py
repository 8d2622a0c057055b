"""Errors and handles."""

from .model import Alias, Enum, Handle, Section

ERRORS = Section(
    "errors",
    [
        Enum(
            "ErrorCode",
            {
                "InvalidArgument": "A value is out of range, not finite, or does not describe anything.",
                "InvalidHandle": "The handle is null, stale or from another world.",
                "InvalidState": "The call does not apply to this object, or not at this moment.",
                "NotFound": "Nothing has that name.",
                "LimitReached": "",
                "BackendFailure": "",
                "BadFile": "",
            },
            first=1,
        ),
    ],
    header="error.hpp",
)

HANDLES = Section(
    "handles",
    [
        Handle("Body", 0),
        Handle("Joint", 1),
        Handle("Force", 2),
        Handle("Character", 3),
        Handle("CosmeticBody", 6, doc="A type of its own, so that no call can let such a body act on the world."),
        Handle("Cloth", 9),
    ],
    header="handle.hpp",
)

ENDS = Section(
    "ends",
    [
        Alias("BodyOrWorld", "variant[BodyId, TheWorld]"),
    ],
    header="handle.hpp",
)
