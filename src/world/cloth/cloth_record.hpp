#pragma once

#include "encoding/tagged.hpp"

#include <sinew/cloth.hpp>

#include <memory>

// What a world keeps of a cloth: a shared model that never changes, and its motion as plain data.

namespace sinew {

struct ClothModel;
struct LoadedWorld;

/// Hashes know a model by its description's hash, and files hold that description once.
struct SharedCloth {
    SharedCloth() = default;
    /// For a file's description. It stays empty if that is unusable.
    explicit SharedCloth(const ClothDesc& desc);
    explicit SharedCloth(std::shared_ptr<const ClothModel> made);

    std::shared_ptr<const ClothModel> model{};
    std::uint64_t hash = 0;
};

template <>
struct Record<SharedCloth> {
    static constexpr std::string_view name = "SharedCloth";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) { visit(1, "hash", &SharedCloth::hash); }
};

template <>
struct Encoding<SharedCloth> {
    static void write(TaggedWriter& writer, const SharedCloth& cloth);
    static void read(TaggedReader& reader, SharedCloth& cloth);
};

/// A body that a cloth touches. cloth_loads.cpp explains the rest.
struct ClothTouch {
    BodyId body{};
    glm::vec3 support{0}; ///< N with which the cloth has been holding it.
    glm::vec3 lag{0};     ///< m by which the cloth has moved it, and it has yet to follow.
    bool lent = false;    ///< It has been given those two in advance, for the coming tick.
};

template <>
struct Record<ClothTouch> {
    static constexpr std::string_view name = "ClothTouch";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "body", &ClothTouch::body);
        visit(2, "support", &ClothTouch::support);
        visit(3, "lag", &ClothTouch::lag);
        visit(4, "lent", &ClothTouch::lent);
    }
};

/// A particle is a welded vertex. A joint's matrix is four columns, from the described vertices to the world.
struct ClothRecord {
    SharedCloth shared{};
    /// Positions count from here, since in a substep they move by less than a float resolves far from the origin.
    glm::vec3 center{0};
    std::vector<glm::vec3> positions{};
    std::vector<glm::vec3> previous{}; ///< One tick ago, or empty if the same.
    std::vector<glm::vec3> velocities{};
    glm::vec3 low{0}; ///< The box around the positions.
    glm::vec3 high{0};
    std::vector<glm::vec3> joints{};
    std::vector<glm::vec3> targets{};  ///< For the joints at the end of the coming tick, or empty.
    std::vector<ClothTouch> touches{}; ///< In order of index.
    float rest_time = 0;               ///< Seconds for which it has been nearly still.
    bool asleep = false;
    bool enabled = true;

    [[nodiscard]] const ClothModel& model() const { return *shared.model; }
};

template <>
struct Record<ClothRecord> {
    static constexpr std::string_view name = "Cloth";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "desc", &ClothRecord::shared);
        visit(2, "center", &ClothRecord::center);
        visit(3, "positions", &ClothRecord::positions);
        visit(4, "previous", &ClothRecord::previous);
        visit(5, "velocities", &ClothRecord::velocities);
        visit(6, "low", &ClothRecord::low);
        visit(7, "high", &ClothRecord::high);
        visit(8, "joints", &ClothRecord::joints);
        visit(9, "targets", &ClothRecord::targets);
        visit(10, "touches", &ClothRecord::touches);
        visit(11, "rest_time", &ClothRecord::rest_time);
        visit(12, "asleep", &ClothRecord::asleep);
        visit(13, "enabled", &ClothRecord::enabled);
    }
};

Result<> check_saved_cloth(LoadedWorld& world, std::uint32_t index);

} // namespace sinew
