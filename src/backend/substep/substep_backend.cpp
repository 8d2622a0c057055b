#include "bodies/body_changes.hpp"
#include "bodies/native_body.hpp"
#include "characters/crowd.hpp"
#include "collision/body_pairs.hpp"
#include "failure.hpp"
#include "memory/reserve.hpp"
#include "memory/step_memory.hpp"
#include "queries/queries.hpp"
#include "saving/saved_state.hpp"
#include "sort_unique.hpp"
#include "start_library.hpp"
#include "start_substep.hpp"
#include "stepping/stepper.hpp"
#include "substeps.hpp"

#include <Jolt/Core/TempAllocator.h>

namespace sinew::substep {
namespace {

constexpr JPH::uint character_scratch_bytes = 256 << 10;

/// Owns the parts, and passes each call to the one whose job it is.
class SubstepBackend final : public backend::Backend,
                             public backend::StepMemory,
                             public backend::Substeps,
                             public backend::ContactFeatures,
                             public backend::ContactImpulses,
                             public backend::ExtendedQueries,
                             public backend::CharacterDynamics,
                             public backend::QueryOnlyBodies,
                             public backend::OriginShift {
public:
    explicit SubstepBackend(const backend::Setup& setup)
        : simulation_(setup), pool_(setup.pool), validates_(setup.checks_snapshot) {}
    ~SubstepBackend() override { shrink_reserve(); }

    [[nodiscard]] backend::Extension* extension(std::string_view name) override {
        if (name == StepMemory::ability) return static_cast<StepMemory*>(this);
        if (name == Substeps::ability) return static_cast<Substeps*>(this);
        if (name == ContactFeatures::ability) return static_cast<ContactFeatures*>(this);
        if (name == ContactImpulses::ability) return static_cast<ContactImpulses*>(this);
        if (name == ExtendedQueries::ability) return static_cast<ExtendedQueries*>(this);
        if (name == CharacterDynamics::ability) return static_cast<CharacterDynamics*>(this);
        if (name == QueryOnlyBodies::ability) return static_cast<QueryOnlyBodies*>(this);
        if (name == OriginShift::ability) return static_cast<OriginShift*>(this);
        return nullptr;
    }
    Result<> reserve_for_step(std::size_t other_bytes) override { return stepper_.reserve_for_step(other_bytes); }

    [[nodiscard]] int substeps_in(double seconds) const override {
        return usual_substeps(simulation_.config.physics, static_cast<float>(seconds));
    }
    void set_contact_modifier(const backend::ContactModifier* modifier) override { simulation_.modifier = modifier; }
    [[nodiscard]] std::optional<glm::vec3> contact_impulse(backend::BodyPair pair, double /*dt*/) const override {
        return substep::contact_impulse(simulation_, pair);
    }
    void shift_origin(std::span<const Pose> poses) override {
        substep::shift_origin(simulation_, poses);
        crowd_.forget();
    }

    void configure(const backend::Config& config) override {
        substep::configure(simulation_, config);
        crowd_.forget();
    }

    Result<> add_body(std::uint32_t index, std::uint32_t generation, const BodyDesc& body,
                      const MassProperties& mass) override {
        return substep::add_body(simulation_, index, generation, body, mass);
    }
    Result<> change_body(std::uint32_t index, const BodyDesc& body, const MassProperties& mass) override {
        return substep::change_body(simulation_, index, body, mass);
    }
    void remove_body(std::uint32_t index) override { substep::remove_body(simulation_, index); }
    void command(std::uint32_t index, const backend::BodyCommand& command) override {
        command_body(simulation_, index, command);
    }
    [[nodiscard]] BodyState read_body(std::uint32_t index) const override {
        return state_of(*simulation_.bodies[index].body, simulation_.bodies[index].is_awake());
    }
    [[nodiscard]] backend::MassState read_mass(std::uint32_t index) const override {
        return mass_of(*simulation_.bodies[index].body);
    }
    void set_pair_ignored(backend::BodyPair pair, bool ignored) override {
        substep::set_pair_ignored(simulation_, pair, ignored);
        crowd_.forget();
    }
    void awake_bodies(std::vector<std::uint32_t>& bodies) const override {
        for (const AwakeBody& awake : simulation_.bodies.awake) bodies.push_back(awake.index);
    }

    void set_joint(std::uint32_t index, const backend::Joint& joint) override {
        simulation_.joints.set(simulation_.bodies, index, joint);
    }
    void remove_joint(std::uint32_t index) override { simulation_.joints.remove(simulation_.bodies, index); }
    [[nodiscard]] backend::JointState read_joint(std::uint32_t index) const override {
        return simulation_.joints.records[index].memory.state;
    }

    void move_characters(std::span<backend::Character> characters, double dt,
                         std::vector<backend::FoundContact>& contacts) override {
        const CollisionWorld world = view();
        changed_.clear();
        for (const std::uint32_t index : simulation_.bodies.marked) {
            if (simulation_.bodies[index].changed) changed_.push_back(index);
        }
        sort_unique(changed_);
        if (!scratch_) scratch_.emplace(character_scratch_bytes);
        const Crowd::News news{changed_, simulation_.trees.awake_bodies(), stepper_.moved()};
        crowd_.move({world, news, static_cast<float>(dt), *pool_, *scratch_}, characters, contacts,
                    [&](std::uint32_t body, const CharacterEffects& effects) {
                        for (const CharacterEffects::Pushed& pushed : effects.pushed) {
                            if (pushed.wakes) simulation_.wake(pushed.body);
                        }
                        if (effects.velocity) command_body(simulation_, body, *effects.velocity);
                    });
    }

    backend::StepReport step(double dt, int collision_steps) override {
        keep_routines_registered();
        crowd_.note_step();
        return stepper_.step(static_cast<float>(dt), collision_steps);
    }
    [[nodiscard]] backend::PairStatus pair_status(backend::BodyPair pair) const override {
        return substep::pair_status(simulation_, pair);
    }
    void contact_points(backend::BodyPair pair, float margin, std::vector<ContactPoint>& points) const override {
        keep_routines_registered();
        find_contact_points(simulation_.bodies[pair.a], simulation_.bodies[pair.b], margin, points);
    }

    Result<> cast(const backend::Query& query, backend::HitMode mode,
                  std::vector<backend::BodyHit>& hits) const override {
        return cast_with(query, {}, mode, hits);
    }
    Result<> cast_with(const backend::Query& query, const backend::QueryExtras& extras, backend::HitMode mode,
                       std::vector<backend::BodyHit>& hits) const override {
        return search(query,
                      [&](const CollisionWorld& world) { return geometry::cast(world, query, extras, mode, hits); });
    }
    Result<> overlap(const backend::Query& query, std::vector<std::uint32_t>& bodies) const override {
        return overlap_with(query, {}, bodies);
    }
    Result<> overlap_with(const backend::Query& query, const backend::QueryExtras& extras,
                          std::vector<std::uint32_t>& bodies) const override {
        return search(query,
                      [&](const CollisionWorld& world) { return geometry::overlap(world, query, extras, bodies); });
    }

    [[nodiscard]] std::string_view state_version() const override { return substep::state_version(); }
    void save_body(std::uint32_t index, backend::PrivateBytes& bytes) override {
        substep::save_body(simulation_, index, bytes);
    }
    void save_joint(std::uint32_t index, backend::PrivateBytes& bytes) override {
        backend::store_private(bytes, simulation_.joints.records[index].memory);
    }
    void save_shared(std::vector<std::byte>& bytes) override { substep::save_shared(simulation_, bytes); }
    void restore_body(std::uint32_t index, const BodyState& state, const backend::PrivateBytes* bytes) override {
        if (!substep::restore_body(simulation_, index, state, bytes, validates_))
            invalid_part_ = text("body {}", index);
    }
    void restore_joint(std::uint32_t index, const backend::JointState& state,
                       const backend::PrivateBytes* bytes) override {
        if (!substep::restore_joint(simulation_, index, state, bytes, validates_))
            invalid_part_ = text("joint {}", index);
    }
    Result<> restore_shared(std::span<const std::byte> bytes) override {
        crowd_.forget();
        const bool checks = std::exchange(validates_, false);
        if (invalid_part_.empty() && !substep::restore_shared(simulation_, bytes, checks)) {
            invalid_part_ = "the contacts";
        }
        if (invalid_part_.empty()) return checks ? check_contact_capacity(simulation_) : Result<>();
        return fail(ErrorCode::BadFile, "the solver's part of the snapshot is not valid for {}", invalid_part_);
    }

private:
    [[nodiscard]] CollisionWorld view() const {
        keep_routines_registered();
        return simulation_.trees.view(simulation_.bodies, simulation_.config);
    }

    Result<> search(const backend::Query& query, const auto& in_world) const {
        keep_routines_registered();
        return simulation_.trees.search(simulation_.bodies, simulation_.config, query.layers, in_world);
    }

    /// Queries bring their trees up to date, under a lock.
    mutable Simulation simulation_;
    Stepper stepper_{simulation_};

    std::shared_ptr<WorkerPool> pool_;
    Crowd crowd_;
    std::vector<std::uint32_t> changed_; ///< For the crowd's news.
    std::optional<JPH::TempAllocatorImplWithMallocFallback> scratch_;
    bool validates_; ///< Until its first snapshot has been restored.
    std::string invalid_part_;
};

} // namespace

Result<std::unique_ptr<backend::Backend>> start(const backend::Setup& setup) {
    constexpr std::size_t bytes_per_body = 256;
    const ExtraReserve memory((std::size_t{1} << 20) + setup.capacity.bodies * bytes_per_body);
    if (!memory) return out_of_memory();
    SINEW_TRY(start_library());
    return std::make_unique<SubstepBackend>(setup);
}

} // namespace sinew::substep
