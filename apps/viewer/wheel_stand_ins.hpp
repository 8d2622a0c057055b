#pragma once

#include <sinew/scene.hpp>

#include <functional>
#include <map>
#include <string>
#include <utility>

// The page knows only bodies and nodes, so a wheel that no mesh shows is stored as a kinematic cylinder.

namespace sinew::viewer {

struct WheelStandIn {
    std::string name;
    BodyDesc body;
};

class WheelStandIns {
public:
    /// By handles that no body has. A chassis that `has_meshes` gets none.
    std::map<BodyId, WheelStandIn> find(const World& world, const std::function<bool(BodyId)>& has_meshes);

private:
    std::map<std::pair<float, float>, Shape> shapes_; ///< By radius and width.
};

} // namespace sinew::viewer
