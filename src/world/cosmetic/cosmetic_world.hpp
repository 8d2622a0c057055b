#pragma once

#include "borrowed_forces.hpp"
#include "stand_ins.hpp"

#include <sinew/world.hpp>

// Cosmetic bodies live in a second, private world, in which the real bodies near them have stand-ins that nothing can
// push. This folder sees the real world only as const, which is why they cannot change it, whatever the backend.

namespace sinew {

class CosmeticWorld {
public:
    /// On the backend and the workers of the real one.
    static Result<std::shared_ptr<CosmeticWorld>> create(const WorldCore& real);
    explicit CosmeticWorld(World world) : world_(std::move(world)) {}

    Result<CosmeticBodyId> add(const WorldCore& real, const BodyDesc& desc);
    Result<> remove(BodyId body);
    [[nodiscard]] bool contains(CosmeticBodyId body) const;
    /// By index in world(), sorted.
    [[nodiscard]] std::vector<std::uint32_t> indices() const;
    [[nodiscard]] World& world() { return world_; }

    /// After a shift of the real world's origin, or a restore that may have undone one.
    void follow_origin(const WorldCore& real);

    /// The two halves of a tick, before the real one spends its explosions and after it has moved its bodies.
    void prepare(const WorldCore& real);
    Result<> step(const WorldCore& real, double dt, int collision_steps);

private:
    Result<> copy_settings(const WorldCore& real);

    World world_;
    std::vector<bool> is_cosmetic_; ///< By index. The other bodies are stand-ins.
    StandIns stand_ins_;
    BorrowedForces forces_;
    Result<> prepared_; ///< A failure outside step(), which reports it.
};

// These do nothing in a tick that runs again. A failure goes to the error sink, and leaves the real tick alone.
void prepare_cosmetic_tick(const WorldCore& real);
void run_cosmetic_tick(const WorldCore& real, double dt, int collision_steps);

} // namespace sinew
