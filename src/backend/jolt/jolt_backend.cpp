#include "bodies/bodies.hpp"
#include "bodies/body_setup.hpp"
#include "bodies/characters.hpp"
#include "bodies/origin_shift.hpp"
#include "collision/body_pairs.hpp"
#include "contacts/skidding_stacks.hpp"
#include "contacts/trigger_sweep.hpp"
#include "failure.hpp"
#include "internals/saved_bytes.hpp"
#include "joints/joint_table.hpp"
#include "memory/reserve.hpp"
#include "memory/step_memory.hpp"
#include "queries/queries.hpp"
#include "saving/saved_state.hpp"
#include "start_jolt.hpp"
#include "start_library.hpp"
#include "stepping/stepper.hpp"

namespace sinew::jolt {
namespace {

/// Owns the parts, and passes each call to the one whose job it is.
class JoltBackend final : public backend::Backend,
                          public backend::StepMemory,
                          public backend::ContactFeatures,
                          public backend::ContactImpulses,
                          public backend::ExtendedQueries,
                          public backend::CharacterDynamics,
                          public backend::QueryOnlyBodies,
                          public backend::OriginShift {
public:
    explicit JoltBackend(const backend::Setup& setup) : solver_(setup), validates_(setup.checks_snapshot) {}
    ~JoltBackend() override { shrink_reserve(); }

    [[nodiscard]] backend::Extension* extension(std::string_view name) override {
        if (name == StepMemory::ability) return static_cast<StepMemory*>(this);
        if (name == ContactFeatures::ability) return static_cast<ContactFeatures*>(this);
        if (name == ContactImpulses::ability) return static_cast<ContactImpulses*>(this);
        if (name == ExtendedQueries::ability) return static_cast<ExtendedQueries*>(this);
        if (name == CharacterDynamics::ability) return static_cast<CharacterDynamics*>(this);
        if (name == QueryOnlyBodies::ability) return static_cast<QueryOnlyBodies*>(this);
        if (name == OriginShift::ability) return static_cast<OriginShift*>(this);
        return nullptr;
    }
    void set_contact_modifier(const backend::ContactModifier* modifier) override {
        solver_.contacts.modifier = modifier;
    }
    [[nodiscard]] std::optional<glm::vec3> contact_impulse(backend::BodyPair pair, double dt) const override {
        const std::optional force = last_contact_force(solver_.system(), *solver_.bodies.records[pair.a].body,
                                                       *solver_.bodies.records[pair.b].body);
        // Jolt keeps only those of the last collision step.
        return force.transform([&](JPH::Vec3Arg on_b) { return to_glm(on_b * static_cast<float>(dt)); });
    }
    void shift_origin(std::span<const Pose> poses) override {
        shift_bodies(solver_, poses);
        crowd_.forget();
    }
    Result<> reserve_for_step(std::size_t other_bytes) override { return solver_.reserve_for_step(other_bytes); }

    void configure(const backend::Config& config) override {
        const PhysicsSettings old = solver_.config.physics;
        solver_.configure(config);
        crowd_.forget();
        if (old == config.physics) return;
        for (std::uint32_t index = 0; index < solver_.bodies.records.size(); ++index) {
            JPH::Body* body = solver_.bodies.records[index].body;
            if (body == nullptr) continue;
            set_speed_limits(*body, config.physics);
            if (old.contact_margin != config.physics.contact_margin) solver_.mark_changed(index);
        }
    }

    Result<> add_body(std::uint32_t index, std::uint32_t generation, const BodyDesc& body,
                      const MassProperties& mass) override {
        return jolt::add_body(solver_, index, generation, body, mass);
    }

    Result<> change_body(std::uint32_t index, const BodyDesc& body, const MassProperties& mass) override {
        return jolt::change_body(solver_, index, body, mass);
    }

    void remove_body(std::uint32_t index) override {
        solver_.wake_neighbours(index);
        solver_.remove(index);
    }

    void command(std::uint32_t index, const backend::BodyCommand& command) override {
        command_body(solver_, index, command);
    }

    [[nodiscard]] BodyState read_body(std::uint32_t index) const override {
        // A query on another thread may be inserting this very body.
        const auto lock = solver_.hold_off_insertion();
        return jolt::read_body(solver_, index);
    }

    void set_pair_ignored(backend::BodyPair pair, bool ignored) override {
        jolt::set_pair_ignored(solver_, pair, ignored);
        crowd_.forget();
    }

    [[nodiscard]] backend::MassState read_mass(std::uint32_t index) const override {
        return mass_of(*solver_.bodies.records[index].body);
    }

    void set_joint(std::uint32_t index, const backend::Joint& joint) override { joints_.set(solver_, index, joint); }
    void remove_joint(std::uint32_t index) override { joints_.remove(solver_, index); }
    [[nodiscard]] backend::JointState read_joint(std::uint32_t index) const override { return joints_[index].state(); }

    void awake_bodies(std::vector<std::uint32_t>& bodies) const override {
        solver_.insert_waiting();
        for (const JPH::BodyID id : solver_.awake_bodies()) bodies.push_back(id.GetIndex());
    }

    void move_characters(std::span<backend::Character> characters, double dt,
                         std::vector<backend::FoundContact>& contacts) override {
        keep_routines_registered();
        jolt::move_characters(solver_, crowd_, moved_, characters, static_cast<float>(dt), contacts);
    }

    backend::StepReport step(double dt, int collision_steps) override {
        keep_routines_registered();
        solver_.insert_waiting();
        crowd_.note_step();
        joints_.begin_step(solver_, static_cast<float>(dt), collision_steps);
        const Result<> stepped = stepper_.step(static_cast<float>(dt), collision_steps, moved_);
        find_still_overlaps(solver_);
        skidding_.after_step(solver_);
        backend::StepReport report{.moved = moved_,
                                   .found = solver_.contacts.found.take(),
                                   .lost = solver_.contacts.lost.take(),
                                   .failure = stepped ? std::nullopt : std::optional(stepped.error())};
        solver_.contacts.find_refused_pairs(report.found);
        joints_.finish_step(solver_, static_cast<float>(dt / collision_steps), report);
        return report;
    }

    [[nodiscard]] backend::PairStatus pair_status(backend::BodyPair pair) const override {
        return jolt::pair_status(solver_, pair);
    }

    void contact_points(backend::BodyPair pair, float margin, std::vector<ContactPoint>& points) const override {
        keep_routines_registered();
        find_contact_points(solver_.bodies.records[pair.a], solver_.bodies.records[pair.b], margin, points);
    }

    Result<> cast(const backend::Query& query, backend::HitMode mode,
                  std::vector<backend::BodyHit>& hits) const override {
        return cast_with(query, {}, mode, hits);
    }

    Result<> cast_with(const backend::Query& query, const backend::QueryExtras& extras, backend::HitMode mode,
                       std::vector<backend::BodyHit>& hits) const override {
        keep_routines_registered();
        return geometry::cast(solver_.collision_world(), query, extras, mode, hits);
    }

    Result<> overlap(const backend::Query& query, std::vector<std::uint32_t>& bodies) const override {
        return overlap_with(query, {}, bodies);
    }

    Result<> overlap_with(const backend::Query& query, const backend::QueryExtras& extras,
                          std::vector<std::uint32_t>& bodies) const override {
        keep_routines_registered();
        return geometry::overlap(solver_.collision_world(), query, extras, bodies);
    }

    [[nodiscard]] std::string_view state_version() const override { return jolt::state_version(); }
    void save_body(std::uint32_t index, backend::PrivateBytes& bytes) override {
        jolt::save_body(solver_, index, bytes);
    }
    void save_joint(std::uint32_t index, backend::PrivateBytes& bytes) override { joints_.save(index, bytes); }
    void save_shared(std::vector<std::byte>& bytes) override { jolt::save_shared(solver_, skidding_, bytes); }
    void restore_body(std::uint32_t index, const BodyState& state, const backend::PrivateBytes* bytes) override {
        if (validates_ && bytes != nullptr && !is_valid_body(*solver_.bodies.records[index].body, state, *bytes)) {
            invalid_part_ = text("body {}", index);
            return;
        }
        jolt::restore_body(solver_, index, state, bytes);
    }
    void restore_joint(std::uint32_t index, const backend::JointState& state,
                       const backend::PrivateBytes* bytes) override {
        joints_.restore(index, state, bytes);
        if (validates_ && !joints_[index].is_finite()) invalid_part_ = text("joint {}", index);
    }
    Result<> restore_shared(std::span<const std::byte> bytes) override {
        if (!invalid_part_.empty())
            return fail(ErrorCode::BadFile, "Jolt's part of the snapshot is not valid for {}", invalid_part_);
        return jolt::restore_shared(solver_, skidding_, bytes, std::exchange(validates_, false));
    }

private:
    /// Queries insert the bodies that are waiting, under a lock.
    mutable Solver solver_;
    JointTable joints_;
    Crowd crowd_;
    TriggerSweep sweep_;
    SkiddingStacks skidding_;
    Stepper stepper_{solver_, joints_, sweep_};
    std::vector<backend::MovedBody> moved_;

    bool validates_; ///< Until its first snapshot has been restored.
    std::string invalid_part_;
};

} // namespace

Result<std::unique_ptr<backend::Backend>> start(const backend::Setup& setup) {
    if (setup.capacity.contacts > max_contact_capacity) {
        return fail(ErrorCode::LimitReached, "capacity.contacts is {}, but Jolt has room for at most {}",
                    setup.capacity.contacts, max_contact_capacity);
    }
    const ExtraReserve memory(Solver::bytes_to_start(setup.capacity));
    if (!memory) return out_of_memory();
    SINEW_TRY(start_library());
    return std::make_unique<JoltBackend>(setup);
}

} // namespace sinew::jolt
