#include "characters.hpp"
#include "world_core.hpp"

// World: characters. The work is done in characters.cpp.

namespace sinew {

bool World::contains(CharacterId character) const {
    return core_->holds(core_->state.characters, character);
}

std::vector<CharacterId> World::characters() const {
    return core_->handles<CharacterId>(core_->state.characters);
}

Result<CharacterDesc> World::character_desc(CharacterId character) const {
    return core_->read(__func__, character,
                       [&](std::uint32_t index) { return sinew::character_desc(core_->state, index); });
}

Result<CharacterState> World::character_state(CharacterId character) const {
    return core_->read(__func__, character, [&](std::uint32_t index) { return sinew::character_state(*core_, index); });
}

Result<Pose> World::interpolated_pose(CharacterId character) const {
    SINEW_LET(index, core_->report(__func__, core_->find(character)));
    return interpolated_pose(core_->body_id(core_->state.characters[index].body));
}

Result<BodyId> World::character_body(CharacterId character) const {
    return core_->read(__func__, character,
                       [&](std::uint32_t index) { return core_->body_id(core_->state.characters[index].body); });
}

Result<CharacterId> World::character_of(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) {
        const std::uint32_t character = core_->state.bodies[index].character;
        return character == no_index ? CharacterId() : core_->handle<CharacterId>(core_->state.characters, character);
    });
}

} // namespace sinew
