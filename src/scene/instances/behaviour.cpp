#include "behaviour.hpp"

#include "content_hasher.hpp"
#include "scene_records.hpp"

namespace sinew {
namespace {

struct CueGroup {
    std::optional<std::uint64_t> Behaviour::* hash;
    std::string_view name;
};

constexpr std::array cue_groups{CueGroup{&Behaviour::clip_cues, "cues for clips"},
                                CueGroup{&Behaviour::ragdoll_cues, "cues for ragdolls"},
                                CueGroup{&Behaviour::other_cues, "cues for bodies and forces"},
                                CueGroup{&Behaviour::vehicle_cues, "cues for vehicles"}};

const CueGroup& group_of(const CueDesc& cue) {
    if (std::holds_alternative<PlayDesc>(cue.action)) return cue_groups[0];
    if (std::holds_alternative<VehicleCue>(cue.action)) return cue_groups[3];
    const bool for_ragdoll = std::holds_alternative<RagdollCue>(cue.action) ||
                             std::holds_alternative<GetUpCue>(cue.action) || std::holds_alternative<HitCue>(cue.action);
    return cue_groups[for_ragdoll ? 1 : 2];
}

} // namespace

Behaviour Behaviour::of(const SceneDesc& desc) {
    const auto hash_of = [](const auto&... values) {
        ContentHasher hasher;
        hasher(values...);
        return hasher.digest();
    };
    std::vector<SceneBodyDesc> anonymous = desc.bodies;
    for (SceneBodyDesc& each : anonymous) each.body.user_data = 0;
    Behaviour behaviour{hash_of(anonymous), hash_of(desc.joints), hash_of(desc.forces)};
    if (desc.gravity.world || !desc.gravity.zones.empty())
        behaviour.forces = hash_of(behaviour.forces, desc.gravity.world, desc.gravity.zones);
    if (!desc.vehicles.empty()) behaviour.bodies = hash_of(behaviour.bodies, desc.vehicles);
    for (const CueDesc& cue : desc.cues) {
        std::optional<std::uint64_t>& hash = behaviour.*group_of(cue).hash;
        hash = hash_of(hash, cue);
    }
    return behaviour;
}

std::optional<std::string_view> conflict_between(const Behaviour& a, const Behaviour& b) {
    if (a.bodies != b.bodies) return "bodies";
    if (a.joints != b.joints) return "joints";
    if (a.forces != b.forces) return "forces";
    for (const auto& [hash, name] : cue_groups) {
        if (a.*hash && b.*hash && a.*hash != b.*hash) return name;
    }
    return std::nullopt;
}

std::optional<std::string_view> cues_of_only_one(const Behaviour& a, const Behaviour& b) {
    for (const auto& [hash, name] : cue_groups) {
        if ((a.*hash).has_value() != (b.*hash).has_value()) return name;
    }
    return std::nullopt;
}

} // namespace sinew
