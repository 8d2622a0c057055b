"""Reading and writing glTF."""

from .model import Field, Record, Section

GLTF_LOADING = Section(
    "gltf_loading",
    [
        Record(
            "GltfOptions",
            [
                Field(
                    1,
                    "scale",
                    "f32",
                    1,
                    doc="Metres per file unit. Like any scale above a node, it leaves given masses, inertias and "
                    "speeds as they are. Unlike one, it also scales the lengths in joints.",
                ),
                Field(
                    2,
                    "allow_outside_files",
                    "bool",
                    doc="Lets a URI name a file outside the scene's folder. Leave it off for files from strangers.",
                ),
                Field(3, "error_sink", "ErrorSink"),
            ],
        ),
        Record(
            "LoadedGltf",
            [
                Field(
                    1,
                    "scene",
                    "SceneDesc",
                    doc="Has every node of the file, at its glTF index, and the bodies of the file's default scene.",
                ),
                Field(2, "warnings", "list[text]", doc="What was approximated or left out, and where."),
                Field(3, "seconds", "optional[f64]", unit="s", doc="How long the file asks to be run for."),
                Field(
                    4,
                    "files",
                    "list[text]",
                    doc="The absolute paths of the local files that its URIs name, whether or not they were read or "
                    "exist: what to watch for changes, and not to overwrite.",
                ),
            ],
        ),
    ],
    header="gltf.hpp",
)

GLTF_PACKING = Section(
    "gltf_packing",
    [
        Record(
            "GlbAdditions",
            [
                Field(
                    1,
                    "ragdolls",
                    "span[RagdollDesc]",
                    doc="As KHR_physics_rigid_bodies on their bones, with all that the extension can say of a body.",
                ),
                Field(
                    2,
                    "clips",
                    "span[ClipDesc]",
                    doc="As animations. Each takes the place of one with its name, if the file has one. Their times "
                    "must rise.",
                ),
            ],
            doc="What pack_glb adds to a file. Its nodes are those that load_gltf gives for that file, with "
            "the same options.",
        ),
        Record(
            "PackedGlb",
            [
                Field(1, "bytes", "text", doc="A whole .glb file."),
                Field(2, "warnings", "list[text]", doc="What could not be embedded."),
            ],
        ),
    ],
    header="gltf.hpp",
)
