#include "searcher.hpp"

#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "extensions.hpp"
#include "histories.hpp"
#include "maths.hpp"
#include "shapes/geometry_checks.hpp"
#include "shapes/shape_data.hpp"
#include "sort_unique.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// m.
float length_of_cast(const Ray& ray) {
    constexpr float longest = 1e6F;
    return std::min(ray.max_distance, longest);
}

Result<> check_probe_shape(const Shape& shape) {
    if (shape.empty()) return bad_argument("there is no shape");
    SINEW_TRY(shape.check());
    if (ShapeData::of(shape)->convex_parts) return {};
    return bad_argument("a mesh, plane or height field cannot be used for a query; use a convex hull");
}

} // namespace

Result<> Searcher::prepare(const QueryFilter& filter, const Probe& probe) {
    SINEW_TRY(check_layers(filter.layers));
    query_.layers = filter.layers;
    query_.triggers = filter.triggers;
    SINEW_TRY(take_probe(probe));
    for (const BodyId body : filter.ignore) {
        if (core_.holds(core_.state.bodies, body)) {
            ignore_.push_back(body.index());
        } else if (body && tag_of(body.value) != core_.state.tag) {
            return core_.bad_handle("body", body.value);
        }
    }
    if (filter.ticks_ago != 0) SINEW_TRY(go_back(filter));
    query_.ignore = ignore_;
    return {};
}

Result<> Searcher::take_probe(const Probe& probe) {
    query_.shape = probe.shape;
    if (!std::holds_alternative<std::monostate>(probe.primitive)) {
        const auto* sphere = std::get_if<Sphere>(&probe.primitive);
        const Geometry geometry = sphere != nullptr ? Geometry(*sphere) : Geometry(std::get<Box>(probe.primitive));
        if (check_geometry(geometry)) extended_ = backend::find_extension<backend::ExtendedQueries>(*core_.backend);
        if (extended_ != nullptr) {
            extras_.primitive = probe.primitive;
        } else {
            built_ = geometry;
            query_.shape = &built_;
        }
    }
    if (query_.shape != nullptr) SINEW_TRY(check_probe_shape(*query_.shape));
    if (probe.rotation == no_rotation) return {};
    SINEW_TRY(check_rotation("the rotation", probe.rotation));
    query_.start.rotation = normalized(probe.rotation);
    return {};
}

/// Takes the bodies that have a history out of the backend's search, and puts them where they were.
Result<> Searcher::go_back(const QueryFilter& filter) {
    SINEW_TRY(check_ticks_ago(filter.ticks_ago));
    SINEW_LET(extended, backend::require_extension<backend::ExtendedQueries>(*core_.backend, core_.backend_name));
    extended_ = extended;
    const WorldState& state = core_.state;
    auto& placed = placed_.emplace();
    std::ranges::sort(ignore_);
    const std::size_t ignored_by_user = ignore_.size();
    for (std::uint32_t history = 0; history < state.histories.edges().slot_count(); ++history) {
        if (!state.histories.edges().alive(history)) continue;
        const std::uint32_t body = state.histories[history].body[0];
        if (!filter.layers.contains(core_.layer_of(body)) || (state.bodies[body].config.trigger && !filter.triggers) ||
            std::ranges::binary_search(std::span(ignore_.data(), ignored_by_user), body)) {
            continue;
        }
        ignore_.push_back(body);
        SINEW_LET(was, body_as_it_was(state, history, filter.ticks_ago));
        if (was) placed.push_back(*was);
    }
    std::ranges::sort(placed, {}, &backend::PlacedBody::body);
    extras_.placed = placed;
    return {};
}

void Searcher::narrow_to(std::uint32_t body) {
    extended_ = backend::find_extension<backend::ExtendedQueries>(*core_.backend);
    if (extended_ == nullptr) return;
    placed_.emplace().push_back({body, &core_.state.bodies[body].config.shape, core_.state.poses[body]});
    extras_.placed = *placed_;
    query_.layers = {};
}

Result<> Searcher::cast(const Ray& ray, backend::HitMode mode, FoundHits& found) const {
    backend::Query query = query_;
    query.start.position = ray.origin;
    query.travel = unit_vector(ray.direction) * length_of_cast(ray);
    found.clear();
    SINEW_TRY(extended_ != nullptr ? extended_->cast_with(query, extras_, mode, found)
                                   : core_.backend->cast(query, mode, found));
    std::ranges::sort(found, {}, [](const backend::BodyHit& hit) { return std::pair(hit.fraction, hit.body); });
    return {};
}

Hit Searcher::hit(const Ray& ray, const backend::BodyHit& found) const {
    const BodyConfig& body = core_.state.bodies[found.body].config;
    const auto was = std::ranges::lower_bound(extras_.placed, found.body, {}, &backend::PlacedBody::body);
    const Shape& shape = was != extras_.placed.end() && was->body == found.body ? *was->shape : body.shape;
    return {core_.body_id(found.body),
            body.user_data,
            found.fraction * length_of_cast(ray),
            found.position,
            found.normal,
            material_at(shape, found.surface, body.material),
            found.child,
            found.triangle};
}

Result<> Searcher::overlap(glm::vec3 position, FoundBodies& found) const {
    SINEW_TRY(check_point("the position", position));
    backend::Query query = query_;
    query.start.position = position;
    SINEW_TRY(extended_ != nullptr ? extended_->overlap_with(query, extras_, found)
                                   : core_.backend->overlap(query, found));
    sort_unique(found);
    return {};
}

} // namespace sinew
