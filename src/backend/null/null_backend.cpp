#include "null_backend.hpp"

#include "failure.hpp"

namespace sinew::backend {
namespace {

class NullBackend final : public Backend {
public:
    void configure(const Config& /*config*/) override {}

    Result<> add_body(std::uint32_t index, std::uint32_t /*generation*/, const BodyDesc& body,
                      const MassProperties& /*mass*/) override {
        if (index >= slots_.size()) slots_.resize(index + 1);
        slots_[index].state = {.pose = {body.position, body.rotation},
                               .linear_velocity = body.linear_velocity,
                               .angular_velocity = body.angular_velocity,
                               .asleep = body.asleep};
        slots_[index].movable = body.motion != MotionType::Static;
        return {};
    }

    Result<> change_body(std::uint32_t index, const BodyDesc& body, const MassProperties& /*mass*/) override {
        Slot& slot = touch(index);
        slot.movable = body.motion != MotionType::Static;
        if (!slot.movable) slot.state = {.pose = slot.state.pose};
        return {};
    }

    void remove_body(std::uint32_t index) override { slots_[index].movable = false; }

    void command(std::uint32_t index, const BodyCommand& command) override {
        BodyState& state = touch(index).state;
        std::visit(Overloaded{
                       [&](const Teleport& teleport) { state.pose = teleport.pose; },
                       [&](const SetVelocity& velocity) {
                           state.linear_velocity = velocity.linear;
                           state.angular_velocity = velocity.angular;
                       },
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
    void awake_bodies(std::vector<std::uint32_t>& /*bodies*/) const override {}

    /// Reports the bodies that were woken, so that the world hears of it.
    StepReport step(double /*dt*/, int /*collision_steps*/) override {
        moved_.clear();
        for (const std::uint32_t index : touched_) {
            Slot& slot = slots_[index];
            slot.touched = false;
            if (slot.movable && !slot.state.asleep) moved_.push_back({index, slot.state.pose, true});
        }
        touched_.clear();
        return {.moved = moved_};
    }

    [[nodiscard]] PairStatus pair_status(BodyPair /*pair*/) const override { return PairStatus::Separated; }

    Result<> cast(const Query& /*query*/, HitMode /*mode*/, std::vector<BodyHit>& /*hits*/) const override {
        return {};
    }
    Result<> overlap(const Query& /*query*/, std::vector<std::uint32_t>& /*bodies*/) const override { return {}; }

private:
    struct Slot {
        BodyState state;
        bool movable = false;
        bool touched = false;
    };

    Slot& touch(std::uint32_t index) {
        Slot& slot = slots_[index];
        if (!std::exchange(slot.touched, true)) touched_.push_back(index);
        slot.state.asleep = false;
        return slot;
    }

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> touched_;
    std::vector<MovedBody> moved_;
};

} // namespace

Result<std::unique_ptr<Backend>> start_null(const Setup& /*setup*/) {
    return std::make_unique<NullBackend>();
}

} // namespace sinew::backend
