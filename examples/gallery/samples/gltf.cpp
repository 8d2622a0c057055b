#include "props.hpp"

namespace sinew::gallery::gltf_sample {

const bool added = add({
    .name = "gltf",
    .topic = Topic::Assets,
    .hint =
        "examples/showcase.glb, with its physics in KHR_physics_rigid_bodies. Drop a file of your own on the window.",
    .view = {{0, 1.2F, 0}, 15},
    .model = models::showcase,
});

} // namespace sinew::gallery::gltf_sample
