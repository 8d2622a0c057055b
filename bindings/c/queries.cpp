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

/// This thread's list of that type, so that a query allocates nothing. A very long one is not kept.
template <class T>
class Room {
public:
    Room() = default;
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room() {
        constexpr std::size_t most_kept = 1 << 16;
        items.clear();
        if (items.capacity() > most_kept) items.shrink_to_fit();
    }

    std::span<T> take(std::size_t count) {
        items.resize(count);
        return items;
    }

private:
    static inline thread_local std::vector<T> items;
};

/// Lists what search(span) finds. The caller's capacity may be far more than is needed, so room follows the results.
template <class T, class C, class Search>
int write_found(const Search& search, C* out, size_t capacity, size_t size = sizeof(C)) {
    constexpr std::size_t usual = 64;
    Room<T> room;
    std::span<T> found = room.take(std::min(capacity, usual));
    const std::size_t count = take(search(found));
    if (std::min(count, capacity) > found.size()) take(search(found = room.take(std::min(count, capacity))));
    write_list(found.first(std::min(count, capacity)), out, capacity, size);
    return static_cast<int>(count);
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
        const auto search = [&](std::span<Hit> hits) { return its.cast_ray_all_into(converted<Ray>(ray), hits, only); };
        return write_found<Hit>(search, out, capacity, size);
    });
}

int sinew_cast_rays(const sinew_world* world, const sinew_ray* rays, size_t count, const sinew_query_filter* filter,
                    sinew_hit* out, size_t size) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        if (count != 0) require(rays, "rays");
        Room<Ray> ray_room;
        Room<std::optional<Hit>> hit_room;
        const std::span paths = ray_room.take(count);
        const std::span hits = hit_room.take(count);
        for (std::size_t i = 0; i < count; ++i) assign(paths[i], rays[i]);
        take(its.cast_rays(paths, hits, only));
        write_list(hits, out, count, size);
        return static_cast<int>(std::ranges::count_if(hits, [](const auto& hit) { return hit.has_value(); }));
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
        const auto search = [&](std::span<BodyId> bodies) {
            return its.overlap_point_into(converted<glm::vec3>(point), bodies, only);
        };
        return write_found<BodyId>(search, out, capacity);
    });
}

int sinew_overlap_shape(const sinew_world* world, const sinew_shape* shape, sinew_pose pose,
                        const sinew_query_filter* filter, sinew_body* out, size_t capacity) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        const auto search = [&](std::span<BodyId> bodies) {
            return its.overlap_shape_into(*share(shape), converted<Pose>(pose), bodies, only);
        };
        return write_found<BodyId>(search, out, capacity);
    });
}

int sinew_cast_sphere(const sinew_world* world, float radius, sinew_ray path, const sinew_query_filter* filter,
                      sinew_hit* out, size_t size) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        return write_hit(its.cast_sphere(radius, converted<Ray>(path), only), out, size);
    });
}

int sinew_cast_box(const sinew_world* world, sinew_vec3 edges, sinew_quat rotation, sinew_ray path,
                   const sinew_query_filter* filter, sinew_hit* out, size_t size) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        return write_hit(
            its.cast_box(converted<glm::vec3>(edges), converted<glm::quat>(rotation), converted<Ray>(path), only), out,
            size);
    });
}

int sinew_overlap_sphere(const sinew_world* world, float radius, sinew_vec3 center, const sinew_query_filter* filter,
                         sinew_body* out, size_t capacity) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        const auto search = [&](std::span<BodyId> bodies) {
            return its.overlap_sphere_into(radius, converted<glm::vec3>(center), bodies, only);
        };
        return write_found<BodyId>(search, out, capacity);
    });
}

int sinew_overlap_box(const sinew_world* world, sinew_vec3 edges, sinew_pose pose, const sinew_query_filter* filter,
                      sinew_body* out, size_t capacity) {
    return query(__func__, world, filter, [&](const World& its, const QueryFilter& only) {
        const auto search = [&](std::span<BodyId> bodies) {
            return its.overlap_box_into(converted<glm::vec3>(edges), converted<Pose>(pose), bodies, only);
        };
        return write_found<BodyId>(search, out, capacity);
    });
}

int sinew_body_get_past_pose(const sinew_world* world, sinew_body body, float ticks_ago, sinew_pose* out) {
    return with(__func__, world, [&](HostWorld& host) {
        const Out place(out);
        const std::optional<Pose> pose = take(host.world().past_pose(BodyId{body}, ticks_ago));
        place.write(pose.value_or(Pose()));
        return pose.has_value();
    });
}
