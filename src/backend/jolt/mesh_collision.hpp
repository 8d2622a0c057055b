#pragma once

namespace sinew::jolt {

/// Teaches Jolt to collide and sweep a mesh against meshes, height fields and planes, which it otherwise ignores.
void register_mesh_collision();

} // namespace sinew::jolt
