"""Static geometry that streams in and out, outside rollback."""

from .model import Call, CFunction, Method, Parameter, Section

LEVELS = Section(
    "levels",
    [
        Method(
            "create_level_body",
            [Parameter("key", "text", by_reference=True), Parameter("desc", "BodyDesc", by_reference=True)],
            "BodyId",
            doc="A static, solid body with a game id, which cannot change until it is destroyed. No restore adds or "
            "removes it, the hash leaves it out, and a file has its key in place of its shape.",
            call=Call(35, "CreateLevelBody"),
            c=CFunction("sinew_level_body_create"),
        ),
        Method(
            "find_level_body",
            [Parameter("key", "text_view")],
            "BodyId",
            doc="The null handle if none has that key.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_find_level_body", writes_result=True),
        ),
        Method("level_keys", [], "list[text]", doc="In order.", const=True, fails=False),
    ],
    title="Level bodies: geometry that streams in and out, outside rollback",
)
