#include "cosmetic_world.hpp"

#include "world_core.hpp"

namespace sinew {
namespace {

/// Refuses what would otherwise be silently ignored.
Result<> check_cosmetic(const BodyDesc& desc) {
    const auto refuse = [](std::string_view field, std::string_view reason) {
        return bad_argument("a cosmetic body cannot have {}, as it {}; leave that out, or use create_body", field,
                            reason);
    };
    if (desc.trigger) return refuse("trigger", "raises no events");
    if (desc.persist_events) return refuse("persist_events", "raises no events");
    if (desc.impact_threshold) return refuse("impact_threshold", "raises no events");
    if (desc.modify_contacts) return refuse("modify_contacts", "never reaches the contact callback");
    if (desc.game_id != 0) return refuse("a game_id", "exists only in this process");
    if (desc.query_only) return refuse("query_only", "is in no query");
    if (!desc.enabled) return refuse("enabled off", "cannot be enabled later");
    return {};
}

} // namespace

Result<std::shared_ptr<CosmeticWorld>> CosmeticWorld::create(const WorldCore& real) {
    SINEW_LET(
        world,
        World::create(
            {.backend = real.backend_name, .require_backend = true, .pool = real.pool, .events = {.max_events = 0}}));
    WorldCore::of(world).state.origin = real.state.origin;
    return std::make_shared<CosmeticWorld>(std::move(world));
}

Result<CosmeticBodyId> CosmeticWorld::add(const WorldCore& real, const BodyDesc& desc) {
    SINEW_TRY(check_cosmetic(desc));
    // They hold the limits by which the body is checked.
    SINEW_TRY(copy_settings(real));
    is_cosmetic_.resize(WorldCore::of(world_).state.bodies.slot_count() + std::size_t{1});
    SINEW_LET(body, world_.create_body(desc));
    is_cosmetic_[body.index()] = true;
    return CosmeticBodyId{body.value};
}

Result<> CosmeticWorld::remove(BodyId body) {
    SINEW_TRY(world_.destroy_body(body));
    is_cosmetic_[body.index()] = false;
    return {};
}

bool CosmeticWorld::contains(CosmeticBodyId body) const {
    return body.index() < is_cosmetic_.size() && is_cosmetic_[body.index()] && world_.contains(BodyId{body.value});
}

std::vector<std::uint32_t> CosmeticWorld::indices() const {
    std::vector<std::uint32_t> all;
    for (std::uint32_t index = 0; index < is_cosmetic_.size(); ++index) {
        if (is_cosmetic_[index]) all.push_back(index);
    }
    return all;
}

Result<> CosmeticWorld::copy_settings(const WorldCore& real) {
    const WorldState& ours = WorldCore::of(world_).state;
    if (ours.physics != real.state.physics) SINEW_TRY(world_.set_physics_settings(real.state.physics));
    for (std::uint32_t a = 0; a < layer_count; ++a) {
        const LayerMask wanted = real.state.layers[a];
        for (std::uint32_t b = 0; b < layer_count && ours.layers[a] != wanted; ++b) {
            SINEW_TRY(world_.set_layers_collide(Layer{a}, Layer{b}, wanted.contains(Layer{b})));
        }
    }
    return {};
}

void CosmeticWorld::follow_origin(const WorldCore& real) {
    std::array<double, 3>& ours = WorldCore::of(world_).state.origin;
    const std::array<double, 3>& theirs = real.state.origin;
    if (ours == theirs) return;
    const glm::vec3 offset(theirs[0] - ours[0], theirs[1] - ours[1], theirs[2] - ours[2]);
    if (Result<> shifted = world_.shift_origin(offset); !shifted) prepared_ = std::move(shifted);
    // The offset was rounded.
    ours = theirs;
}

void CosmeticWorld::prepare(const WorldCore& real) {
    WorldState& ours = WorldCore::of(world_).state;
    if (ours.bodies.count() == 0 || !prepared_) return;
    // Gusts follow the time.
    ours.clock.run_start = real.state.clock.time();
    ours.clock.run_ticks = 0;
    prepared_ = catch_out_of_memory([&]() -> Result<> {
        SINEW_TRY(copy_settings(real));
        return forces_.follow(real, world_);
    });
}

Result<> CosmeticWorld::step(const WorldCore& real, double dt, int collision_steps) {
    SINEW_TRY(std::exchange(prepared_, {}));
    if (WorldCore::of(world_).state.bodies.count() == 0) return {};
    SINEW_TRY(stand_ins_.follow(real, world_, is_cosmetic_, dt));
    return world_.step(dt, collision_steps);
}

void prepare_cosmetic_tick(const WorldCore& real) {
    if (real.cosmetic && !real.resimulation.repeats()) real.cosmetic->prepare(real);
}

void run_cosmetic_tick(const WorldCore& real, double dt, int collision_steps) {
    if (!real.cosmetic || real.resimulation.repeats()) return;
    Result<> stepped = catch_out_of_memory([&] { return real.cosmetic->step(real, dt, collision_steps); });
    if (!stepped) real.announce("cosmetic bodies", stepped.error());
}

} // namespace sinew
