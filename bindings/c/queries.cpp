#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

/// Runs action(world, filter).
template <class Action>
int query(const char* operation, const sinew_world* world, const sinew_query_filter* filter, const Action& action) {
    return with(operation, world, [&](HostWorld& host) {
        const auto only = filter != nullptr ? converted<QueryFilter>(filter) : QueryFilter{};
        return action(host.world(), only);
    });
}

bool write_hit(Result<std::optional<Hit>> result, sinew_hit* out, size_t size) {
    const auto hit = take(std::move(result));
    Out(out, size).write(hit);
    return hit.has_value();
}

} // namespace

namespace sinew::c {

/// The bodies last until this thread's next query, which cannot start within one.
void assign_rest(QueryFilter& to, const sinew_query_filter& from) {
    thread_local std::vector<BodyId> ignored;
    if (from.ignore_count != 0) require(from.ignore, "the filter's `ignore`");
    ignored.clear();
    for (const sinew_body body : std::span(from.ignore, from.ignore_count)) ignored.push_back({body});
    to.ignore = ignored;
}

void assign_rest(sinew_query_filter& to, const QueryFilter& /*from*/) {
    to.ignore = nullptr;
    to.ignore_count = 0;
}

void assign(sinew_hit& to, const std::optional<Hit>& from) {
    if (from)
        assign(to, *from);
    else
        to.material.name = "";
}

} // namespace sinew::c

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
