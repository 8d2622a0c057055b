#include "implicit_shapes.hpp"

#include "uri.hpp"

namespace sinew::gltf {
namespace {

template <class Round>
Round read_round(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"height", "radiusBottom", "radiusTop"});
    Round round{.radius = json["radiusBottom"].not_negative_or(0.25F), .height = json["height"].not_negative_or(0.5F)};
    if (const float top = json["radiusTop"].not_negative_or(0.25F); top != round.radius) round.top_radius = top;
    return round;
}

Shape read_kind(std::string_view type, const JsonView& json, Warnings& warnings) {
    if (type == "box") {
        json.warn_of_other_keys(warnings, {"size"});
        return Box{json["size"].vector_or(glm::vec3(1))};
    }
    if (type == "sphere") {
        json.warn_of_other_keys(warnings, {"radius"});
        return Sphere{json["radius"].positive_or(0.5F)};
    }
    if (type == "capsule") return read_round<Capsule>(json, warnings);
    if (type == "cylinder") return read_round<Cylinder>(json, warnings);
    if (type == "plane") {
        json.warn_of_other_keys(warnings, {"sizeX", "sizeZ", "doubleSided"});
        return Plane{.size = {json["sizeX"].positive_or(infinity), json["sizeZ"].positive_or(infinity)},
                     .two_sided = json["doubleSided"].boolean_or(false)};
    }
    return {};
}

} // namespace

Shape read_implicit_shape(const JsonView& json, Warnings& warnings) {
    const std::string_view type = json["type"].string();
    Shape shape = read_kind(type, json[type], warnings);
    if (shape.empty()) {
        for (const std::string_view known : {"box", "sphere", "capsule", "cylinder", "plane"}) {
            const bool is_misspelt = json[known] || lower_case(type) == known;
            if (is_misspelt) json["type"].refuse("is {:?}, but must be {:?} for this shape", type, known);
        }
        json["type"].warn(warnings, "{:?} is not box, sphere, capsule, cylinder or plane", type);
        return shape;
    }
    json.warn_of_other_keys(warnings, {"type", type});
    if (const Result<> usable = shape.check(); !usable) json.refuse("{}", usable.error().message);
    return shape;
}

} // namespace sinew::gltf
