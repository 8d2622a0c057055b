#include "saved_state.hpp"

#include "bodies/body_changes.hpp"
#include "failure.hpp"
#include "internals/placement.hpp"
#include "shapes/part_ids.hpp"
#include "sort_unique.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

/// Raise this with any change to the bytes below, or to what a step does with them.
constexpr int layout = 1;

/// What a body has beyond its public state.
struct SavedBody {
    std::array<double, 3> center{}; ///< Of mass. The origin in the public state has been rounded.
    std::array<float, 16> watch{};
    std::uint32_t substep_level = 0;
    std::uint32_t level_age = 0;
};

struct SavedMark {
    std::uint32_t body;
    std::uint16_t changed;
    std::uint16_t kicked;
};

/// Its manifolds follow it.
struct SavedPair {
    backend::BodyPair bodies;
    std::uint32_t count;
};

template <class Item>
void append(std::vector<std::byte>& bytes, std::span<const Item> items) {
    const std::span added = std::as_bytes(items);
    bytes.insert(bytes.end(), added.begin(), added.end());
}

template <class Item>
void append_one(std::vector<std::byte>& bytes, const Item& item) {
    append(bytes, std::span(&item, 1));
}

/// Returns whether there were that many bytes.
template <class Item>
bool take(std::span<const std::byte>& bytes, Item* items, std::size_t count = 1) {
    if (bytes.size() < count * sizeof(Item)) return false;
    std::memcpy(static_cast<void*>(items), bytes.data(), count * sizeof(Item));
    bytes = bytes.subspan(count * sizeof(Item));
    return true;
}

/// For what holds only floats.
template <class Floats>
bool are_within(const Floats& floats, float largest) {
    return std::ranges::all_of(std::bit_cast<std::array<float, sizeof(Floats) / sizeof(float)>>(floats),
                               [&](float value) { return std::abs(value) <= largest; });
}

bool is_valid(const Simulation& simulation, PartIds& parts, const Manifold& manifold, backend::BodyPair pair) {
    std::array<float, offsetof(Manifold, a) / sizeof(float)> numbers{};
    std::memcpy(numbers.data(), &manifold, sizeof numbers);
    if (!are_within(numbers, 1e30F) || (manifold.a != pair.a && manifold.a != pair.b)) return false;
    const BodyRecord& a = simulation.bodies[manifold.a];
    const BodyRecord& b = simulation.bodies[manifold.a == pair.a ? pair.b : pair.a];
    return manifold.count >= 1 && manifold.count <= most_points && manifold.normal.xyz().IsNormalized(1e-3F) &&
           manifold.rotation_a.rotation().IsNormalized() && manifold.rotation_b.rotation().IsNormalized() &&
           std::min({manifold.static_friction, manifold.dynamic_friction, manifold.restitution}) >= 0 &&
           std::min({manifold.inverse_mass_scale_a, manifold.rolling_torque.w, manifold.apart.w, manifold.center.w}) >=
               0 &&
           // Those of a changed body are found anew, and only lend their forces.
           (a.changed || b.changed ||
            (a.is_tangible && b.is_tangible && parts.has(a, manifold.part_a) && parts.has(b, manifold.part_b)));
}

} // namespace

std::string_view state_version() {
    // Shapes and the general collision routines are Jolt's, so its version and its precision count too.
    static const std::string version =
        text("substep on jolt {}.{}.{}, options {:x}, layout {}", JPH_VERSION_MAJOR, JPH_VERSION_MINOR,
             JPH_VERSION_PATCH, JPH_VERSION_FEATURE_BIT_1 | JPH_VERSION_FEATURE_BIT_2 << 1, layout);
    return version;
}

void save_body(const Simulation& simulation, std::uint32_t index, backend::PrivateBytes& bytes) {
    const BodyRecord& record = simulation.bodies[index];
    const JPH::RVec3 center = record.body->GetCenterOfMassPosition();
    SavedBody saved{{center.GetX(), center.GetY(), center.GetZ()}, {}, record.substep_level, record.level_age};
    if (record.is_awake())
        saved.watch = std::bit_cast<decltype(saved.watch)>(simulation.bodies.awake[record.slot].watch);
    backend::store_private(bytes, saved);
}

bool restore_body(Simulation& simulation, std::uint32_t index, const BodyState& state,
                  const backend::PrivateBytes* bytes, bool validate) {
    BodyRecord& record = simulation.bodies[index];
    JPH::Body& body = *record.body;
    if (state.asleep) {
        simulation.put_to_sleep(index);
    } else {
        simulation.wake(index);
    }
    if (!record.is_static) {
        JPH::MotionProperties& motion = *body.GetMotionProperties();
        motion.ResetMotion();
        // These do not clamp, which could round a velocity that is at its limit.
        motion.AddLinearVelocityStep(to_jolt(state.linear_velocity));
        motion.AddAngularVelocityStep(motion.LockAngular(to_jolt(state.angular_velocity)));
        if (record.is_dynamic) {
            body.AddForce(to_jolt(state.force));
            body.AddTorque(to_jolt(state.torque));
        }
    }
    if (bytes == nullptr) return true;

    const auto saved = backend::load_private<SavedBody>(*bytes);
    const JPH::RVec3 center(static_cast<JPH::Real>(saved.center[0]), static_cast<JPH::Real>(saved.center[1]),
                            static_cast<JPH::Real>(saved.center[2]));
    if (validate) {
        const auto allowed = static_cast<JPH::Real>(1e-3F + 1e-5F * body.GetCenterOfMassPosition().Length());
        if (!((center - body.GetCenterOfMassPosition()).Length() <= allowed) || !are_within(saved.watch, 1e30F) ||
            saved.substep_level > highest_substep_level) {
            return false;
        }
    }
    place_center(body, center, to_jolt(state.pose.rotation));
    record.substep_level = static_cast<std::uint8_t>(saved.substep_level);
    record.level_age = static_cast<std::uint8_t>(saved.level_age);
    if (record.is_awake()) simulation.bodies.awake[record.slot].watch = std::bit_cast<RestWatch>(saved.watch);
    if (!PairCache::fits(record, simulation.margin()))
        simulation.pairs.refit(simulation.bodies, index, simulation.margin());
    simulation.trees.note_change(body);
    return true;
}

bool restore_joint(Simulation& simulation, std::uint32_t index, const backend::JointState& state,
                   const backend::PrivateBytes* bytes, bool validate) {
    const JointMemory memory = bytes != nullptr ? backend::load_private<JointMemory>(*bytes) : JointMemory{state};
    if (validate && !are_within(memory, FLT_MAX)) return false;
    simulation.joints.records[index].memory = memory;
    return true;
}

/// The last step's length, the number of marks, the marks, and then the pairs that touch.
void save_shared(Simulation& simulation, std::vector<std::byte>& bytes) {
    BodyTable& bodies = simulation.bodies;
    sort_unique(bodies.marked);
    bytes.clear();
    append_one(bytes, simulation.last_dt);
    const auto is_saved = [&](std::uint32_t index) { return bodies[index].changed || bodies[index].kicked; };
    append_one(bytes, static_cast<std::uint32_t>(std::ranges::count_if(bodies.marked, is_saved)));
    for (const std::uint32_t index : bodies.marked) {
        if (is_saved(index)) append_one(bytes, SavedMark{index, bodies[index].changed, bodies[index].kicked});
    }
    for (const Pair& pair : simulation.pairs.all()) {
        const auto is_stale = [&](std::uint32_t index) {
            return bodies[index].body == nullptr || bodies[index].is_new;
        };
        if (pair.count == 0 || is_stale(pair.bodies.a) || is_stale(pair.bodies.b)) continue;
        append_one(bytes, SavedPair{pair.bodies, pair.count});
        append<Manifold>(bytes, pair.manifolds());
    }
}

bool restore_shared(Simulation& simulation, std::span<const std::byte> bytes, bool validate) {
    BodyTable& bodies = simulation.bodies;
    PairCache& pairs = simulation.pairs;
    bodies.clear_marks();
    std::uint32_t mark_count = 0;
    if (!take(bytes, &simulation.last_dt) || !(simulation.last_dt >= 0) || !take(bytes, &mark_count)) return false;
    for (; mark_count > 0; --mark_count) {
        SavedMark mark{};
        if (!take(bytes, &mark) || !bodies.has(mark.body)) return false;
        BodyRecord& record = bodies.mark(mark.body);
        record.changed = mark.changed != 0;
        record.kicked = mark.kicked != 0;
        if (record.changed) pairs.seek_pairs(bodies, mark.body);
    }

    // Most of the pairs are here already, and in the same order.
    const std::size_t known = pairs.all().size();
    for (Pair& pair : pairs.all()) pair.count = 0;
    ManifoldArena& arena = pairs.next_arena();
    ManifoldArena::Room room;
    PartIds parts;
    std::size_t next = 0;
    for (std::uint64_t last_key = 0; !bytes.empty();) {
        SavedPair saved{};
        if (!take(bytes, &saved) || saved.count == 0 || saved.count > most_patches) return false;
        const Pair pair{saved.bodies, arena.take(saved.count, room), static_cast<std::uint8_t>(saved.count)};
        if (!take(bytes, pair.first, pair.count) || std::exchange(last_key, pair.key()) >= pair.key()) return false;
        if (validate && !(pair.bodies.a < pair.bodies.b && bodies.has(pair.bodies.a) && bodies.has(pair.bodies.b) &&
                          std::ranges::all_of(
                              pair.manifolds(),
                              [&](const Manifold& manifold) {
                                  return manifold.a == pair.first->a &&
                                         is_valid(simulation, parts, manifold, pair.bodies);
                              }))) {
            return false;
        }
        while (next < known && pairs.all()[next].key() < pair.key()) ++next;
        if (next < known && pairs.all()[next].key() == pair.key()) {
            pairs.all()[next] = pair;
        } else {
            pairs.append(pair);
        }
    }
    pairs.merge();
    return true;
}

Result<> check_contact_capacity(const Simulation& simulation) {
    std::size_t count = 0;
    for (const Pair& pair : simulation.pairs.all()) {
        count += static_cast<std::size_t>(std::ranges::count_if(pair.manifolds(), &Manifold::pushes));
    }
    if (!simulation.capacity.fixed || count <= simulation.capacity.contacts) return {};
    return fail(ErrorCode::LimitReached, "the snapshot has more contacts than the capacity.contacts of {}",
                simulation.capacity.contacts);
}

} // namespace sinew::substep
