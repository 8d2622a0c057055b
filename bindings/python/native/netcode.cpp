#include "functions.hpp"

#include <array>
#include <bit>

// Motion states in bulk. Each crosses as a row of floats, in the order of the dtypes in _netcode.py.

namespace sinew::python {
namespace {

auto columns(BodyState& s) {
    return std::tie(s.pose, s.linear_velocity, s.angular_velocity, s.force, s.torque, s.asleep);
}

auto columns(CharacterMotionState& s) {
    return std::tie(s.pose, s.velocity, s.angular_velocity, s.free_velocity, s.walk_velocity, s.facing, s.crouching,
                    s.ground, s.ground_normal, s.ground_velocity, s.up, s.coasting);
}

template <class T>
constexpr bool is_whole = std::is_same_v<T, bool> || std::is_enum_v<T>;
template <class T>
constexpr std::size_t floats_in = sizeof(T) / 4;

template <class State>
std::vector<float> to_rows(std::vector<State> states) {
    std::vector<float> rows;
    const auto put = [&]<class T>(const T& value) {
        if constexpr (is_whole<T>) {
            rows.push_back(static_cast<float>(static_cast<int>(value)));
        } else {
            const auto numbers = std::bit_cast<std::array<float, floats_in<T>>>(value);
            rows.insert(rows.end(), numbers.begin(), numbers.end());
        }
    };
    for (State& state : states) std::apply([&](const auto&... values) { (put(values), ...); }, columns(state));
    return rows;
}

template <class State>
std::vector<State> from_rows(const std::vector<float>& rows) {
    std::vector<State> states;
    std::size_t next = 0;
    const auto get = [&]<class T>(T& value) {
        if constexpr (is_whole<T>) {
            value = static_cast<T>(static_cast<std::uint8_t>(rows.at(next++)));
        } else {
            std::array<float, floats_in<T>> numbers{};
            for (float& number : numbers) number = rows.at(next++);
            value = std::bit_cast<T>(numbers);
        }
    };
    while (next < rows.size()) std::apply([&](auto&... values) { (get(values), ...); }, columns(states.emplace_back()));
    return states;
}

std::vector<BodyId> as_bodies(const std::vector<std::uint64_t>& ids) {
    std::vector<BodyId> bodies;
    bodies.reserve(ids.size());
    for (const std::uint64_t id : ids) bodies.push_back({id});
    return bodies;
}

} // namespace

void define_netcode(nb::module_& module) {
    using Handles = std::vector<std::uint64_t>;
    using Rows = std::vector<float>;
    define(module, "body_states", [](const World& world, const Handles& ids) {
        std::vector<BodyState> states(ids.size());
        take(world.body_states(as_bodies(ids), states));
        return to_rows(std::move(states));
    });
    define(module, "set_body_states", [](World& world, const Handles& ids, const Rows& rows, float smoothing) {
        return world.set_body_states(as_bodies(ids), from_rows<BodyState>(rows), smoothing);
    });
    define(module, "character_motion_states", [](const World& world, const std::vector<CharacterId>& characters) {
        std::vector<CharacterMotionState> states(characters.size());
        take(world.character_motion_states(characters, states));
        return to_rows(std::move(states));
    });
    define(module, "set_character_motion_states",
           [](World& world, const std::vector<CharacterId>& characters, const Rows& rows, float smoothing) {
               return world.set_character_motion_states(characters, from_rows<CharacterMotionState>(rows), smoothing);
           });
    define(module, "smooth_from", [](World& world, const Handles& ids, const std::vector<Pose>& poses, float seconds) {
        return world.smooth_from(as_bodies(ids), poses, seconds);
    });
    define<Lock::Released>(module, "first_difference", first_scene_difference);
}

} // namespace sinew::python
