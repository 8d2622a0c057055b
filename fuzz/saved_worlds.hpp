#pragma once

#include "encoding/hasher.hpp"
#include "fuzz.hpp"

#include <sinew/sinew.hpp>

#include <cstring>
#include <span>

// For the targets that read Sinew's own files. An input is given a header and a checksum, since no mutation would get
// past those.

namespace sinew::fuzz {

inline constexpr std::size_t header_size = 32;

inline std::string without_header(std::span<const std::byte> file) {
    return {reinterpret_cast<const char*>(file.data()) + header_size, file.size() - header_size};
}

/// `model` is any sound file of the kind.
inline std::vector<std::byte> with_header(std::span<const std::byte> model, std::span<const std::byte> data) {
    std::vector<std::byte> file(model.begin(), model.begin() + header_size);
    const std::array<std::uint64_t, 2> size_and_checksum{data.size(), hash_bytes(data)};
    std::memcpy(&file[header_size - sizeof size_and_checksum], size_and_checksum.data(), sizeof size_and_checksum);
    file.insert(file.end(), data.begin(), data.end());
    return file;
}

/// The files that an input may stand for: itself, itself with its checksum put right, and the data of each version.
inline std::vector<std::vector<std::byte>> files_from(std::span<const std::byte> input,
                                                      std::span<const std::byte> model) {
    constexpr std::size_t version_offset = 8;
    std::vector<std::vector<std::byte>> files{{input.begin(), input.end()}, with_header(model, input)};
    files.emplace_back(with_header(model, input))[version_offset] = std::byte{1};
    if (input.size() >= header_size) files.push_back(with_header(input, input.subspan(header_size)));
    return files;
}

/// The same input as another backend would have written it, so that only the portable part is used.
inline std::string of_another_backend(std::string input) {
    input.at(input.find("jolt ")) = 'b';
    return input;
}

inline World new_world() {
    World world = World::create({.backend = fuzzed_backend(), .require_backend = true, .threads = 1}).value();
    world.define_force("lift", [](const ForceInput& input) { return Wrench{{0, input.mass, 0}}; }).value();
    return world;
}

/// A little of everything, in contact.
inline void add_samples(World& world) {
    const MaterialRef felt = Material{.name = "Felt"};
    const std::vector<glm::vec3> corners{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const auto add = [&](const BodyDesc& desc) { return world.create_body(desc).value(); };
    add({.shape = Plane{.offset = -1}, .motion = MotionType::Static});
    world
        .create_cloth({.vertices = corners,
                       .triangles = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3},
                       .segments = {0, 1},
                       .pinned = {2},
                       .pressure = 5,
                       .max_distances = {1, 1, 1, infinity}})
        .value();
    add({.shape = HeightField{3, 2, {0, 0, 0, 0, 0, 0}, {4, 4}, {felt, Material{}}, {0, 1}},
         .motion = MotionType::Static,
         .position = {-1, 0, -1}});
    const BodyId box = add({.shape = Box{}, .position = {0, 0.5F, 0}, .continuous = true});
    const BodyId pair = add({.shape = Compound{{{.shape = Cylinder{}, .material = felt},
                                                {.shape = ConvexHull{corners}, .filter = CollisionFilter{{"a"}}}}},
                             .position = {2, 0, 0}});
    const BodyId mesh = add({.shape = TriangleMesh{corners, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}},
                             .position = {4, 0, 0},
                             .center_of_mass = glm::vec3(0.2F),
                             .inertia = Inertia{{9, 8, 7}}});
    const BodyId zone = add({.shape = Capsule{}, .motion = MotionType::Kinematic, .trigger = true});
    world
        .create_joint({.type = JointType::Hinge,
                       .a = box,
                       .b = pair,
                       .controls = {{.limit = Limit{-1, 1}, .motor = Motor::at_velocity(1, 5)}}})
        .value();
    world.create_force({Spring{.a = the_world, .b = mesh}}).value();
    world.create_force({.generator = Buoyancy{}, .volume = Volume{Sphere{3}}}).value();
    world.create_force({.generator = CustomForce{"lift", {1}}, .bodies = std::vector{box}}).value();
    world.set_environment(Environment::Windy).value();
    world.set_pair_ignored(pair, mesh, true).value();
    world.set_walk_velocity(world.create_character({.position = {1, 0, 2}}).value(), {0, 0, -1}).value();
    world.step().value();
    world.move_kinematic(zone, {{0, 0.1F, 0}}).value();
}

/// Whatever a world has accepted, it must be able to save and to read again.
inline void check_round_trip(World& world) {
    const auto again = Snapshot::from_bytes(world.snapshot().value().to_bytes().value());
    if (!again) report(again.error().message);
    const std::uint64_t hash = world.hash();
    if (const auto restored = world.restore(*again); !restored) report(restored.error().message);
    if (world.hash() != hash) report("a world differs from its own snapshot");
}

} // namespace sinew::fuzz
