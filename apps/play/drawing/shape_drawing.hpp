#pragma once

#include "model_drawing.hpp"

#include <map>

namespace sinew::play {

/// Draws what has no mesh of its own: bodies by their shapes, wheels, cloth and water.
class ShapeDrawing {
public:
    /// With no model, it draws all of them.
    void draw(const Scene& scene, const ModelDrawing* model, Picture& picture);
    /// Adds the body's outline to the overlay.
    void outline(const World& world, BodyId body, Picture& picture);

private:
    struct Entry {
        Shape shape{}; ///< Keeps its key from being used again.
        GpuMesh mesh{};
        std::vector<Instance> solid{};
        std::vector<Instance> clear{};
    };

    void add(const Shape& shape, const Pose& pose, glm::vec4 color, glm::vec3 scale = glm::vec3(1));
    void add_wheels(const World& world, VehicleId vehicle);
    void add_water(const World& world);

    std::map<const Geometry*, Entry> entries_;
    Shape outlined_;
    DebugLists outline_;
};

} // namespace sinew::play
