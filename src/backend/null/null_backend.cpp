#include "null_backend.hpp"

#include "failure.hpp"
#include "maths.hpp"
#include "queries/query_extras.hpp"

#include <sinew/backend_contacts.hpp>

namespace sinew::backend {
namespace {

class NullBackend final : public Backend,
                          public CharacterDynamics,
                          public ContactFeatures,
                          public ExtendedQueries,
                          public QueryOnlyBodies,
                          public OriginShift {
public:
    [[nodiscard]] Extension* extension(std::string_view name) override {
        if (name == CharacterDynamics::ability) return static_cast<CharacterDynamics*>(this);
        if (name == ContactFeatures::ability) return static_cast<ContactFeatures*>(this);
        if (name == ExtendedQueries::ability) return static_cast<ExtendedQueries*>(this);
        if (name == QueryOnlyBodies::ability) return static_cast<QueryOnlyBodies*>(this);
        return name == OriginShift::ability ? static_cast<OriginShift*>(this) : nullptr;
    }
    void shift_origin(std::span<const Pose> poses) override {
        for (std::size_t index = 0; index < std::min(slots_.size(), poses.size()); ++index)
            slots_[index].state.pose = poses[index];
    }
    /// Nothing touches, so every promise about contacts is kept.
    void set_contact_modifier(const ContactModifier* /*modifier*/) override {}

    void configure(const Config& /*config*/) override {}

    Result<> add_body(std::uint32_t index, std::uint32_t /*generation*/, const BodyDesc& body,
                      const MassProperties& /*mass*/) override {
        if (index >= slots_.size()) slots_.resize(index + 1);
        touch(index).state = {.pose = {body.position, body.rotation},
                              .linear_velocity = body.linear_velocity,
                              .angular_velocity = body.angular_velocity,
                              .asleep = body.asleep};
        slots_[index].take_on(body);
        return {};
    }

    Result<> change_body(std::uint32_t index, const BodyDesc& body, const MassProperties& /*mass*/) override {
        touch(index).take_on(body);
        return {};
    }

    void remove_body(std::uint32_t index) override { slots_[index].movable = false; }

    void command(std::uint32_t index, const BodyCommand& command) override {
        BodyState& state = touch(index).state;
        std::visit(Overloaded{
                       [&](const Teleport& teleport) { state.pose = teleport.pose; },
                       [&](const SetVelocity& set) { slots_[index].set_velocity(set.linear, set.angular); },
                       [&](const SetAwake& set) {
                           if (!set.awake) state = {.pose = state.pose, .asleep = true};
                       },
                       [](const MoveTowards&) {},
                       [](const Push&) {},
                   },
                   command);
    }

    [[nodiscard]] BodyState read_body(std::uint32_t index) const override { return slots_[index].state; }

    [[nodiscard]] MassState read_mass(std::uint32_t index) const override {
        return {.center = slots_[index].state.pose.position};
    }

    void set_pair_ignored(BodyPair /*pair*/, bool /*ignored*/) override {}
    void set_joint(std::uint32_t /*index*/, const Joint& /*joint*/) override {}
    void remove_joint(std::uint32_t /*index*/) override {}
    [[nodiscard]] JointState read_joint(std::uint32_t /*index*/) const override { return {}; }
    void move_characters(std::span<Character> /*characters*/, double /*dt*/,
                         std::vector<FoundContact>& /*contacts*/) override {}
    void awake_bodies(std::vector<std::uint32_t>& /*bodies*/) const override {}

    /// Reports the bodies that are awake, so that the world counts them and hears of those that were woken.
    StepReport step(double /*dt*/, int /*collision_steps*/) override {
        moved_.clear();
        for (const std::uint32_t index : listed_) {
            Slot& slot = slots_[index];
            slot.listed = slot.movable && !slot.state.asleep;
            if (slot.listed) moved_.push_back({index, slot.state.pose, true});
        }
        std::erase_if(listed_, [&](std::uint32_t index) { return !slots_[index].listed; });
        return {.moved = moved_};
    }

    [[nodiscard]] PairStatus pair_status(BodyPair /*pair*/) const override { return PairStatus::Separated; }
    void contact_points(BodyPair /*pair*/, float /*margin*/, std::vector<ContactPoint>& /*points*/) const override {}

    Result<> cast(const Query& /*query*/, HitMode /*mode*/, std::vector<BodyHit>& /*hits*/) const override {
        return {};
    }
    Result<> overlap(const Query& /*query*/, std::vector<std::uint32_t>& /*bodies*/) const override { return {}; }
    Result<> cast_with(const Query& /*query*/, const QueryExtras& /*extras*/, HitMode /*mode*/,
                       std::vector<BodyHit>& /*hits*/) const override {
        return {};
    }
    Result<> overlap_with(const Query& /*query*/, const QueryExtras& /*extras*/,
                          std::vector<std::uint32_t>& /*bodies*/) const override {
        return {};
    }

    [[nodiscard]] std::string_view state_version() const override { return "null"; }
    void save_body(std::uint32_t /*index*/, PrivateBytes& /*bytes*/) override {}
    void save_joint(std::uint32_t /*index*/, PrivateBytes& /*bytes*/) override {}
    void save_shared(std::vector<std::byte>& bytes) override { bytes.clear(); }
    void restore_body(std::uint32_t index, const BodyState& state, const PrivateBytes* /*bytes*/) override {
        touch(index).state = state;
    }
    void restore_joint(std::uint32_t /*index*/, const JointState& /*state*/, const PrivateBytes* /*bytes*/) override {}
    Result<> restore_shared(std::span<const std::byte> /*bytes*/) override { return {}; }

private:
    struct Slot {
        BodyState state;
        bool movable = false;
        bool listed = false;
        AxisLocks locks{};

        void take_on(const BodyDesc& body) {
            movable = body.motion != MotionType::Static;
            locks = body.motion == MotionType::Dynamic ? body.locks : AxisLocks{};
            if (!movable) state = {.pose = state.pose};
            set_velocity(state.linear_velocity, state.angular_velocity);
        }

        void set_velocity(glm::vec3 linear, glm::vec3 angular) {
            state.linear_velocity = without(linear, locks.move_x, locks.move_y, locks.move_z);
            state.angular_velocity = without(angular, locks.turn_x, locks.turn_y, locks.turn_z);
        }
    };

    Slot& touch(std::uint32_t index) {
        Slot& slot = slots_[index];
        if (!std::exchange(slot.listed, true)) listed_.push_back(index);
        slot.state.asleep = false;
        return slot;
    }

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> listed_; ///< Every body that may be awake.
    std::vector<MovedBody> moved_;
};

} // namespace

Result<std::unique_ptr<Backend>> start_null(const Setup& /*setup*/) {
    return std::make_unique<NullBackend>();
}

} // namespace sinew::backend
