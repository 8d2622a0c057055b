#include "characters.hpp"
#include "world_core.hpp"

// World: characters. The work is done in characters.cpp.

namespace sinew {

Result<CharacterId> World::create_character(const CharacterDesc& desc) {
    return core_->run(__func__, call::CreateCharacter{desc});
}

Result<> World::destroy_character(CharacterId character) {
    return core_->run(__func__, call::DestroyCharacter{character});
}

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

Result<> World::set_character(CharacterId character, const CharacterDesc& desc) {
    return core_->run(__func__, call::ChangeCharacter{character, desc});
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

Result<> World::set_walk_velocity(CharacterId character, glm::vec3 velocity) {
    return core_->run(__func__, call::SetWalkVelocity{character, velocity});
}

Result<> World::set_facing(CharacterId character, float radians) {
    return core_->run(__func__, call::SetFacing{character, radians});
}

Result<bool> World::jump(CharacterId character, float speed) {
    return core_->run(__func__, call::Jump{character, speed});
}

Result<> World::launch(CharacterId character, glm::vec3 velocity) {
    return core_->run(__func__, call::Launch{character, velocity});
}

Result<bool> World::set_crouching(CharacterId character, bool crouching) {
    return core_->run(__func__, call::SetCrouching{character, crouching});
}

Result<> World::teleport(CharacterId character, glm::vec3 position) {
    return core_->run(__func__, call::TeleportCharacter{character, position});
}

} // namespace sinew
