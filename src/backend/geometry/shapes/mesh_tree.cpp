#include "mesh_tree.hpp"

namespace sinew::geometry {

JPH::ByteBuffer JPH::MeshShape::* tree_member();

/// An explicit instantiation may name what is private.
template <auto Tree>
struct TreeAccess {
    friend JPH::ByteBuffer JPH::MeshShape::* tree_member() { return Tree; }
};
template struct TreeAccess<&JPH::MeshShape::mTree>;

const JPH::ByteBuffer& tree_bytes(const JPH::MeshShape& mesh) {
    return mesh.*tree_member();
}

JPH::ByteBuffer& tree_bytes(JPH::MeshShape& mesh) {
    return mesh.*tree_member();
}

} // namespace sinew::geometry
