#pragma once

#include "encoding/record.hpp"

#include <sinew/backend.hpp>

// What hashing and files know of the structs of the backend's interface that a world keeps or records.

namespace sinew {

template <>
struct Record<backend::BodyPair> {
    static constexpr std::string_view name = "BodyPair";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "a", &backend::BodyPair::a);
        visit(2, "b", &backend::BodyPair::b);
    }
};

template <>
struct Record<backend::JointState> {
    static constexpr std::string_view name = "JointState";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "load", &backend::JointState::load);
        visit(2, "twist", &backend::JointState::twist);
    }
};

template <>
struct Record<backend::CharacterMotion> {
    static constexpr std::string_view name = "CharacterMotion";
    static constexpr std::uint32_t always_hashed = 5;
    static void fields(auto&& visit) {
        visit(1, "facing", &backend::CharacterMotion::facing);
        visit(2, "free_velocity", &backend::CharacterMotion::free_velocity);
        visit(3, "ground", &backend::CharacterMotion::ground);
        visit(4, "ground_normal", &backend::CharacterMotion::ground_normal);
        visit(5, "ground_velocity", &backend::CharacterMotion::ground_velocity);
        visit(6, "coasting", &backend::CharacterMotion::coasting);
    }
};

template <>
struct Record<backend::Push> {
    static constexpr std::string_view name = "BodyPush";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "linear", &backend::Push::linear);
        visit(2, "angular", &backend::Push::angular);
        visit(3, "point", &backend::Push::point);
        visit(4, "is_impulse", &backend::Push::is_impulse);
        visit(5, "wakes", &backend::Push::wakes);
    }
};

} // namespace sinew
