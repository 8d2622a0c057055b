#include "characters.hpp"

#include "characters/character_model.hpp"
#include "checks.hpp"
#include "maths.hpp"

namespace sinew {

CharacterId character_of(const SceneCore& core, BodyId body) {
    const WorldState& state = core.world_core.state;
    const std::uint32_t index = state.bodies[body.index()].character;
    return index == no_index ? CharacterId{} : core.world_core.handle<CharacterId>(state.characters, index);
}

Pose standing_pose(const SceneCore& core, CharacterId character) {
    const CharacterRecord& record = core.world_core.state.characters[character.index()];
    return {core.world_core.state.poses[record.body].position, facing_rotation(record.motion.facing, record.up)};
}

Result<> put_character(SceneCore& core, CharacterId character, const Pose& pose) {
    SINEW_TRY(check_point("position", pose.position));
    const glm::vec3 up = core.world_core.state.characters[character.index()].up;
    // The turn comes first, so that the teleport shows it at once.
    if (!nearly_equal({{}, pose.rotation}, {{}, standing_pose(core, character).rotation}))
        SINEW_TRY(core.world.set_facing(character, facing_of(pose.rotation, up)));
    SINEW_TRY(core.world.teleport(character, pose.position));
    mark_node_of(core, character);
    return {};
}

bool mark_node_of(SceneCore& core, CharacterId character) {
    const Bond* bond = core.bond_of(*core.world.character_body(character));
    if (bond != nullptr) core.graph.mark_dirty(core.graph.subtree(bond->slot));
    return bond != nullptr;
}

} // namespace sinew
