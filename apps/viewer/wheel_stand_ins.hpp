#pragma once

#include <sinew/scene.hpp>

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
    /// By handles that no body has. `modelled` is the scene whose first instance the page has the meshes of, or null.
    std::map<BodyId, WheelStandIn> find(const World& world, const Scene* modelled);

private:
    std::map<std::pair<float, float>, Shape> shapes_; ///< By radius and width.
};

} // namespace sinew::viewer
