#include "cloth_capture.hpp"

namespace sinew::viewer {
namespace {

/// m. Coarser than for bodies, as there are many more vertices.
constexpr float vertex_step = 5e-4F;

Bytes describe_mesh(const World& world, const Scene* scene, const NodeCapture& nodes, ClothId cloth) {
    std::uint64_t reference = 0;
    for (NodeIndex node = 0; scene != nullptr && reference == 0 && node < scene->nodes().size(); ++node) {
        if (scene->cloth_of(node) == cloth) reference = nodes.reference(node);
    }
    const ClothDesc desc = world.cloth_desc(cloth).value();
    Bytes out;
    out.count(reference);
    for (const std::vector<std::uint32_t>* indices : {&desc.triangles, &desc.segments}) {
        out.count(indices->size());
        for (const std::uint32_t index : *indices) out.count(index);
    }
    return out;
}

} // namespace

void ClothCapture::capture(std::uint32_t frame, const World& world, const Scene* scene, const NodeCapture& nodes) {
    roster_.capture(frame, world.cloths(), [&](ClothId cloth, Record& record) {
        if (record.mesh == Bytes()) record.mesh = describe_mesh(world, scene, nodes, cloth);
        const ClothState state = world.cloth_state(cloth).value();
        const std::vector<glm::vec3> positions = world.cloth_positions(cloth).value();
        std::vector<float> numbers;
        for (const glm::vec3 position : positions) numbers.insert(numbers.end(), {position.x, position.y, position.z});
        // After a rollback, the same handle may come to name another cloth.
        const bool fits = record.width == 0 || record.width == numbers.size();
        Bytes out;
        if (!state.enabled || !fits) return out;
        record.width = numbers.size();
        record.positions.set(frame, numbers, std::vector(numbers.size(), vertex_step));
        out.count(state.asleep);
        return out;
    });
}

void ClothCapture::write(Bytes& out) const {
    out.count(roster_.entries().size());
    for (const auto& cloth : roster_.entries()) {
        out.append(cloth.mesh);
        cloth.description.write(out);
        cloth.positions.write(out);
    }
}

} // namespace sinew::viewer
