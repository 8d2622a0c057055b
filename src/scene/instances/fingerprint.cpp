#include "fingerprint.hpp"

#include "content_hasher.hpp"
#include "scene_records.hpp"

namespace sinew {

Fingerprint::Fingerprint(const SceneDesc& desc) {
    ContentHasher hasher;
    const auto count = [](const auto& items) { return static_cast<std::uint64_t>(items.size()); };
    hasher(desc.scale, count(desc.nodes), count(desc.bodies), count(desc.joints), count(desc.clips),
           count(desc.ragdolls), count(desc.forces));
    for (const NodeDesc& node : desc.nodes) {
        hasher(node.parent, node.local.translation, node.local.rotation, node.local.scale);
    }
    for (const SceneBodyDesc& body : desc.bodies) hasher(body.node, body.body.trigger);
    for (const ClipDesc& clip : desc.clips) {
        for (const TrackDesc& track : clip.tracks) {
            if (!track.by_pointer) hasher(track.node, track.property, track.interpolation, track.times, track.values);
        }
        seed_ = hasher.digest();
    }
    whole_ = without_parts_ = hash_bytes(hasher.pending(), seed_);
    if (desc.ragdolls.empty()) return;
    pending_.assign(hasher.pending().begin(), hasher.pending().end());
    whole_ = with(desc.ragdolls).whole();
}

Fingerprint Fingerprint::with(std::span<const RagdollDesc> ragdolls) const {
    if (ragdolls.empty()) return *this;
    ContentHasher hasher;
    hasher.add_pending(pending_);
    for (const RagdollDesc& ragdoll : ragdolls) {
        for (const RagdollPart& part : ragdoll.parts) hasher(part.node, part.parent, part.riders);
    }
    Fingerprint changed = *this;
    changed.whole_ = hash_bytes(hasher.pending(), seed_);
    return changed;
}

std::uint64_t posing_fingerprint(const SceneDesc& desc) {
    ContentHasher hasher;
    hasher(desc.spring_chains, desc.morphs, desc.colliders);
    if (!desc.cloths.empty()) hasher(desc.cloths);
    for (const ClipDesc& clip : desc.clips) {
        for (const TrackDesc& track : clip.tracks) {
            if (track.by_pointer) hasher(track);
        }
        hasher(clip.value_tracks, clip.events);
        hasher.digest();
    }
    return hasher.digest();
}

} // namespace sinew
