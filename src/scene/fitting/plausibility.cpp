#include "plausibility.hpp"

#include "failure.hpp"

#include <algorithm>

namespace sinew::fitting {
namespace {

struct Bounds {
    std::string_view kind;
    float smallest; ///< m, as is the next.
    float largest;
    double heaviest; ///< kg.
};

/// From a songbird to more than any person or ostrich.
constexpr Bounds biped{"a biped", 0.05F, 3, 300};
/// From a beetle to a python's length and an elephant's weight.
constexpr Bounds animal{"an animal", 0.02F, 10, 7000};
// kg/m^3: of foam, and of gold.
constexpr double least_density = 20;
constexpr double greatest_density = 20'000;

float extent_along(glm::vec3 axis, const Anatomy& anatomy) {
    float low = infinity;
    float high = -infinity;
    for (const Bone& bone : anatomy.figure().bones) {
        for (const glm::vec3 point : bone.samples) {
            low = std::min(low, glm::dot(point, axis));
            high = std::max(high, glm::dot(point, axis));
        }
    }
    return high - low;
}

/// With three digits or more, and no exponent for what is merely large.
std::string amount(double value) {
    return value >= 100 ? text("{:.0f}", value) : text("{:.3g}", value);
}

} // namespace

std::optional<std::string> doubt_about(const Anatomy& anatomy, double mass, double volume, bool is_mass_given) {
    const BodyPlan& plan = anatomy.plan();
    const float height = extent_along(plan.up, anatomy);
    // A shark's fins reach down as legs do, and a dinosaur may well weigh tonnes, but both are longer than tall.
    const bool is_biped =
        std::ranges::count(plan.pairs, true, &LimbPair::are_legs) == 1 && height > extent_along(plan.forward, anatomy);
    const Bounds& bounds = is_biped ? biped : animal;
    const float size = is_biped ? height : anatomy.figure().size;
    const std::string facts = text("the figure {:?} is {} m {} and has a mass of {} kg", anatomy.figure().name,
                                   amount(size), is_biped ? "tall" : "across", amount(mass));
    if (const double density = mass / volume; density < least_density || density > greatest_density) {
        return text("{}, an implausible {} kg for each cubic metre; check its mass and the scale", facts,
                    amount(density));
    }
    if (is_mass_given || (size >= bounds.smallest && size <= bounds.largest && mass <= bounds.heaviest))
        return std::nullopt;
    return text("{}, which is implausible for {}; set the scale if the file is not in metres, or else give it a mass",
                facts, bounds.kind);
}

} // namespace sinew::fitting
