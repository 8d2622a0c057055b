#include "forces/force_checks.hpp"
#include "sinew_extras.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace sinew::gltf {
namespace {

/// Reads the keys of one force over its generator's defaults, and remembers which it has asked for.
class ForceFields {
public:
    ForceFields(const JsonView& json, glm::vec3 scale) : json_(json), scale_(scale) {}

    JsonView operator[](std::string_view key) { return json_[known_.emplace_back(key)]; }
    void number(std::string_view key, float& value) { value = (*this)[key].number_or(value); }
    void vector(std::string_view key, glm::vec3& value) { value = (*this)[key].vector_or(value); }
    void radius(float& value) { value = (*this)["radius"].number_or(value) * std::max({scale_.x, scale_.y, scale_.z}); }
    [[nodiscard]] glm::vec3 scale() const { return scale_; }
    [[nodiscard]] std::span<const std::string_view> known() const { return known_; }

private:
    const JsonView& json_;
    glm::vec3 scale_;
    std::vector<std::string_view> known_;
};

Wind read_wind(ForceFields& fields) {
    Wind wind;
    fields.vector("velocity", wind.velocity);
    fields.number("turbulence", wind.turbulence);
    fields.number("gustSize", wind.gust_size);
    fields.number("gustTime", wind.gust_time);
    fields.number("density", wind.density);
    fields.number("dragCoefficient", wind.drag_coefficient);
    if (const JsonView seed = fields["seed"]) wind.seed = seed.bits();
    return wind;
}

Buoyancy read_buoyancy(ForceFields& fields) {
    Buoyancy fluid{.level = fields["level"].number_or(0) * fields.scale().y};
    fields.number("density", fluid.density);
    fields.vector("current", fluid.current);
    fields.number("linearDrag", fluid.linear_drag);
    fields.number("angularDrag", fluid.angular_drag);
    fields.number("dragCoefficient", fluid.drag_coefficient);
    return fluid;
}

Generator read_generator(ForceFields& fields) {
    const JsonView type = fields["type"];
    const std::string_view word = type.string();
    if (word == "wind") return read_wind(fields);
    if (word == "buoyancy") return read_buoyancy(fields);
    if (word == "directional") return DirectionalField{fields["acceleration"].vector_or(glm::vec3(0))};
    if (word == "constant")
        return ConstantForce{fields["force"].vector_or(glm::vec3(0)), fields["torque"].vector_or(glm::vec3(0))};
    if (word == "drag")
        return Drag{fields["linear"].number_or(0), fields["quadratic"].number_or(0), fields["angular"].number_or(0)};
    if (word == "pointGravity") {
        PointGravity gravity;
        fields.radius(gravity.radius);
        fields.number("acceleration", gravity.acceleration);
        return gravity;
    }
    if (word == "explosion") {
        Explosion explosion;
        fields.radius(explosion.radius);
        fields.number("impulse", explosion.impulse);
        fields.number("impulsePerArea", explosion.impulse_per_area);
        fields.number("duration", explosion.duration);
        return explosion;
    }
    if (word == "vortex") {
        Vortex vortex;
        fields.radius(vortex.radius);
        fields.number("swirl", vortex.swirl);
        fields.number("pull", vortex.pull);
        fields.number("lift", vortex.lift);
        return vortex;
    }
    type.refuse("is {:?}, but must be directional, constant, pointGravity, drag, wind, buoyancy, explosion or vortex",
                word);
}

Volume read_volume(const JsonView& json, glm::vec3 scale, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"box", "sphere"});
    if (bool(json["box"]) == bool(json["sphere"])) json.refuse("must have exactly one of box and sphere");
    if (json["box"]) return {Box{json["box"].vector_or(glm::vec3(1)) * scale}};
    return {Shape(Sphere{json["sphere"].number()}).scaled(scale)};
}

} // namespace

ForceDesc read_force(const JsonView& json, glm::vec3 node_scale, Warnings& warnings) {
    ForceFields fields(json, glm::abs(node_scale));
    ForceDesc force{.generator = read_generator(fields)};
    if (const JsonView volume = fields["volume"]) force.volume = read_volume(volume, fields.scale(), warnings);
    fields.number("strength", force.strength);
    force.enabled = fields["enabled"].boolean_or(true);
    force.keeps_awake = fields["keepsAwake"].boolean_or(false);
    json.warn_of_other_keys(warnings, fields.known());
    if (const Result<> usable = check_force(force); !usable) json.refuse("{}", usable.error().message);
    return force;
}

} // namespace sinew::gltf
