#pragma once

#include <sinew/error.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types materials
/// How the values of two touching materials become one. Where their modes differ the earlier one here wins, as in glTF.
/// Unset yields to any other, and two unset modes average.
enum class CombineMode : std::uint8_t { Average, Minimum, Maximum, Multiply, GeometricMean, Unset };

/// The defaults are those of the preset "Default".
struct Material {
    std::string name{};
    float density = 1000;          ///< kg/m^3. At least 0.001.
    float restitution = 0.3F;      ///< 0 to 1.
    float static_friction = 0.6F;  ///< While the surfaces do not slide; 0 or more.
    float dynamic_friction = 0.4F; ///< While they slide; 0 or more.
    float roughness = 0.5F;        ///< 0 to 1. For a game's sounds and particles; the solver does not use it.
    CombineMode friction_combine = CombineMode::Unset;
    CombineMode restitution_combine = CombineMode::Unset;
    /// The torque against rolling, over load x radius; 0 to 1000. The higher of two counts.
    float rolling_friction = 0;
    float spinning_friction = 0; ///< Likewise, against turning on the spot.

    friend bool operator==(const Material&, const Material&) = default;
};
// END generated

/// An immutable, shared material: cheap to copy, safe on any thread, and usable in any world.
/// An empty reference reads as the preset "Default"; inside a shape it means "the body's material".
class MaterialRef {
public:
    MaterialRef() = default;
    /// The values are checked by the call that first uses them.
    MaterialRef(Material material);

    [[nodiscard]] bool empty() const { return material_ == nullptr; }
    const Material& operator*() const;
    const Material* operator->() const { return &**this; }

    /// Whether both are copies of one reference. To compare values, use *a == *b.
    friend bool operator==(const MaterialRef&, const MaterialRef&) = default;

private:
    std::shared_ptr<const Material> material_;
};

/// Materials by name. A new library holds the presets listed in docs/materials.md.
class MaterialLibrary {
public:
    MaterialLibrary();

    /// Fails for a value out of range, and for a name that is empty or taken.
    Result<MaterialRef> add(Material material);
    /// Names are case-sensitive. The error for an unknown one lists near names.
    [[nodiscard]] Result<MaterialRef> find(std::string_view name) const;
    /// In the order added. Valid until the next add.
    [[nodiscard]] std::span<const MaterialRef> all() const { return materials_; }

private:
    std::vector<MaterialRef> materials_;
};

} // namespace sinew
