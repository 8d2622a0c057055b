#include "cloth_model.hpp"

#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "materials/material_checks.hpp"

namespace sinew {
namespace {

/// m. The solver's floats must resolve what a vertex moves in a substep.
constexpr float widest_cloth = 10'000;

Result<> check_vertex_list(std::string_view name, std::span<const std::uint32_t> list, std::size_t each,
                           std::size_t vertices) {
    if (list.size() > 8 * most_cloth_vertices) {
        return fail(ErrorCode::LimitReached, "{} has {} indices, but may have at most {}", name, list.size(),
                    8 * most_cloth_vertices);
    }
    if (list.size() % each != 0)
        return bad_argument("{} has {} indices, but needs {} for each", name, list.size(), each);
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i] >= vertices)
            return bad_argument("{}[{}] is {}, but there are {} vertices", name, i, list[i], vertices);
    }
    return {};
}

Result<> check_cloth_mesh(const ClothDesc& desc) {
    const std::size_t count = desc.vertices.size();
    if (count > most_cloth_vertices) {
        return fail(ErrorCode::LimitReached, "it has {} vertices, but may have at most {}; simulate a coarser mesh",
                    count, most_cloth_vertices);
    }
    if (desc.triangles.empty() && desc.segments.empty()) return bad_argument("it has no triangles and no segments");
    for (std::size_t i = 0; i < count; ++i) {
        if (!is_within(desc.vertices[i], largest_length)) return check_point(text("vertices[{}]", i), desc.vertices[i]);
        if (!is_within(desc.vertices[i] - desc.vertices[0], widest_cloth))
            return bad_argument("vertices[{}] is over {} m from the first; check its units", i, widest_cloth);
    }
    SINEW_TRY(check_vertex_list("triangles", desc.triangles, 3, count));
    SINEW_TRY(check_vertex_list("segments", desc.segments, 2, count));
    return check_vertex_list("pinned", desc.pinned, 1, count);
}

Result<> check_cloth_skin(const ClothDesc& desc) {
    const std::size_t count = desc.vertices.size();
    if (!desc.max_distances.empty() && desc.max_distances.size() != count)
        return bad_argument("it has {} max_distances for {} vertices", desc.max_distances.size(), count);
    for (std::size_t i = 0; i < desc.max_distances.size(); ++i) {
        if (!(desc.max_distances[i] >= 0))
            return bad_argument("max_distances[{}] is {}, but must be 0 or more", i, desc.max_distances[i]);
    }
    if (desc.skin_joints.empty() && desc.skin_weights.empty()) return {};
    if (desc.skin_joints.size() != 4 * count || desc.skin_weights.size() != 4 * count) {
        return bad_argument("it has {} skin_joints and {} skin_weights, but needs four of each for its {} vertices",
                            desc.skin_joints.size(), desc.skin_weights.size(), count);
    }
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        float sum = 0;
        for (std::size_t i = 4 * vertex; i < 4 * vertex + 4; ++i) {
            SINEW_TRY(check_range("one of skin_joints", desc.skin_joints[i], 0, most_cloth_joints - 1));
            SINEW_TRY(check_not_negative("one of skin_weights", desc.skin_weights[i]));
            sum += desc.skin_weights[i];
        }
        if (sum == 0) return bad_argument("all the skin_weights of vertex {} are 0", vertex);
    }
    return {};
}

} // namespace

Result<> check_cloth(const ClothDesc& desc) {
    SINEW_TRY(check_cloth_mesh(desc));
    SINEW_TRY(check_cloth_skin(desc));
    SINEW_TRY(check_pose({desc.position, desc.rotation}));
    if (desc.mass) SINEW_TRY(check_range("mass", *desc.mass, 1e-6, 1e9));
    SINEW_TRY(check_range("stretch_stiffness", desc.stretch_stiffness, 1e-6, infinity));
    SINEW_TRY(check_range("bend_stiffness", desc.bend_stiffness, 0, infinity));
    SINEW_TRY(check_range("pressure", desc.pressure, 0, 1e9));
    SINEW_TRY(check_range("volume_stiffness", desc.volume_stiffness, 0, infinity));
    SINEW_TRY(check_not_negative("linear_damping", desc.linear_damping));
    SINEW_TRY(check_range("drag_coefficient", desc.drag_coefficient, 0, 1000));
    SINEW_TRY(check_range("gravity_factor", desc.gravity_factor, -1000, 1000));
    SINEW_TRY(check_range("substep_rate", desc.substep_rate, 60, 10'000));
    SINEW_TRY(check_range("radius", desc.radius, 1e-4, 10));
    SINEW_TRY(check_material(*desc.material));
    if (desc.layer) SINEW_TRY(check_layer(*desc.layer));
    return check_layers(desc.ignored_layers);
}

} // namespace sinew
