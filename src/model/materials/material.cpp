#include "checks.hpp"
#include "material_checks.hpp"
#include "material_combining.hpp"

#include <algorithm>

namespace sinew {
namespace {

Result<> check_values(const Material& material) {
    SINEW_TRY(check_range("density", material.density, 0.001F, largest_value));
    SINEW_TRY(check_range("restitution", material.restitution, 0, 1));
    for (const auto& [name, friction] :
         {std::pair{"static_friction", material.static_friction}, {"dynamic_friction", material.dynamic_friction}}) {
        if (!(friction >= 0 && std::isfinite(friction))) {
            return bad_argument("{} is {}, but must be finite and 0 or more", name, friction);
        }
    }
    SINEW_TRY(check_range("rolling_friction", material.rolling_friction, 0, 1000));
    SINEW_TRY(check_range("spinning_friction", material.spinning_friction, 0, 1000));
    SINEW_TRY(check_range("roughness", material.roughness, 0, 1));
    SINEW_TRY(check_enum("friction_combine", material.friction_combine, CombineMode::Unset));
    return check_enum("restitution_combine", material.restitution_combine, CombineMode::Unset);
}

} // namespace

Result<> check_material(const Material& material) {
    const Result<> checked = check_values(material);
    if (checked) return {};
    return within(material.name.empty() ? "material" : text("material \"{}\"", material.name), checked.error());
}

MaterialRef::MaterialRef(Material material) : material_(std::make_shared<const Material>(std::move(material))) {}

const Material& MaterialRef::operator*() const {
    static const Material fallback{.name = "Default"};
    return material_ ? *material_ : fallback;
}

float combine(float a, CombineMode a_mode, float b, CombineMode b_mode) {
    const double product = static_cast<double>(a) * b;
    switch (std::min(a_mode, b_mode)) {
    case CombineMode::Minimum:
        return std::min(a, b);
    case CombineMode::Maximum:
        return std::max(a, b);
    case CombineMode::Multiply:
        return static_cast<float>(std::min<double>(product, std::numeric_limits<float>::max()));
    case CombineMode::GeometricMean:
        return static_cast<float>(std::sqrt(product));
    case CombineMode::Average:
    case CombineMode::Unset:
        break;
    }
    // Halved first, as the sum could overflow.
    return a / 2 + b / 2;
}

} // namespace sinew
