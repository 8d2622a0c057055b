// Reads a recording and replays it, which also makes its calls with whatever arguments they have.

#include "saved_worlds.hpp"

namespace sinew::fuzz {
namespace {

void make_calls(World& world) {
    const std::vector<BodyId> bodies = world.bodies();
    const CharacterId walker = world.characters().at(0);
    world.create_body({.shape = Sphere{}, .position = {0, 1.5F, 0}, .mass = 3}).value();
    world.set_pose(bodies[4], {{4, 0.1F, 0}}).value();
    world.set_shape(bodies[2], Box{{1, 1, 2}}).value();
    world.set_linear_velocity(bodies[2], {1, 0, 0}).value();
    world.add_impulse_at(bodies[3], {0, 9, 0}, {2, 0, 0}).value();
    world.put_to_sleep(bodies[4]).value();
    world.create_joint({.type = JointType::Distance, .a = bodies[4], .b = the_world, .break_force = 9}).value();
    world.set_joint_spring(world.joints().at(0), JointSpring{0, 10, 1}).value();
    world.create_force({Explosion{}}).value();
    world.set_force_strength(world.forces().at(0), 2).value();
    world.set_layers_collide(Layer::Debris, Layer::Dynamic, false).value();
    world.set_physics_settings({.velocity_iterations = 4}).value();
    world.set_crouching(walker, true).value();
    world.launch(walker, {0, 2, 0}).value();
    world.destroy_body(bodies[0]).value();
}

const std::vector<std::byte>& sample_file() {
    static const std::vector<std::byte> file = [] {
        World world = new_world();
        world.start_recording().value();
        add_samples(world);
        const Snapshot earlier = world.snapshot().value();
        make_calls(world);
        world.step().value();
        world.restore(earlier).value();
        world.step(0.02).value();
        return world.stop_recording().value().to_bytes().value();
    }();
    return file;
}

void try_recording(std::span<const std::byte> file) {
    const Result<Recording> recording = Recording::from_bytes(file);
    if (recording)
        std::ignore = replay(*recording, {.backend = fuzzed_backend(), .require_backend = true, .threads = 1});
}

} // namespace

std::vector<std::string> seeds() {
    return {without_header(sample_file())};
}

} // namespace sinew::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sinew::fuzz;
    const std::span bytes = std::as_bytes(std::span(data, size));
    for (const auto& file : files_from(bytes, sample_file())) try_recording(file);
    return 0;
}
