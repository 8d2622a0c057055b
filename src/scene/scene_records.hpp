// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "records.hpp"

#include <sinew/scene.hpp>

// What hashing and files know of the parts of a SceneDesc.

namespace sinew {

template <>
struct Record<SceneBodyDesc> {
    static constexpr std::string_view name = "SceneBodyDesc";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "node", &SceneBodyDesc::node);
        visit(2, "body", &SceneBodyDesc::body);
    }
};

template <>
struct Record<SceneJointDesc> {
    static constexpr std::string_view name = "SceneJointDesc";
    static constexpr std::uint32_t always_hashed = 8;
    static void fields(auto&& visit) {
        visit(1, "type", &SceneJointDesc::type);
        visit(2, "a", &SceneJointDesc::a);
        visit(3, "b", &SceneJointDesc::b);
        visit(4, "frames", &SceneJointDesc::frames);
        visit(5, "controls", &SceneJointDesc::controls);
        visit(6, "break_force", &SceneJointDesc::break_force);
        visit(7, "break_torque", &SceneJointDesc::break_torque);
        visit(8, "collide", &SceneJointDesc::collide);
    }
};

template <>
struct Record<SceneForceDesc> {
    static constexpr std::string_view name = "SceneForceDesc";
    static constexpr std::uint32_t always_hashed = 2;
    static void fields(auto&& visit) {
        visit(1, "node", &SceneForceDesc::node);
        visit(2, "force", &SceneForceDesc::force);
    }
};

} // namespace sinew
