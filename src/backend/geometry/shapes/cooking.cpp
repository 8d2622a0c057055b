#include "cooking.hpp"

#include "failure.hpp"
#include "mesh_tree.hpp"
#include "shape_builder.hpp"
#include "start_library.hpp"
#include "tree_checks.hpp"

#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>

#include <cstring>
#include <set>

namespace sinew::geometry {

namespace {

/// Raise this with any change to the trees that build_mesh makes.
constexpr int tree_layout = 2;

bool may_have_tree(const ShapeData& leaf) {
    return std::holds_alternative<TriangleMesh>(leaf.geometry) || std::holds_alternative<HeightField>(leaf.geometry);
}

std::shared_ptr<const void>& cache_of(const ShapeData& leaf, bool mirrored) {
    return mirrored ? leaf.mirrored_native : leaf.native;
}

Result<> check_cooked(const ShapeData& leaf, const CookedMesh& mesh) {
    // The margin is for the rounding of vertices to floats and to the tree's grid.
    const double reach = 1.001 * leaf.radius * (mesh.enlarged ? mesh_enlargement : 1);
    return check_tree(mesh.tree, {.reach = reach, .user_data = leaf.surfaces.size()});
}

std::optional<CookedMesh> cooked_mesh(const ShapeData& leaf, std::uint32_t part, bool mirrored) {
    const JPH::Shape* native = nullptr;
    if (const std::scoped_lock lock(leaf.native_mutex); cache_of(leaf, mirrored)) {
        native = static_cast<const ShapeRef*>(cache_of(leaf, mirrored).get())->GetPtr();
    }
    if (native == nullptr) return {};
    const bool enlarged = native->GetSubType() == JPH::EShapeSubType::Scaled;
    if (enlarged) native = static_cast<const JPH::ScaledShape*>(native)->GetInnerShape();
    if (native->GetSubType() != JPH::EShapeSubType::Mesh) return {};
    const JPH::ByteBuffer& tree = tree_bytes(static_cast<const JPH::MeshShape&>(*native));
    const std::span bytes = std::as_bytes(std::span(tree.data(), tree.size()));
    CookedMesh mesh{part, mirrored, enlarged, {bytes.begin(), bytes.end()}};
    // A tree that is too deep to be let in again is left to be built again.
    if (!check_cooked(leaf, mesh)) return {};
    return mesh;
}

ShapeRef native_mesh(const ShapeData& leaf, const CookedMesh& cooked) {
    const JPH::Ref<JPH::MeshShape> mesh = new JPH::MeshShape();
    mesh->SetUserData(leaf.solid.amount > 0 ? encloses_volume : 0);
    JPH::ByteBuffer& tree = tree_bytes(*mesh);
    tree.resize(cooked.tree.size());
    std::memcpy(tree.data(), cooked.tree.data(), tree.size());
    if (!cooked.enlarged) return mesh.GetPtr();
    return new JPH::ScaledShape(mesh, JPH::Vec3::sReplicate(1 / mesh_enlargement));
}

} // namespace

Result<> cook(const ShapeData& shape) {
    SINEW_TRY(start_library());
    SINEW_TRY(native_shape(&shape));
    return {};
}

std::string_view tree_version() {
    static const std::string version =
        text("jolt {}.{}.{}, options {:x}, trees {}", JPH_VERSION_MAJOR, JPH_VERSION_MINOR, JPH_VERSION_PATCH,
             JPH_VERSION_FEATURE_BIT_1 | JPH_VERSION_FEATURE_BIT_2 << 1, tree_layout);
    return version;
}

std::vector<CookedMesh> cooked_meshes(const ShapeData& shape) {
    std::vector<CookedMesh> meshes;
    std::set<std::pair<const ShapeData*, bool>> seen;
    for (std::uint32_t index = 0; index < shape.parts.size(); ++index) {
        const ShapePart& part = shape.parts[index];
        if (!may_have_tree(*part.leaf)) continue;
        // Only what this shape uses, so that the bytes do not depend on which other shapes share the leaf.
        const std::optional<bool> mirrored = shares_mirrored_leaf(part);
        if (!mirrored || !seen.emplace(part.leaf, *mirrored).second) continue;
        if (auto mesh = cooked_mesh(*part.leaf, index, *mirrored)) meshes.push_back(std::move(*mesh));
    }
    return meshes;
}

Result<> adopt_meshes(const ShapeData& shape, std::span<const CookedMesh> meshes) {
    SINEW_TRY(start_library());
    for (const CookedMesh& mesh : meshes) {
        if (mesh.part >= shape.parts.size() || !may_have_tree(*shape.parts[mesh.part].leaf))
            return bad_argument("it has a tree for part {}, which is no mesh", mesh.part);
        const ShapeData& leaf = *shape.parts[mesh.part].leaf;
        if (const Result<> checked = check_cooked(leaf, mesh); !checked)
            return within(text("the tree of part {}", mesh.part), checked.error());
        const std::scoped_lock lock(leaf.native_mutex);
        std::shared_ptr<const void>& cache = cache_of(leaf, mesh.mirrored);
        if (cache) return bad_argument("it has two trees for part {}", mesh.part);
        cache = std::make_shared<const ShapeRef>(native_mesh(leaf, mesh));
    }
    return {};
}

} // namespace sinew::geometry
