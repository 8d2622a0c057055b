#pragma once

#include "encoding/record.hpp"

#include <sinew/scene.hpp>

// What an asset does after it has been saved, and Fingerprint leaves out: its cues, and what later spawns are made of.

namespace sinew {

/// A hash of each part, so that a refusal can name it. Files hold these, so what they cover must not change.
struct Behaviour {
    /// The cues must be in order of time.
    static Behaviour of(const SceneDesc& desc);

    std::uint64_t bodies = 0; ///< With their vehicles, and without their user data, which may be an address.
    std::uint64_t joints = 0;
    std::uint64_t forces = 0;
    // In the groups that a run may switch off, each empty if it has no cues.
    std::optional<std::uint64_t> clip_cues{};
    std::optional<std::uint64_t> ragdoll_cues{};
    std::optional<std::uint64_t> other_cues{};
    std::optional<std::uint64_t> vehicle_cues{};
};

template <>
struct Record<Behaviour> {
    static constexpr std::string_view name = "Behaviour";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "bodies", &Behaviour::bodies);
        visit(2, "joints", &Behaviour::joints);
        visit(3, "forces", &Behaviour::forces);
        visit(4, "clip_cues", &Behaviour::clip_cues);
        visit(5, "ragdoll_cues", &Behaviour::ragdoll_cues);
        visit(6, "other_cues", &Behaviour::other_cues);
        visit(7, "vehicle_cues", &Behaviour::vehicle_cues);
    }
};

/// Names the first part in which they contradict each other. Cues that one of them lacks do not.
std::optional<std::string_view> conflict_between(const Behaviour& a, const Behaviour& b);
/// Names the first group of cues that only one of them has.
std::optional<std::string_view> cues_of_only_one(const Behaviour& a, const Behaviour& b);

} // namespace sinew
