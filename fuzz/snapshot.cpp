// Reads a snapshot, and runs and takes apart the world that it gives.

#include "saved_worlds.hpp"

namespace sinew::fuzz {
namespace {

const std::vector<std::byte>& sample_file() {
    static const std::vector<std::byte> file = [] {
        World world = new_world();
        add_samples(world);
        return world.snapshot().value().to_bytes().value();
    }();
    return file;
}

void try_snapshot(std::span<const std::byte> file) {
    const Result<Snapshot> snapshot = Snapshot::from_bytes(file);
    if (!snapshot) return;
    World world = new_world();
    const std::uint64_t empty = world.hash();
    if (!world.restore(*snapshot)) {
        if (world.hash() != empty) report("a refused snapshot changed the world");
        return;
    }
    for (int tick = 0; tick < 3; ++tick) std::ignore = world.step(1.0 / 60);
    world.cast_ray_all({{0, 9, 0}, {0, -1, 0}}).value();
    check_round_trip(world);
    for (const CharacterId character : world.characters()) world.destroy_character(character).value();
    for (const BodyId body : world.bodies()) world.destroy_body(body).value();
    std::ignore = world.set_environment(Environment::Moon);
    std::ignore = world.step(1.0 / 60);
}

} // namespace

std::vector<std::string> seeds() {
    return {without_header(sample_file()), of_another_backend(without_header(sample_file()))};
}

} // namespace sinew::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sinew::fuzz;
    const std::span bytes = std::as_bytes(std::span(data, size));
    for (const auto& file : files_from(bytes, sample_file())) try_snapshot(file);
    return 0;
}
