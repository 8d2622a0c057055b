#include "random_calls.hpp"

#include "support.hpp"

#include <map>
#include <sstream>

namespace sinew::test {
namespace {

std::map<std::string, RandomCalls>& kinds_of_call() {
    static std::map<std::string, RandomCalls> kinds;
    return kinds;
}

/// That function of one of the kinds that have it, drawn by weight.
template <class Function>
Function draw(Function RandomCalls::* function, Dice& dice) {
    std::vector<Function> lots;
    for (const auto& [name, kind] : kinds_of_call()) {
        if (kind.*function != nullptr) lots.insert(lots.end(), kind.weight, kind.*function);
    }
    return dice.pick(lots);
}

} // namespace

bool add_random_calls(RandomCalls calls) {
    if (kinds_of_call().emplace(calls.name, calls).second) return true;
    throw std::logic_error("two kinds of random call are named " + calls.name);
}

void define_functions(World& world) {
    for (const auto& [name, kind] : kinds_of_call()) {
        if (kind.define != nullptr) kind.define(world);
    }
}

void populate(World& world, std::uint64_t seed, const std::function<void()>& between) {
    // Quick to sleep, so that a short run has many changes of sleep.
    ok(world.set_physics_settings({.sleep_speed = 0.2F, .sleep_delay = 0.1F}));
    ok(world.create_body(
        {.shape = Plane{}, .motion = MotionType::Static, .game_id = std::min(world.max_game_id(), 1U)}));
    Dice dice(seed);
    for (const auto& [name, kind] : kinds_of_call()) {
        if (kind.populate != nullptr) kind.populate(world, dice);
        if (between) between();
    }
}

void make_random_calls(World& world, std::uint64_t seed, const std::function<void()>& between) {
    Dice dice(seed);
    for (int left = dice.below(4); left > 0; --left) {
        draw(&RandomCalls::change, dice)(world, dice);
        if (between) between();
    }
}

std::string ask_random_queries(const World& world, std::uint64_t seed) {
    Dice dice(seed);
    std::ostringstream answers;
    answers << std::hexfloat;
    for (int left = 3; left > 0; --left) draw(&RandomCalls::ask, dice)(world, dice, answers << '\n');
    return answers.str();
}

} // namespace sinew::test
