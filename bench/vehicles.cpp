#include "bare_vehicles.hpp"
#include "measure.hpp"

#include <sinew/snapshot.hpp>

namespace sinew::bench {
namespace {

constexpr int car_count = 200;
const Scene car_park{.shapes = {}, .bodies = {}};

/// The fitted car, 200 times, 10 m apart and all in the same turn. `bare` gets the same ones.
World traffic(const std::string& backend, int threads, const std::function<BareCars&()>& bare = {}) {
    World world = build_world_on(backend, car_park, threads);
    BodyDesc chassis{.shape = Box{{1.8F, 0.6F, 4.2F}}, .mass = 1400};
    const VehicleInput input{.throttle = 0.4F, .steer = 0.3F};
    for (int car = 0; car < car_count; ++car) {
        const int row = car / 20;
        chassis.position = {10 * (car % 20) - 100, 0.65F, 10 * row - 50};
        const BodyId body = must(world.create_body(chassis));
        const VehicleDesc desc = must(world.fit_vehicle(body));
        must(world.set_vehicle_input(must(world.create_vehicle(body, desc)), input));
        if (bare) bare().add(chassis, desc, input);
    }
    return world;
}

Measurement cars_beside_jolt(const std::string& backend, int threads, bool quick) {
    // Jolt can be used only once a world has set it up.
    const World first = build_world(car_park, 1);
    BareJolt jolt(car_count + 1, threads);
    jolt.add(car_park);
    BareCars cars(jolt);
    World world = traffic(backend, threads, [&]() -> BareCars& { return cars; });
    const auto ours = [&] { must(world.step()); };
    const auto theirs = [&] { jolt.step(); };
    interleave(90, ours, theirs);
    Measurement result = interleave(quick ? 60 : 400, ours, theirs);
    if (cars.slowest_speed() < 1 || must(world.vehicle_state(world.vehicles().back())).speed < 1)
        give_up({.operation = "the cars", .message = "some do not drive"});
    result.threads = threads;
    return result;
}

std::vector<Measurement> cars_on(const std::string& backend, bool quick) {
    return {cars_beside_jolt(backend, 1, quick), cars_beside_jolt(backend, 2, quick)};
}

/// Each round saves, runs a tick, goes back, and runs that tick again.
std::vector<Measurement> cars_rolling_back(bool quick) {
    constexpr int warm_up = 90;
    World world = traffic("jolt", 1);
    SnapshotRing ring(8);
    std::vector<double> ours;
    std::vector<double> ticks;
    for (int round = -warm_up; round < (quick ? 60 : 400); ++round) {
        const std::uint64_t tick = world.tick_count();
        const double save = milliseconds([&] { must(ring.save(world)); });
        const double stepping = milliseconds([&] { must(world.step()); });
        const double restore = milliseconds([&] { must(ring.restore(world, tick)); });
        must(world.step());
        if (round < 0) continue;
        ours.push_back(save + restore);
        ticks.push_back(stepping);
    }
    return {summarise(ours, ticks)};
}

} // namespace

const bool vehicle_rows =
    add_benchmarks({{"cars_vs_jolt", 1.1, [](bool quick) { return cars_on("jolt", quick); }},
                    {"substep_cars_vs_jolt", 1.1, [](bool quick) { return cars_on("substep", quick); }},
                    {"cars_rollback_vs_step", 0.25, cars_rolling_back}});

} // namespace sinew::bench
