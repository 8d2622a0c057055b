#pragma once

#include <sinew/world.hpp>

#include <random>

namespace sinew::test {

/// Arguments for random calls, all from one seed.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    std::uint64_t bits() { return random_(); }
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    bool coin() { return below(2) == 0; }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(below(1000)) / 1000; }
    glm::vec3 vector(float most) { return {between(-most, most), between(-most, most), between(-most, most)}; }
    /// Where the bodies are.
    glm::vec3 place() { return {between(-2, 2), between(0.2F, 2), between(-2, 2)}; }
    Pose pose() { return {place(), glm::normalize(glm::quat(1, vector(1)))}; }
    Layer layer() { return static_cast<Layer>(below(8)); }

    /// A null handle if there is none.
    template <class Id>
    Id pick(const std::vector<Id>& all) {
        return all.empty() ? Id() : all[below(static_cast<int>(all.size()))];
    }
    /// Any but the first, which is the floor.
    BodyId body(const World& world) {
        std::vector<BodyId> all = world.bodies();
        all.erase(all.begin());
        return pick(all);
    }
    BodyOrWorld body_or_world(const World& world) { return below(4) == 0 ? BodyOrWorld(the_world) : body(world); }

    MaterialRef material() {
        if (coin()) return {};
        return Material{.name = std::to_string(below(9)),
                        .restitution = between(0, 0.5F),
                        .static_friction = between(0.4F, 1),
                        .dynamic_friction = between(0, 0.4F)};
    }

    Shape shape() {
        const std::vector<glm::vec3> corners{{0, 0, 0}, {0.8F, 0, 0}, {0, 0.8F, 0}, {0, 0, 0.8F}};
        switch (below(9)) {
        case 0:
            return Sphere{between(0.2F, 0.5F)};
        case 1:
            return Capsule{};
        case 2:
            return Shape(Cylinder{}).scaled({1, 1, between(0.6F, 1.5F)});
        case 3:
            return ConvexHull{corners};
        case 4:
            return TriangleMesh{corners, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}};
        case 5:
            return Compound{{{.shape = Box{glm::vec3(0.4F)}, .material = material()}, {Sphere{0.25F}, vector(0.4F)}}};
        default:
            return Box{vector(0.3F) + 0.7F};
        }
    }

private:
    std::mt19937_64 random_;
};

} // namespace sinew::test
