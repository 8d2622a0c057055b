#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <variant>

namespace sinew {

/// Names one object of one world. Once the object is destroyed its handle stays invalid, and no later object
/// takes it over. The value fits in 53 bits, so a double holds it exactly; 0 is the null handle.
template <class Kind>
struct Handle {
    static constexpr int index_bits = 22;

    std::uint64_t value = 0;

    /// The object's place in the world's dense arrays. Places are reused, so this alone does not identify it.
    [[nodiscard]] constexpr std::uint32_t index() const {
        return static_cast<std::uint32_t>(value) & ((1U << index_bits) - 1);
    }
    /// False for the null handle. Ask World::contains whether the object still exists.
    constexpr explicit operator bool() const { return value != 0; }
    friend constexpr auto operator<=>(Handle, Handle) = default;
};

// BEGIN generated from schema/ by ./dev generate: types handles
using BodyId = Handle<struct BodyKind>;

using JointId = Handle<struct JointKind>;

using ForceId = Handle<struct ForceKind>;

using CharacterId = Handle<struct CharacterKind>;

/// A type of its own, so that no call can let such a body act on the world.
using CosmeticBodyId = Handle<struct CosmeticBodyKind>;

using ClothId = Handle<struct ClothKind>;
// END generated

/// Stands in for a body at one end of a joint or spring. A null handle never does: it is an error.
inline constexpr struct TheWorld {
    friend constexpr bool operator==(TheWorld, TheWorld) = default;
} the_world;

// BEGIN generated from schema/ by ./dev generate: types ends
using BodyOrWorld = std::variant<BodyId, TheWorld>;
// END generated

} // namespace sinew

template <class Kind>
struct std::hash<sinew::Handle<Kind>> { // NOLINT(bugprone-std-namespace-modification): a permitted specialisation.
    std::size_t operator()(sinew::Handle<Kind> handle) const noexcept { return hash<uint64_t>{}(handle.value); }
};
