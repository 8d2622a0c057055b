#pragma once

#include "container/table.hpp"
#include "physics/node_physics.hpp"

// The document's lists of materials and collision filters, which colliders refer to by index.

namespace sinew::gltf {

/// The physicsMaterials and collisionFilters of a document, which KHR and OMI write alike.
class SurfaceTables {
public:
    /// `combine` is the mode of a listed material that names none.
    SurfaceTables(const JsonView& extension, CombineMode combine, const ReadContext& context);

    /// Gives the collider the material and the filter that `json` names.
    [[nodiscard]] Collider with_material_and_filter(Collider collider, const JsonView& json, NodeIndex node);

private:
    Table<MaterialRef> materials_;
    Table<std::shared_ptr<const CollisionFilter>> filters_;
    MaterialRef default_material_;
};

} // namespace sinew::gltf
