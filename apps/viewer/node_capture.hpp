#pragma once

#include "body_capture.hpp"

#include <sinew/scene.hpp>

#include <map>
#include <optional>
#include <utility>
#include <vector>

// What the replay page stores of a scene's instances and their nodes.

namespace sinew::viewer {

/// The page numbers nodes in its own way, as after a rollback the scene may give a node's index to another asset.
class NodeCapture {
public:
    /// Call it first in each frame. `scene` is null for a world that stands alone.
    void find_instances(const Scene* scene);
    /// The page's number for it plus one, or 0 if it is in no instance now.
    [[nodiscard]] std::uint32_t reference(NodeIndex node) const { return node < now_.size() ? now_[node] : 0; }
    /// The node must be in an instance now.
    [[nodiscard]] AssetIndex asset_of(NodeIndex node) const { return nodes_[now_[node] - 1].asset; }
    /// Whether an instance of it has been captured.
    [[nodiscard]] bool has_seen(AssetIndex asset) const;

    /// Call it after the bodies are captured. It gives them their nodes and names.
    void capture(std::uint32_t frame, const Scene& scene, BodyCapture& bodies);
    void write(Bytes& out) const;

private:
    /// A node is tracked in the frame of the nearest body at or above it, where most nodes never move.
    struct Record {
        AssetIndex asset = 0;
        History anchor{};
        Track transform{};
        Track morph_weights{};
    };

    std::vector<Record> nodes_;
    std::vector<std::uint32_t> now_; ///< reference(), by the scene's index.
    /// The page's number for an instance's first node. One that takes over another's nodes is the same to the page.
    std::map<std::pair<AssetIndex, NodeIndex>, std::uint32_t> first_nodes_;
    List instances_;
};

} // namespace sinew::viewer
