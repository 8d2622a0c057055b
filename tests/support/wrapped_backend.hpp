#pragma once

#include <sinew/backend.hpp>

namespace sinew::test {

/// Passes every call on, as the base of a host's own backend would.
class WrappedBackend : public backend::Backend {
public:
    explicit WrappedBackend(std::unique_ptr<Backend> inner) : inner_(std::move(inner)) {}

    void configure(const backend::Config& config) override { inner_->configure(config); }
    Result<> add_body(std::uint32_t index, std::uint32_t generation, const BodyDesc& body,
                      const MassProperties& mass) override {
        return inner_->add_body(index, generation, body, mass);
    }
    Result<> change_body(std::uint32_t index, const BodyDesc& body, const MassProperties& mass) override {
        return inner_->change_body(index, body, mass);
    }
    void remove_body(std::uint32_t index) override { inner_->remove_body(index); }
    void command(std::uint32_t index, const backend::BodyCommand& what) override { inner_->command(index, what); }
    [[nodiscard]] BodyState read_body(std::uint32_t index) const override { return inner_->read_body(index); }
    void set_pair_ignored(backend::BodyPair pair, bool ignored) override { inner_->set_pair_ignored(pair, ignored); }
    [[nodiscard]] backend::MassState read_mass(std::uint32_t index) const override { return inner_->read_mass(index); }
    void set_joint(std::uint32_t index, const backend::Joint& joint) override { inner_->set_joint(index, joint); }
    void remove_joint(std::uint32_t index) override { inner_->remove_joint(index); }
    [[nodiscard]] backend::JointState read_joint(std::uint32_t index) const override {
        return inner_->read_joint(index);
    }
    void move_characters(std::span<backend::Character> characters, double dt,
                         std::vector<backend::FoundContact>& contacts) override {
        inner_->move_characters(characters, dt, contacts);
    }
    void awake_bodies(std::vector<std::uint32_t>& bodies) const override { inner_->awake_bodies(bodies); }
    backend::StepReport step(double dt, int collision_steps) override { return inner_->step(dt, collision_steps); }
    [[nodiscard]] backend::PairStatus pair_status(backend::BodyPair pair) const override {
        return inner_->pair_status(pair);
    }
    void contact_points(backend::BodyPair pair, float margin, std::vector<ContactPoint>& points) const override {
        inner_->contact_points(pair, margin, points);
    }
    Result<> cast(const backend::Query& query, backend::HitMode mode,
                  std::vector<backend::BodyHit>& hits) const override {
        return inner_->cast(query, mode, hits);
    }
    Result<> overlap(const backend::Query& query, std::vector<std::uint32_t>& bodies) const override {
        return inner_->overlap(query, bodies);
    }
    [[nodiscard]] std::string_view state_version() const override { return inner_->state_version(); }
    void save_body(std::uint32_t index, backend::PrivateBytes& bytes) override { inner_->save_body(index, bytes); }
    void save_joint(std::uint32_t index, backend::PrivateBytes& bytes) override { inner_->save_joint(index, bytes); }
    void save_shared(std::vector<std::byte>& bytes) override { inner_->save_shared(bytes); }
    void restore_body(std::uint32_t index, const BodyState& state, const backend::PrivateBytes* bytes) override {
        inner_->restore_body(index, state, bytes);
    }
    void restore_joint(std::uint32_t index, const backend::JointState& state,
                       const backend::PrivateBytes* bytes) override {
        inner_->restore_joint(index, state, bytes);
    }
    Result<> restore_shared(std::span<const std::byte> bytes) override { return inner_->restore_shared(bytes); }
    backend::Extension* extension(std::string_view ability) override { return inner_->extension(ability); }

private:
    std::unique_ptr<Backend> inner_;
};

} // namespace sinew::test
