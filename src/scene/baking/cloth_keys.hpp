#pragma once

#include <sinew/scene.hpp>

// The shapes that a node's cloth goes through, as keys for its mesh.

namespace sinew {

struct SceneCore;

class ClothKeys {
public:
    /// Each key becomes a morph target, and WebGL promises a viewer room for no more.
    static constexpr std::size_t most_keys = 256;

    /// `cloth` is a place in the asset's cloths.
    ClothKeys(NodeIndex node, std::size_t cloth) : node_(node), cloth_(cloth) {}

    void capture(const SceneCore& core, std::uint32_t instance, float time);
    [[nodiscard]] bool empty() const { return keys_.empty(); }
    [[nodiscard]] VertexTrackDesc track() const;
    /// Seconds between keys, if a long run has made that more than it was at first.
    [[nodiscard]] std::optional<float> thinned_to() const;

private:
    struct Key {
        float time;
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
    };
    static constexpr float first_interval = 1.0F / 30;

    void add(Key key);

    NodeIndex node_;
    std::size_t cloth_;
    float interval_ = first_interval;
    std::vector<Key> keys_; ///< The last is the latest capture, however soon that came.
};

} // namespace sinew
