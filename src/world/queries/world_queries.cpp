#include "checks.hpp"
#include "memory/prefetch.hpp"
#include "platform/compiler.hpp"
#include "ray_order.hpp"
#include "searcher.hpp"
#include "threads/parallel_for.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <functional>

// World: queries.

namespace sinew {
namespace {

using backend::HitMode;

constexpr std::size_t rays_in_a_task = 256;
constexpr std::size_t rays_in_a_run = 32;

Result<> check_ray(const Ray& ray) {
    SINEW_TRY(check_point("the origin", ray.origin));
    SINEW_TRY(check_direction("the direction", ray.direction));
    if (ray.max_distance >= 1e-9F) return {};
    return bad_argument("max_distance is {}, but must be above 0", ray.max_distance);
}

/// Writes to room(count), which is a span for as many of that many hits as are wanted. Returns the count.
Result<std::size_t> find_hits(const WorldCore& core, const QueryFilter& filter, const Probe& probe, const Ray& ray,
                              HitMode mode, const auto& room) {
    Searcher searcher(core);
    SINEW_TRY(searcher.prepare(filter, probe));
    SINEW_TRY(check_ray(ray));
    FoundHits found;
    SINEW_TRY(searcher.cast(ray, mode, found));
    const std::span<Hit> hits = room(found.size());
    for (std::size_t i = 0; i < std::min(hits.size(), found.size()); ++i) hits[i] = searcher.hit(ray, found[i]);
    return found.size();
}

/// Likewise.
Result<std::size_t> find_overlaps(const WorldCore& core, const QueryFilter& filter, const Probe& probe,
                                  glm::vec3 position, const auto& room) {
    Searcher searcher(core);
    SINEW_TRY(searcher.prepare(filter, probe));
    FoundBodies found;
    SINEW_TRY(searcher.overlap(position, found));
    const std::span<BodyId> bodies = room(found.size());
    for (std::size_t i = 0; i < std::min(bodies.size(), found.size()); ++i) bodies[i] = core.body_id(found[i]);
    return found.size();
}

template <class T>
auto room_in(std::span<T> buffer) {
    return [=](std::size_t /*count*/) { return buffer; };
}

template <class T>
auto room_in(std::vector<T>& list) {
    return [&](std::size_t count) {
        list.resize(count);
        return std::span(list);
    };
}

Result<std::optional<Hit>> first_hit(const WorldCore& core, const QueryFilter& filter, const Probe& probe,
                                     const Ray& ray) {
    std::optional<Hit> first;
    SINEW_TRY(find_hits(core, filter, probe, ray, HitMode::Closest, [&](std::size_t count) {
        return count == 0 ? std::span<Hit>() : std::span(&first.emplace(), 1);
    }));
    return first;
}

Result<std::vector<BodyId>> overlaps(const WorldCore& core, const QueryFilter& filter, const Probe& probe,
                                     glm::vec3 position) {
    std::vector<BodyId> bodies;
    SINEW_TRY(find_overlaps(core, filter, probe, position, room_in(bodies)));
    return bodies;
}

Result<> batch_hits(const WorldCore& core, const QueryFilter& filter, std::span<const Ray> rays,
                    std::span<std::optional<Hit>> hits) {
    Searcher searcher(core);
    SINEW_TRY(searcher.prepare(filter, {}));
    if (hits.size() != rays.size())
        return bad_argument("there are {} rays, but room for {} hits", rays.size(), hits.size());
    for (std::size_t i = 0; i < rays.size(); ++i) {
        if (const Result<> checked = check_ray(rays[i]); !checked) return within(text("ray {}", i), checked.error());
    }
    std::mutex mutex;
    Result<> outcome;
    Borrowed<std::size_t, struct RayOrder> order;
    coherent_order(rays, order);
    // The order scatters reads and writes. In loops of their own, the misses of the cache overlap.
    const auto cast_run = [&](std::size_t first, std::size_t count) {
        const auto place = [&](std::size_t i) { return order.empty() ? first + i : order[first + i]; };
        std::array<Ray, rays_in_a_run> gathered;
        std::array<std::optional<backend::BodyHit>, rays_in_a_run> nearest;
        for (std::size_t i = 0; i < count; ++i) {
            gathered[i] = rays[place(i)];
            prefetch_to_write(&hits[place(i)]);
            prefetch_to_write(reinterpret_cast<const std::byte*>(&hits[place(i)] + 1) - 1);
        }
        FoundHits found;
        for (std::size_t i = 0; i < count; ++i) {
            if (const Result<> cast = searcher.cast(gathered[i], HitMode::Closest, found); !cast) {
                const std::scoped_lock lock(mutex);
                outcome = cast;
            } else if (!found.empty()) {
                nearest[i] = found[0];
                prefetch(std::span(&core.state.bodies[found[0].body], 1));
            }
        }
        for (std::size_t i = 0; i < count; ++i)
            hits[place(i)] =
                nearest[i].transform([&](const backend::BodyHit& it) { return searcher.hit(gathered[i], it); });
    };
    const auto cast_range = [&](std::size_t begin, std::size_t end) {
        for (; begin < end; begin += rays_in_a_run) cast_run(begin, std::min(rays_in_a_run, end - begin));
    };
    // A reference fits inside a std::function, as so many captures would not.
    parallel_for(*core.pool, rays.size(), rays_in_a_task, std::cref(cast_range));
    return outcome;
}

} // namespace

Result<std::optional<Hit>> World::cast_ray(const Ray& ray, const QueryFilter& filter) const {
    return core_->report(__func__, first_hit(*core_, filter, {}, ray));
}

Result<bool> World::cast_ray_any(const Ray& ray, const QueryFilter& filter) const {
    SINEW_LET(count,
              core_->report(__func__, find_hits(*core_, filter, {}, ray, HitMode::Any, room_in(std::span<Hit>()))));
    return count != 0;
}

Result<std::vector<Hit>> World::cast_ray_all(const Ray& ray, const QueryFilter& filter) const {
    std::vector<Hit> hits;
    SINEW_TRY(core_->report(__func__, find_hits(*core_, filter, {}, ray, HitMode::EachBody, room_in(hits))));
    return hits;
}

Result<> World::cast_rays(std::span<const Ray> rays, std::span<std::optional<Hit>> hits,
                          const QueryFilter& filter) const {
    return core_->report(__func__, batch_hits(*core_, filter, rays, hits));
}

Result<std::optional<Hit>> World::cast_sphere(float radius, const Ray& path, const QueryFilter& filter) const {
    return core_->report(__func__, first_hit(*core_, filter, {.primitive = Sphere{radius}}, path));
}

Result<std::optional<Hit>> World::cast_box(glm::vec3 size, glm::quat rotation, const Ray& path,
                                           const QueryFilter& filter) const {
    return core_->report(__func__, first_hit(*core_, filter, {.primitive = Box{size}, .rotation = rotation}, path));
}

Result<std::optional<Hit>> World::cast_shape(const Shape& shape, glm::quat rotation, const Ray& path,
                                             const QueryFilter& filter) const {
    return core_->report(__func__, first_hit(*core_, filter, {.shape = &shape, .rotation = rotation}, path));
}

Result<std::vector<BodyId>> World::overlap_point(glm::vec3 point, const QueryFilter& filter) const {
    return core_->report(__func__, overlaps(*core_, filter, {}, point));
}

Result<std::vector<BodyId>> World::overlap_sphere(float radius, glm::vec3 center, const QueryFilter& filter) const {
    return core_->report(__func__, overlaps(*core_, filter, {.primitive = Sphere{radius}}, center));
}

Result<std::vector<BodyId>> World::overlap_box(glm::vec3 size, const Pose& pose, const QueryFilter& filter) const {
    const Probe probe{.primitive = Box{size}, .rotation = pose.rotation};
    return core_->report(__func__, overlaps(*core_, filter, probe, pose.position));
}

Result<std::vector<BodyId>> World::overlap_shape(const Shape& shape, const Pose& pose,
                                                 const QueryFilter& filter) const {
    const Probe probe{.shape = &shape, .rotation = pose.rotation};
    return core_->report(__func__, overlaps(*core_, filter, probe, pose.position));
}

Result<std::size_t> World::cast_ray_all_into(const Ray& ray, std::span<Hit> hits, const QueryFilter& filter) const {
    return core_->report(__func__, find_hits(*core_, filter, {}, ray, HitMode::EachBody, room_in(hits)));
}

Result<std::size_t> World::overlap_point_into(glm::vec3 point, std::span<BodyId> bodies,
                                              const QueryFilter& filter) const {
    return core_->report(__func__, find_overlaps(*core_, filter, {}, point, room_in(bodies)));
}

Result<std::size_t> World::overlap_sphere_into(float radius, glm::vec3 center, std::span<BodyId> bodies,
                                               const QueryFilter& filter) const {
    const Probe probe{.primitive = Sphere{radius}};
    return core_->report(__func__, find_overlaps(*core_, filter, probe, center, room_in(bodies)));
}

Result<std::size_t> World::overlap_box_into(glm::vec3 size, const Pose& pose, std::span<BodyId> bodies,
                                            const QueryFilter& filter) const {
    const Probe probe{.primitive = Box{size}, .rotation = pose.rotation};
    return core_->report(__func__, find_overlaps(*core_, filter, probe, pose.position, room_in(bodies)));
}

Result<std::size_t> World::overlap_shape_into(const Shape& shape, const Pose& pose, std::span<BodyId> bodies,
                                              const QueryFilter& filter) const {
    const Probe probe{.shape = &shape, .rotation = pose.rotation};
    return core_->report(__func__, find_overlaps(*core_, filter, probe, pose.position, room_in(bodies)));
}

} // namespace sinew
