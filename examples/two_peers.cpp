// Rollback netcode: two peers each steer one ball, and hear of the other's input some ticks late. Each guesses, and
// when a guess turns out wrong, goes back to that tick and runs forward again.

#include <sinew/sinew.hpp>

#include <array>
#include <cstdio>
#include <vector>

namespace {

constexpr std::uint64_t latency = 6;
constexpr std::uint64_t last_tick = 240;

/// Stands in for a gamepad: left, nothing or right.
int stick(std::size_t player, std::uint64_t tick) {
    return static_cast<int>((tick / (23 + 8 * player) + 2 * player + 2) % 3) - 1;
}

class Peer {
public:
    Peer() {
        world.create_body({.shape = sinew::Plane{}, .motion = sinew::MotionType::Static}).value();
        balls_ = {world.create_body({.shape = sinew::Sphere{}, .position = {-1, 0.5F, 0}, .mass = 1}).value(),
                  world.create_body({.shape = sinew::Sphere{}, .position = {1, 0.5F, 0.2F}, .mass = 1}).value()};
    }

    /// A player's inputs arrive in order of tick.
    void receive(std::size_t player, int input) {
        const std::uint64_t tick = inputs_[player].size();
        const bool guessed_wrong = tick < world.tick_count() && input != input_of(player, tick);
        inputs_[player].push_back(input);
        if (!guessed_wrong) return;

        const std::uint64_t now = world.tick_count();
        ring_.restore(world, tick).value();
        while (world.tick_count() < now) advance();
        ++rollbacks;
    }

    void advance() {
        ring_.save(world).value();
        for (std::size_t player = 0; player < 2; ++player) {
            world.add_force(balls_[player], {8 * input_of(player, world.tick_count()), 0, 0}).value();
        }
        world.step().value();
    }

    sinew::World world = sinew::World::create().value();
    int rollbacks = 0;

private:
    /// What has not arrived is guessed to be the same as the last that has.
    [[nodiscard]] int input_of(std::size_t player, std::uint64_t tick) const {
        const std::vector<int>& known = inputs_[player];
        if (known.empty()) return 0;
        return tick < known.size() ? known[tick] : known.back();
    }

    sinew::SnapshotRing ring_{latency + 1};
    std::array<sinew::BodyId, 2> balls_;
    std::array<std::vector<int>, 2> inputs_;
};

} // namespace

int main() {
    std::array<Peer, 2> peers;
    int ticks_apart = 0;
    for (std::uint64_t tick = 0; tick < last_tick + latency; ++tick) {
        for (std::size_t me = 0; me < 2; ++me) {
            if (tick >= latency) peers[me].receive(1 - me, stick(1 - me, tick - latency));
            if (tick >= last_tick) continue;
            peers[me].receive(me, stick(me, tick));
            peers[me].advance();
        }
        if (peers[0].world.hash() != peers[1].world.hash()) ++ticks_apart;
    }
    std::printf("The peers differed on %d ticks, rolled back %d and %d times, and %s.\n", ticks_apart,
                peers[0].rollbacks, peers[1].rollbacks,
                peers[0].world.hash() == peers[1].world.hash() ? "now agree" : "still differ");
}
