#include "scene_bytes.hpp"

#include <cstring>

namespace sinew::scene_v1 {
namespace {

/// Numbers are little-endian and unpadded. A list starts with a 32-bit count, and an optional value with a byte.
/// After a fault it reads only zeros.
class Reader {
public:
    explicit Reader(std::span<const std::byte> bytes) : input_(bytes) {}

    [[nodiscard]] bool has_read_all() const { return ok_ && input_.empty(); }

    void operator()(auto&... values) { (read(values), ...); }

private:
    template <class T>
    T next() {
        T value{};
        read(value);
        return value;
    }

    template <class T>
        requires std::is_arithmetic_v<T>
    void read(T& value) {
        value = 0;
        ok_ = ok_ && input_.size() >= sizeof value;
        if (!ok_) return;
        std::memcpy(&value, input_.data(), sizeof value);
        input_ = input_.subspan(sizeof value);
    }
    void read(bool& value) { value = next<std::uint8_t>() != 0; }
    template <class Kind>
    void read(Handle<Kind>& handle) {
        read(handle.value);
    }
    template <class T>
    void read(std::optional<T>& value) {
        if (next<bool>()) value = next<T>();
    }
    template <class T>
    void read(std::vector<T>& values) {
        repeat([&] { read(values.emplace_back()); });
    }
    void repeat(auto read_item) {
        for (auto left = next<std::uint32_t>(); left > 0 && ok_; --left) read_item();
    }
    template <class T>
    void choose(T& value, std::initializer_list<T> choices) {
        const auto number = next<std::uint8_t>();
        ok_ = ok_ && number < choices.size();
        if (ok_) value = choices.begin()[number];
    }

    void read(RagdollMode& v) { choose(v, {RagdollMode::Animated, RagdollMode::Powered, RagdollMode::Limp}); }
    void read(Leader& v) { choose(v, {Leader::Node, Leader::DynamicBody, Leader::CoastingBody}); }
    void read(std::array<std::uint32_t, 2>& v) { (*this)(v[0], v[1]); }
    void read(glm::vec3& v) { (*this)(v.x, v.y, v.z); }
    void read(glm::quat& v) { (*this)(v.x, v.y, v.z, v.w); }
    void read(Pose& v) { (*this)(v.position, v.rotation); }
    void read(Transform& v) { (*this)(v.translation, v.rotation, v.scale); }
    void read(Ramp& v) { (*this)(v.from, v.to, v.seconds, v.left); }
    void read(PartState& v) { (*this)(v.body, v.joint, v.mode, v.strength, v.weight, v.hold, v.slack, v.aim); }
    void read(Pairing& v) { (*this)(v.character, v.body, v.offset, v.seen); }
    void read(Binding& v) { (*this)(v.body, v.offset, v.leader); }
    void read(std::pair<std::uint32_t, StoredMove>& v) { (*this)(v.first, v.second.target); }
    void read(std::pair<std::uint32_t, StoredEdit>& v) {
        (*this)(v.first, v.second.base, v.second.solid, v.second.trigger);
    }

    void read(SlottedInstance& instance) {
        InstanceState& state = instance.stored.state;
        (*this)(state.asset, state.fingerprint, state.generation, state.alive, state.bodies, state.joints);
        repeat([&] {
            RagdollRecord& v = instance.stored.ragdolls.emplace_back().record;
            (*this)(v.parts, v.held_bones, instance.held_locals.emplace_back(), v.tangled, v.pin_hips, v.jumped,
                    v.pairing);
        });
        (*this)(state.forces, state.age, state.cued_until);
        repeat([&] {
            Playback& v = instance.stored.playbacks.emplace_back().playback;
            (*this)(v.layer, v.clip, v.time, v.speed, v.weight, v.next_weight, v.loop, v.fade, v.fade_left,
                    instance.masks.emplace_back());
        });
        read(instance.taken);
    }

    std::span<const std::byte> input_;
    bool ok_ = true;
};

} // namespace

Result<SlottedScene> read_scene(std::span<const std::byte> bytes) {
    Reader reader(bytes);
    std::uint32_t version = 0;
    SlottedScene scene;
    reader(version, scene.instances, scene.moves, scene.guessed, scene.edits);
    if (!reader.has_read_all()) return damaged_scene();
    return scene;
}

} // namespace sinew::scene_v1
