#include "stand_ins.hpp"

#include "checks.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <bit>

namespace sinew {
namespace {

/// m around a cosmetic body's own way, for what it gains in speed and for how far real bodies move in a tick.
constexpr double reach_margin = 0.5;

/// Only what another body feels on touching it.
BodyConfig stand_in_config(const WorldCore& real, std::uint32_t index) {
    const BodyConfig& original = real.state.bodies[index].config;
    BodyConfig config;
    config.shape = original.shape;
    config.material = original.material;
    config.layer = std::optional(real.layer_of(index));
    config.motion = original.motion == MotionType::Static ? MotionType::Static : MotionType::Kinematic;
    const RareBodyConfig rare = rare_fields(original);
    config.rare = empty_if_default({.surface_velocity = rare.surface_velocity,
                                    .surface_angular_velocity = rare.surface_angular_velocity,
                                    .one_way = rare.one_way});
    return config;
}

/// Within a millimetre and a milliradian, beside the rounding of a float so far out.
bool is_about_at(const Pose& pose, const Pose& wanted) {
    const glm::quat turn = wanted.rotation * glm::conjugate(pose.rotation);
    return largest(glm::abs(pose.position - wanted.position)) <= 1e-3 + 5e-7 * largest(glm::abs(wanted.position)) &&
           is_within({turn.x, turn.y, turn.z}, 5e-4F);
}

std::vector<const Explosion*> shielded_blasts(const WorldState& state) {
    std::vector<const Explosion*> blasts;
    state.forces.edges().for_each([&](std::uint32_t force) {
        const auto* blast = std::get_if<Explosion>(&state.forces[force].value.desc.generator);
        if (blast != nullptr && blast->shielded_by != LayerMask()) blasts.push_back(blast);
    });
    return blasts;
}

Result<> repeat_tick(const WorldCore& real, std::uint32_t index, World& cosmetic, BodyId stand_in) {
    WorldCore& ours = WorldCore::of(cosmetic);
    if (BodyConfig config = stand_in_config(real, index); config != ours.state.bodies[stand_in.index()].config) {
        SINEW_TRY(ours.run("cosmetic bodies", call::ChangeBody{stand_in, std::move(config)}));
    }
    const Pose& from = real.state.previous_poses[index];
    const Pose& to = real.state.poses[index];
    // It was teleported, or corrected by a rollback. Covering that way in one tick would fling what is on it.
    if (!is_about_at(ours.state.poses[stand_in.index()], from)) SINEW_TRY(cosmetic.set_pose(stand_in, from));
    const bool moves = from != to && real.state.bodies[index].config.motion != MotionType::Static;
    return moves ? cosmetic.move_kinematic(stand_in, to) : Result<>();
}

} // namespace

Result<> StandIns::follow(const WorldCore& real, World& cosmetic, const std::vector<bool>& is_cosmetic, double dt) {
    const WorldCore& ours = WorldCore::of(cosmetic);
    // What shields a body may be anywhere between it and the blast.
    const std::vector<const Explosion*> blasts = shielded_blasts(ours.state);
    surroundings_.clear();
    for (std::uint32_t index = 0; index < is_cosmetic.size(); ++index) {
        if (!is_cosmetic[index]) continue;
        const BodyConfig& config = ours.state.bodies[index].config;
        const ShapeData* shape = ShapeData::of(config.shape);
        if (shape == nullptr || config.motion != MotionType::Dynamic) continue;
        const double way = glm::length(ours.backend->read_body(index).linear_velocity) * dt;
        const glm::vec3 place = ours.state.poses[index].position;
        surroundings_.add(place, shape->radius + way + reach_margin);
        for (const Explosion* blast : blasts) {
            const float distance = glm::distance(place, blast->center);
            if (distance < blast->radius + shape->radius)
                surroundings_.add((place + blast->center) / 2.0F, distance / 2 + shape->radius);
        }
    }
    SINEW_LET(wanted, surroundings_.find_bodies(real));
    SINEW_TRY(drop_all_but(wanted, cosmetic));
    SINEW_TRY(add_missing(wanted, real, cosmetic));
    for (const StandIn& stand_in : all_) SINEW_TRY(repeat_tick(real, stand_in.real, cosmetic, stand_in.body));
    return {};
}

Result<> StandIns::drop_all_but(std::span<const std::uint32_t> wanted, World& cosmetic) {
    for (std::size_t place = all_.size(); place-- > 0;) {
        if (std::ranges::binary_search(wanted, all_[place].real)) continue;
        SINEW_TRY(cosmetic.destroy_body(all_[place].body));
        all_[place] = all_.back();
        all_.pop_back();
    }
    return {};
}

Result<> StandIns::add_missing(std::span<const std::uint32_t> wanted, const WorldCore& real, World& cosmetic) {
    if (all_.size() == wanted.size()) return {};
    // So that no body is made and then lost for want of memory.
    all_.reserve(std::bit_ceil(wanted.size()));
    std::ranges::sort(all_, {}, &StandIn::real);
    const std::span<const StandIn> known = all_;
    for (const std::uint32_t index : wanted) {
        if (std::ranges::binary_search(known, index, {}, &StandIn::real)) continue;
        SINEW_LET(body, cosmetic.create_body(
                            desc_of(stand_in_config(real, index), {.pose = real.state.previous_poses[index]})));
        all_.push_back({index, body});
    }
    return {};
}

} // namespace sinew
