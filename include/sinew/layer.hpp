#pragma once

#include <cstdint>
#include <initializer_list>

namespace sinew {

/// One of 32 collision layers. Those from 16 to 31 have no name: write Layer{16}.
enum class Layer : std::uint32_t { // NOLINT(performance-enum-size): Layer(256) must stay an error, not wrap to 0.
    Default,
    Static,
    Dynamic,
    Kinematic,
    Character,
    Trigger,
    Debris,
    Projectile,
    Vehicle,
    Ragdoll,
    Terrain,
    Water,
    User1,
    User2,
    User3,
    User4,
};

inline constexpr std::uint32_t layer_count = 32;

/// A set of layers. One made with a layer out of range remembers that, and the call that gets it fails.
class LayerMask {
public:
    constexpr LayerMask() = default;
    constexpr LayerMask(std::initializer_list<Layer> layers) {
        for (const Layer layer : layers) bits_ |= bit(layer);
    }

    static constexpr LayerMask all() { return from_bits(~0U); }
    static constexpr LayerMask from_bits(std::uint32_t bits) { return LayerMask().changed(bits, 0); }

    [[nodiscard]] constexpr LayerMask with(Layer layer) const { return changed(bit(layer), 0); }
    [[nodiscard]] constexpr LayerMask without(Layer layer) const { return changed(bit(layer) & bad_bit, bit(layer)); }
    [[nodiscard]] constexpr bool contains(Layer layer) const { return (bits() & bit(layer)) != 0; }
    [[nodiscard]] constexpr std::uint32_t bits() const { return static_cast<std::uint32_t>(bits_); }
    [[nodiscard]] constexpr bool valid() const { return (bits_ & bad_bit) == 0; }

    friend constexpr bool operator==(LayerMask, LayerMask) = default;

private:
    static constexpr std::uint64_t bad_bit = std::uint64_t{1} << layer_count;

    static constexpr std::uint64_t bit(Layer layer) {
        const auto index = static_cast<std::uint32_t>(layer);
        return index < layer_count ? std::uint64_t{1} << index : bad_bit;
    }
    [[nodiscard]] constexpr LayerMask changed(std::uint64_t set, std::uint64_t cleared) const {
        LayerMask mask;
        mask.bits_ = (bits_ & ~cleared) | set;
        return mask;
    }

    std::uint64_t bits_ = 0;
};

} // namespace sinew
