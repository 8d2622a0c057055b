#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

constexpr sinew_query_filter default_filter{.layers = LayerMask::all().bits()};

/// Runs action(world, filter).
template <class Action>
int query(const char* operation, const sinew_world* world, const sinew_query_filter* filter, const Action& action) {
    return with(operation, world, [&](HostWorld& host) {
        const auto given = filter != nullptr ? completed(filter, default_filter) : default_filter;
        const auto ignore = list_of<BodyId>(given.ignore, given.ignore_count, "the filter's `ignore`");
        return action(host.world(), QueryFilter{LayerMask::from_bits(given.layers), ignore, given.triggers});
    });
}

bool write_hit(Result<std::optional<Hit>> result, sinew_hit* out, size_t size) {
    const auto hit = take(std::move(result));
    Out(out, size).write(hit);
    return hit.has_value();
}

} // namespace

namespace sinew::c {

SINEW_SAME_FIELDS(Ray, sinew_ray, origin, direction, max_distance)

void assign(sinew_hit& to, const Hit& from) {
    SINEW_ASSIGN(body, user_data, material, distance, position, normal)
}

void assign(sinew_hit& to, const std::optional<Hit>& from) {
    if (from)
        assign(to, *from);
    else
        to.material.name = "";
}

} // namespace sinew::c

int sinew_query_filter_init(sinew_query_filter* filter, size_t size) {
    return initialise(__func__, filter, size, default_filter);
}

int sinew_cast_ray(const sinew_world* world, sinew_ray ray, const sinew_query_filter* filter, sinew_hit* out,
                   size_t size) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        return write_hit(its.cast_ray(converted<Ray>(ray), only), out, size);
    });
}

int sinew_cast_ray_any(const sinew_world* world, sinew_ray ray, const sinew_query_filter* filter) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        return its.cast_ray_any(converted<Ray>(ray), only);
    });
}

int sinew_cast_ray_all(const sinew_world* world, sinew_ray ray, const sinew_query_filter* filter, sinew_hit* out,
                       size_t capacity, size_t size) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        return write_list(take(its.cast_ray_all(converted<Ray>(ray), only)), out, capacity, size);
    });
}

int sinew_cast_rays(const sinew_world* world, const sinew_ray* rays, size_t count, const sinew_query_filter* filter,
                    sinew_hit* out, size_t size) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        const auto paths = list_of<Ray>(rays, count, "rays");
        std::vector<std::optional<Hit>> hits(count);
        take(its.cast_rays(paths, hits, only));
        write_list(hits, out, count, size);
        return static_cast<int>(std::ranges::count_if(hits, &std::optional<Hit>::has_value));
    });
}

int sinew_cast_shape(const sinew_world* world, const sinew_shape* shape, sinew_quat rotation, sinew_ray path,
                     const sinew_query_filter* filter, sinew_hit* out, size_t size) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        return write_hit(its.cast_shape(*share(shape), converted<glm::quat>(rotation), converted<Ray>(path), only), out,
                         size);
    });
}

int sinew_overlap_point(const sinew_world* world, sinew_vec3 point, const sinew_query_filter* filter, sinew_body* out,
                        size_t capacity) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        return write_list(take(its.overlap_point(converted<glm::vec3>(point), only)), out, capacity);
    });
}

int sinew_overlap_shape(const sinew_world* world, const sinew_shape* shape, sinew_pose pose,
                        const sinew_query_filter* filter, sinew_body* out, size_t capacity) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        return write_list(take(its.overlap_shape(*share(shape), converted<Pose>(pose), only)), out, capacity);
    });
}
