#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "maths.hpp"
#include "ray_order.hpp"
#include "shapes/shape_data.hpp"
#include "threads/parallel_for.hpp"
#include "world_core.hpp"

#include <algorithm>

// World: queries.

namespace sinew {
namespace {

using backend::HitMode;

constexpr float longest_cast = 1e6F;
constexpr std::size_t rays_in_a_task = 256;

/// Checks a filter once, for any number of queries.
class Searcher {
public:
    static Result<Searcher> create(const WorldCore& core, const QueryFilter& filter, const Shape* shape = nullptr,
                                   glm::quat rotation = no_rotation) {
        SINEW_TRY(check_layers(filter.layers));
        if (shape != nullptr) SINEW_TRY(check_probe(*shape, rotation));
        Searcher searcher(core, {shape, {.rotation = normalized(rotation)}, {}, filter.layers, {}, filter.triggers});
        for (const BodyId body : filter.ignore) {
            if (core.holds(core.state.bodies, body)) {
                searcher.ignore_.push_back(body.index());
            } else if (body && tag_of(body.value) != core.state.tag) {
                return core.bad_handle("body", body.value);
            }
        }
        return searcher;
    }

    /// Calls take(hit) for each hit, nearest first.
    template <class Take>
    Result<> cast(const Ray& ray, HitMode mode, Take take) const {
        const float length = std::min(ray.max_distance, longest_cast);
        backend::Query query = query_from(ray.origin);
        query.travel = unit_vector(ray.direction) * length;
        thread_local std::vector<backend::BodyHit> hits;
        hits.clear();
        SINEW_TRY(core_->backend->cast(query, mode, hits));
        std::ranges::sort(hits, {}, [](const backend::BodyHit& hit) { return std::pair(hit.fraction, hit.body); });
        for (const backend::BodyHit& hit : hits) {
            const BodyConfig& body = core_->state.bodies[hit.body].config;
            take(Hit{core_->body_id(hit.body), body.user_data, hit.fraction * length, hit.position, hit.normal,
                     material_at(body.shape, hit.surface, body.material)});
        }
        return {};
    }

    [[nodiscard]] Result<std::vector<BodyId>> overlap(glm::vec3 position) const {
        SINEW_TRY(check_point("the position", position));
        std::vector<std::uint32_t> found;
        SINEW_TRY(core_->backend->overlap(query_from(position), found));
        std::ranges::sort(found);
        std::vector<BodyId> bodies;
        for (const std::uint32_t index : found) {
            if (bodies.empty() || bodies.back().index() != index) bodies.push_back(core_->body_id(index));
        }
        return bodies;
    }

private:
    Searcher(const WorldCore& core, const backend::Query& query) : core_(&core), query_(query) {}

    static Result<> check_probe(const Shape& shape, glm::quat rotation) {
        if (shape.empty()) return bad_argument("there is no shape");
        SINEW_TRY(shape.check());
        if (!ShapeData::of(shape)->convex_parts) {
            return bad_argument("a mesh, plane or height field cannot be used for a query; use a convex hull");
        }
        return check_rotation("the rotation", rotation);
    }

    [[nodiscard]] backend::Query query_from(glm::vec3 position) const {
        backend::Query query = query_;
        query.start.position = position;
        query.ignore = ignore_;
        return query;
    }

    const WorldCore* core_;
    backend::Query query_;
    std::vector<std::uint32_t> ignore_;
};

Result<> check_ray(const Ray& ray) {
    SINEW_TRY(check_point("the origin", ray.origin));
    SINEW_TRY(check_direction("the direction", ray.direction));
    if (ray.max_distance >= 1e-9F) return {};
    return bad_argument("max_distance is {}, but must be above 0", ray.max_distance);
}

Result<std::optional<Hit>> first_hit(const Result<Searcher>& searcher, const Ray& ray,
                                     HitMode mode = HitMode::Closest) {
    SINEW_TRY(searcher);
    SINEW_TRY(check_ray(ray));
    std::optional<Hit> first;
    SINEW_TRY(searcher->cast(ray, mode, [&](Hit hit) { first = std::move(hit); }));
    return first;
}

Result<std::vector<Hit>> all_hits(const Result<Searcher>& searcher, const Ray& ray) {
    SINEW_TRY(searcher);
    SINEW_TRY(check_ray(ray));
    std::vector<Hit> hits;
    SINEW_TRY(searcher->cast(ray, HitMode::EachBody, [&](Hit hit) { hits.push_back(std::move(hit)); }));
    return hits;
}

Result<> batch_hits(const Result<Searcher>& searcher, WorkerPool& pool, std::span<const Ray> rays,
                    std::span<std::optional<Hit>> hits) {
    SINEW_TRY(searcher);
    if (hits.size() != rays.size())
        return bad_argument("there are {} rays, but room for {} hits", rays.size(), hits.size());
    for (std::size_t i = 0; i < rays.size(); ++i) {
        if (const Result<> checked = check_ray(rays[i]); !checked) return within(text("ray {}", i), checked.error());
    }
    std::mutex mutex;
    Result<> outcome;
    const std::vector<std::size_t> order = coherent_order(rays);
    parallel_for(pool, rays.size(), rays_in_a_task, [&](std::size_t begin, std::size_t end) {
        for (std::size_t turn = begin; turn < end; ++turn) {
            const std::size_t i = order.empty() ? turn : order[turn];
            if (turn + 1 < order.size()) {
                __builtin_prefetch(&rays[order[turn + 1]]);
                __builtin_prefetch(&hits[order[turn + 1]], 1);
            }
            hits[i].reset();
            const Result<> cast = searcher->cast(rays[i], HitMode::Closest, [&](Hit hit) { hits[i] = std::move(hit); });
            if (cast) continue;
            const std::scoped_lock lock(mutex);
            outcome = cast;
        }
    });
    return outcome;
}

Result<std::vector<BodyId>> overlaps(const Result<Searcher>& searcher, glm::vec3 position) {
    SINEW_TRY(searcher);
    return searcher->overlap(position);
}

} // namespace

Result<std::optional<Hit>> World::cast_ray(const Ray& ray, const QueryFilter& filter) const {
    return core_->report(__func__, first_hit(Searcher::create(*core_, filter), ray));
}

Result<bool> World::cast_ray_any(const Ray& ray, const QueryFilter& filter) const {
    SINEW_LET(hit, core_->report(__func__, first_hit(Searcher::create(*core_, filter), ray, HitMode::Any)));
    return hit.has_value();
}

Result<std::vector<Hit>> World::cast_ray_all(const Ray& ray, const QueryFilter& filter) const {
    return core_->report(__func__, all_hits(Searcher::create(*core_, filter), ray));
}

Result<> World::cast_rays(std::span<const Ray> rays, std::span<std::optional<Hit>> hits,
                          const QueryFilter& filter) const {
    return core_->report(__func__, batch_hits(Searcher::create(*core_, filter), *core_->pool, rays, hits));
}

Result<std::optional<Hit>> World::cast_sphere(float radius, const Ray& path, const QueryFilter& filter) const {
    const Shape sphere = Sphere{radius};
    return core_->report(__func__, first_hit(Searcher::create(*core_, filter, &sphere), path));
}

Result<std::optional<Hit>> World::cast_box(glm::vec3 size, glm::quat rotation, const Ray& path,
                                           const QueryFilter& filter) const {
    const Shape box = Box{size};
    return core_->report(__func__, first_hit(Searcher::create(*core_, filter, &box, rotation), path));
}

Result<std::optional<Hit>> World::cast_shape(const Shape& shape, glm::quat rotation, const Ray& path,
                                             const QueryFilter& filter) const {
    return core_->report(__func__, first_hit(Searcher::create(*core_, filter, &shape, rotation), path));
}

Result<std::vector<BodyId>> World::overlap_point(glm::vec3 point, const QueryFilter& filter) const {
    return core_->report(__func__, overlaps(Searcher::create(*core_, filter), point));
}

Result<std::vector<BodyId>> World::overlap_sphere(float radius, glm::vec3 center, const QueryFilter& filter) const {
    const Shape sphere = Sphere{radius};
    return core_->report(__func__, overlaps(Searcher::create(*core_, filter, &sphere), center));
}

Result<std::vector<BodyId>> World::overlap_box(glm::vec3 size, const Pose& pose, const QueryFilter& filter) const {
    const Shape box = Box{size};
    return core_->report(__func__, overlaps(Searcher::create(*core_, filter, &box, pose.rotation), pose.position));
}

Result<std::vector<BodyId>> World::overlap_shape(const Shape& shape, const Pose& pose,
                                                 const QueryFilter& filter) const {
    return core_->report(__func__, overlaps(Searcher::create(*core_, filter, &shape, pose.rotation), pose.position));
}

} // namespace sinew
