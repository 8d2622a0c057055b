#include "failure.hpp"
#include "material_checks.hpp"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

std::vector<MaterialRef> presets() {
    using enum CombineMode;
    // Name, density in kg/m^3, restitution, static and dynamic friction, roughness, and the two combine modes.
    const Material table[] = {
        {"Default", 1000, 0.3F, 0.6F, 0.4F, 0.5F},       {"Steel", 7850, 0.2F, 0.8F, 0.6F, 0.3F},
        {"Aluminum", 2700, 0.25F, 0.7F, 0.5F, 0.4F},     {"Iron", 7870, 0.15F, 0.9F, 0.7F, 0.3F},
        {"Wood", 600, 0.4F, 0.5F, 0.3F, 0.7F},           {"Rubber", 1200, 0.9F, 1.2F, 0.8F, 0.9F, Maximum, Maximum},
        {"Plastic", 950, 0.3F, 0.4F, 0.3F, 0.6F},        {"Concrete", 2400, 0.1F, 0.8F, 0.6F, 0.4F},
        {"Stone", 2700, 0.05F, 0.9F, 0.7F, 0.3F},        {"Glass", 2500, 0.05F, 0.6F, 0.4F, 0.1F},
        {"Ice", 917, 0.02F, 0.1F, 0.05F, 0.1F, Minimum}, {"Mud", 1800, 0, 0.8F, 0.9F, 1},
        {"Sand", 1600, 0.1F, 0.7F, 0.5F, 0.8F},
    };
    return {std::begin(table), std::end(table)};
}

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Levenshtein distance, blind to case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

std::string nearest_names(std::span<const MaterialRef> materials, std::string_view name) {
    std::vector<std::pair<std::size_t, std::string_view>> ranked;
    for (const MaterialRef& material : materials) {
        ranked.emplace_back(edit_distance(name, material->name), material->name);
    }
    std::ranges::sort(ranked);
    std::string names;
    for (std::size_t i = 0; i < std::min<std::size_t>(ranked.size(), 3); ++i) {
        names += text("{}\"{}\"", i == 0 ? "" : ", ", ranked[i].second);
    }
    return names;
}

Result<> check_new(std::span<const MaterialRef> materials, const Material& material) {
    if (material.name.empty()) return bad_argument("a material in a library needs a name");
    if (std::ranges::any_of(materials, [&](const MaterialRef& known) { return known->name == material.name; })) {
        return bad_argument("the library already has a material named \"{}\"; choose another name", material.name);
    }
    return check_material(material);
}

} // namespace

MaterialLibrary::MaterialLibrary() {
    static const std::vector<MaterialRef> shared = presets();
    materials_ = shared;
}

Result<MaterialRef> MaterialLibrary::add(Material material) {
    SINEW_TRY(named("MaterialLibrary::add", check_new(materials_, material)));
    return materials_.emplace_back(std::move(material));
}

Result<MaterialRef> MaterialLibrary::find(std::string_view name) const {
    for (const MaterialRef& material : materials_) {
        if (material->name == name) return material;
    }
    return named<MaterialRef>("MaterialLibrary::find",
                              fail(ErrorCode::NotFound, "no material is named \"{}\"; the nearest names are {}", name,
                                   nearest_names(materials_, name)));
}

} // namespace sinew
