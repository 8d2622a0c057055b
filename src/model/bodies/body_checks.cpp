#include "body_checks.hpp"

#include "checks.hpp"
#include "materials/material_checks.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"

namespace sinew {
namespace {

Result<> check_resistance(std::string_view name, float value) {
    if (value == infinity || (value >= 1e-18F && value <= 1e30F)) return {};
    return bad_argument("{} is {}, but must be from 1e-18 to 1e30, or infinity", name, value);
}

Result<> check_mass(const BodyDesc& body) {
    if (body.mass) SINEW_TRY(check_resistance("mass", *body.mass));
    if (body.center_of_mass) SINEW_TRY(check_point("center_of_mass", *body.center_of_mass));
    if (body.inertia) {
        for (int axis = 0; axis < 3; ++axis) {
            SINEW_TRY(check_resistance("a moment of inertia", body.inertia->moments[axis]));
        }
        SINEW_TRY(check_rotation("inertia.orientation", body.inertia->orientation));
    }
    const ShapeData* shape = ShapeData::of(body.shape);
    if (body.motion != MotionType::Dynamic || shape == nullptr) return {};
    if (!shape->can_be_dynamic) {
        return bad_argument(
            "a height field or an unbounded plane cannot be dynamic; set motion to Static or Kinematic");
    }
    if (!body.mass && body.shape.volume() == 0) {
        return bad_argument("the shape is an open surface with no volume to give a dynamic body its mass; give a mass, "
                            "close the mesh or use a convex hull");
    }
    return {};
}

Result<> check_contact_fields(const BodyDesc& body) {
    // At no threshold, the tremor of a resting body would be one impact after another.
    if (body.impact_threshold) SINEW_TRY(check_positive("impact_threshold", *body.impact_threshold));
    SINEW_TRY(check_vector("surface_velocity", body.surface_velocity, 1e6));
    SINEW_TRY(check_vector("surface_angular_velocity", body.surface_angular_velocity, 1e6));
    return check_vector("one_way", body.one_way);
}

Result<> check_speed(std::string_view name, glm::vec3 velocity, std::string_view setting, float limit) {
    // The slack lets a velocity that the solver has clamped be written back.
    if (glm::length(velocity) <= limit * 1.0001F) return {};
    return bad_argument("{} has the size {}, above the world's {} of {}; raise that in its PhysicsSettings", name,
                        glm::length(velocity), setting, limit);
}

} // namespace

Result<> check_layer(Layer layer) {
    return check_enum("the layer", layer, Layer{layer_count - 1});
}

Result<> check_layers(LayerMask mask) {
    if (mask.valid()) return {};
    return bad_argument("the layer mask was given a layer above {}", layer_count - 1);
}

Result<> check_body(const BodyDesc& body) {
    SINEW_TRY(body.shape.check());
    SINEW_TRY(check_enum("motion", body.motion, MotionType::Dynamic));
    SINEW_TRY(check_pose({body.position, body.rotation}));
    if (!body.material.empty()) SINEW_TRY(check_material(*body.material));
    SINEW_TRY(check_mass(body));
    SINEW_TRY(check_not_negative("linear_damping", body.linear_damping));
    SINEW_TRY(check_not_negative("angular_damping", body.angular_damping));
    SINEW_TRY(check_range("gravity_factor", body.gravity_factor, -1e6, 1e6));
    SINEW_TRY(check_contact_fields(body));
    return body.layer ? check_layer(*body.layer) : Result<>();
}

Result<> check_velocities(MotionType motion, glm::vec3 linear, glm::vec3 angular, const PhysicsSettings& settings) {
    SINEW_TRY(check_vector("linear_velocity", linear, largest_length));
    SINEW_TRY(check_vector("angular_velocity", angular, largest_length));
    if (motion == MotionType::Static && (linear != glm::vec3(0) || angular != glm::vec3(0))) {
        return fail(ErrorCode::InvalidState, "a static body cannot have a velocity; make it kinematic");
    }
    if (motion != MotionType::Dynamic) return {};
    SINEW_TRY(check_speed("linear_velocity", linear, "max_linear_speed", settings.max_linear_speed));
    return check_speed("angular_velocity", angular, "max_angular_speed", settings.max_angular_speed);
}

Layer resolve_layer(std::optional<Layer> chosen, MotionType motion, bool trigger) {
    if (chosen) return *chosen;
    if (trigger) return Layer::Trigger;
    if (motion == MotionType::Static) return Layer::Static;
    return motion == MotionType::Kinematic ? Layer::Kinematic : Layer::Dynamic;
}

BodyDesc for_backend(BodyDesc desc) {
    desc.rotation = normalized(desc.rotation);
    desc.layer = resolve_layer(desc.layer, desc.motion, desc.trigger);
    if (desc.enabled) return desc;
    return {.motion = MotionType::Static, .position = desc.position, .rotation = desc.rotation, .layer = desc.layer};
}

std::string_view motion_name(MotionType motion) {
    if (motion == MotionType::Static) return "static";
    return motion == MotionType::Kinematic ? "kinematic" : "dynamic";
}

} // namespace sinew
