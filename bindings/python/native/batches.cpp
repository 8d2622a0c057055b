#include "functions.hpp"

#include <fmt/format.h>

// Many bodies or rays in one call. The package has given all arrays of a call the same length.

namespace sinew::python {
namespace {

using Ids = std::vector<std::uint64_t>;
using Vectors = std::vector<glm::vec3>;

[[noreturn]] void fail_at_row(Error error, std::size_t row, std::string_view outcome) {
    error.message = fmt::format("row {}: {}{}", row, error.message, outcome);
    throw bindings::Failure{std::move(error)};
}

Ids create_bodies(World& world, BodyDesc desc, const std::vector<Pose>& poses, const Vectors& linear_velocities,
                  const Vectors& angular_velocities, const std::optional<std::vector<float>>& masses,
                  const std::optional<std::vector<std::uint32_t>>& game_ids) {
    Ids made;
    made.reserve(poses.size());
    for (std::size_t row = 0; row < poses.size(); ++row) {
        desc.position = poses[row].position;
        desc.rotation = poses[row].rotation;
        desc.linear_velocity = linear_velocities.at(row);
        desc.angular_velocity = angular_velocities.at(row);
        if (masses) desc.mass = masses->at(row);
        if (game_ids) desc.game_id = game_ids->at(row);
        const auto body = world.create_body(desc);
        if (!body) {
            for (const std::uint64_t id : made) world.destroy_body({id});
            fail_at_row(body.error(), row, "; no body was created");
        }
        made.push_back(body->value);
    }
    return made;
}

/// get(world, body) for each.
template <auto Get, auto Field = nullptr>
auto gather(const World& world, const Ids& ids) {
    const auto value_of = [&](std::size_t row) {
        const auto whole = (world.*Get)({ids[row]});
        if (!whole) fail_at_row(whole.error(), row, "");
        if constexpr (std::is_null_pointer_v<decltype(Field)>)
            return *whole;
        else
            return (*whole).*Field;
    };
    std::vector<decltype(value_of(0))> values(ids.size());
    for (std::size_t row = 0; row < ids.size(); ++row) values[row] = value_of(row);
    return values;
}

template <auto Set, class... Value>
void scatter(World& world, const Ids& ids, const std::vector<Value>&... values) {
    gather<&World::user_data>(world, ids); // A destroyed body stops the call before it changes any.
    for (std::size_t row = 0; row < ids.size(); ++row) {
        const auto done = (world.*Set)({ids[row]}, values.at(row)...);
        if (!done) fail_at_row(done.error(), row, row == 0 ? "" : "; the rows before it took effect");
    }
}

nb::object cast_rays(Context& context, const World& world, const Vectors& origins, const Vectors& directions,
                     const std::vector<float>& max_distances, const QueryFilter& filter) {
    const std::size_t count = origins.size();
    Ids bodies(count);
    Ids user_data(count);
    std::vector<float> distances(count, infinity);
    Vectors positions(count, glm::vec3(std::numeric_limits<float>::quiet_NaN()));
    Vectors normals = positions;
    // All bits set, which the package reads as -1.
    Ids children(count, ~std::uint64_t{0});
    Ids triangles = children;
    {
        const nb::gil_scoped_release release;
        std::vector<Ray> rays(count);
        for (std::size_t i = 0; i < count; ++i) rays[i] = {origins[i], directions.at(i), max_distances.at(i)};
        std::vector<std::optional<Hit>> hits(count);
        take(world.cast_rays(rays, hits, filter));
        for (std::size_t i = 0; i < count; ++i) {
            if (!hits[i]) continue;
            bodies[i] = hits[i]->body.value;
            user_data[i] = hits[i]->user_data;
            distances[i] = hits[i]->distance;
            positions[i] = hits[i]->position;
            normals[i] = hits[i]->normal;
            if (hits[i]->child) children[i] = *hits[i]->child;
            if (hits[i]->triangle) triangles[i] = *hits[i]->triangle;
        }
    }
    return nb::make_tuple(write(context, bodies), write(context, user_data), write(context, distances),
                          write(context, positions), write(context, normals), write(context, children),
                          write(context, triangles));
}

} // namespace

void define_batches(nb::module_& module) {
    define(module, "body_ids", [](const World& world) {
        Ids ids;
        for (const BodyId body : world.bodies()) ids.push_back(body.value);
        return ids;
    });
    define<Lock::Released>(module, "create_bodies", create_bodies);
    define(module, "destroy_bodies", scatter<&World::destroy_body>);
    define(module, "cast_rays", cast_rays);

    constexpr auto interpolated = static_cast<Result<Pose> (World::*)(BodyId) const>(&World::interpolated_pose);
    define(module, "poses_of", gather<&World::pose>);
    define(module, "interpolated_poses_of", gather<interpolated>);
    define(module, "linear_velocities_of", gather<&World::body_state, &BodyState::linear_velocity>);
    define(module, "angular_velocities_of", gather<&World::body_state, &BodyState::angular_velocity>);
    define(module, "masses_of", gather<&World::mass_properties, &MassProperties::mass>);

    define(module, "set_poses", scatter<&World::set_pose, Pose>);
    define(module, "move_kinematics", scatter<&World::move_kinematic, Pose>);
    define(module, "set_linear_velocities", scatter<&World::set_linear_velocity, glm::vec3>);
    define(module, "set_angular_velocities", scatter<&World::set_angular_velocity, glm::vec3>);
    define(module, "add_forces", scatter<&World::add_force, glm::vec3>);
    define(module, "add_torques", scatter<&World::add_torque, glm::vec3>);
    define(module, "add_impulses", scatter<&World::add_impulse, glm::vec3>);
}

} // namespace sinew::python
