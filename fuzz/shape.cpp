// Reads a cooked shape, and lets bodies and rays meet it.

#include "saved_worlds.hpp"

namespace sinew::fuzz {
namespace {

const std::vector<std::byte>& sample_shape() {
    static const std::vector<std::byte> file = [] {
        const Shape field = HeightField{.columns = 4,
                                        .rows = 4,
                                        .heights = {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1},
                                        .materials = {Material{}, Material{.restitution = 1}},
                                        .cell_materials = {0, 1, 0, 1, 0, 1, 0, 1, 0}};
        const Shape both = Compound{{{.shape = field}, {.shape = field, .scale = {-1, 1, 1}}}};
        return both.to_bytes().value();
    }();
    return file;
}

void try_shape(std::span<const std::byte> file) {
    const Result<Shape> shape = Shape::from_bytes(file);
    if (!shape) return;
    if (!Shape::from_bytes(shape->to_bytes().value())) report("a shape that was read cannot be saved and read again");
    World world = new_world();
    if (!world.create_body({.shape = *shape, .motion = MotionType::Static})) return;
    world.create_body({.shape = Box{{6, 1, 6}}, .position = {0, 0.8F, 1}}).value();
    for (int tick = 0; tick < 2; ++tick) std::ignore = world.step();
    world.cast_ray_all({{1, 9, 1}, {0, -1, 0}}).value();
}

} // namespace

std::vector<std::string> seeds() {
    return {without_header(sample_shape())};
}

} // namespace sinew::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sinew::fuzz;
    for (const auto& file : files_from(std::as_bytes(std::span(data, size)), sample_shape())) try_shape(file);
    return 0;
}
