#include "borrowed_forces.hpp"

#include "content_hasher.hpp"
#include "forces/force_checks.hpp"
#include "gravity/carriers.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Springs and lists name real bodies. A user's function is not asked, as the game could tell that it was.
bool acts_on_cosmetic_bodies(const ForceDesc& desc) {
    return desc.enabled && !desc.bodies && !spring_ends(desc.generator) &&
           !std::holds_alternative<CustomForce>(desc.generator);
}

/// The private world has no game ids, nor a zone's carrier.
ForceDesc borrowed(ForceDesc desc, const std::optional<Pose>& carrier) {
    desc.game_id = 0;
    return carrier ? set_down(std::move(desc), *carrier) : desc;
}

} // namespace

Result<> BorrowedForces::follow(const WorldCore& real, World& cosmetic) {
    const auto& forces = real.state.forces;
    // A restore can take slots away.
    copies_.resize(std::max<std::size_t>(copies_.size(), forces.edges().slot_count()));
    for (std::uint32_t index = 0; index < copies_.size(); ++index) {
        Copy& copy = copies_[index];
        const bool exists = cosmetic.contains(copy.force);
        if (!forces.edges().alive(index) || !acts_on_cosmetic_bodies(forces[index].value.desc) ||
            has_lost_carrier(real, forces[index].value.desc)) {
            if (exists) SINEW_TRY(cosmetic.destroy_force(copy.force));
            continue;
        }
        const ForceRecord& original = forces[index].value;
        ContentHasher hasher;
        const std::optional<Pose> carrier = carrier_pose(real, original.desc);
        hasher(original.desc, carrier);
        const std::uint64_t content = hasher.digest();
        if (!exists) {
            SINEW_LET(created, cosmetic.create_force(borrowed(original.desc, carrier)));
            copy.force = created;
        } else if (content != copy.content) {
            SINEW_TRY(cosmetic.set_force(copy.force, borrowed(original.desc, carrier)));
        }
        copy.content = content;
        WorldCore::of(cosmetic).state.forces.edit(copy.force.index()).age = original.age;
    }
    return {};
}

} // namespace sinew
