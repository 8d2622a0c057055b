#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Core/ByteBuffer.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

// The bytes of a mesh's tree, which Jolt keeps private. The numbers of its triangles follow Jolt's own bytes.

namespace sinew::geometry {

const JPH::ByteBuffer& tree_bytes(const JPH::MeshShape& mesh);
JPH::ByteBuffer& tree_bytes(JPH::MeshShape& mesh);

} // namespace sinew::geometry
