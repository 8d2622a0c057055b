#pragma once

#include "bodies/body_table.hpp"
#include "joint_layout.hpp"

#include <unordered_map>

// The joints between steps, and which of them are awake.

namespace sinew::substep {

// How far a joint may give before its island takes more substeps.
/// Of the reach of the smaller body.
inline constexpr float allowed_stretch = 0.025F;
/// m, however large the bodies.
inline constexpr float widest_allowed_gap = 0.005F;
/// m that a body with no shape counts as reaching.
inline constexpr float least_joint_reach = 0.02F;
/// Rad, about a locked axis and past a limit.
inline constexpr float allowed_bend = 0.001F;
inline constexpr float allowed_overturn = 0.05F;

inline float joint_reach(const BodyRecord& body) {
    return std::max(body.reach, least_joint_reach);
}

/// All that a joint carries from step to step. It goes into snapshots as it is.
struct JointMemory {
    backend::JointState state{};
    /// 1/s^2: its load over the deflection that it may have. Islands choose their substeps by it.
    float strain = 0;
    float drift = 0; ///< m by which its springs and servos have moved since it last stirred its bodies.
    std::array<float, most_joint_rows> forces{}; ///< Of the rows of its layout.
};

struct JointRecord {
    backend::Joint joint{};
    const JointLayout* layout = nullptr; ///< Null where no joint has the index.
    std::uint64_t signature = 0;
    bool has_servo = false; ///< A motor with a stiffness.
    JointMemory memory{};
    // The lists of each body's enabled joints. A link is twice a joint's index, plus 1 for its end b.
    std::array<std::uint32_t, 2> next{none, none};
    std::array<std::uint32_t, 2> previous{none, none};
    // Within a tick.
    bool is_limb = false; ///< It has a servo, and joins two parts of a ragdoll.
    bool solved = false;
    bool overloaded = false;
    bool stirs = false;     ///< Its bodies are to start their wait for sleep again.
    bool drives_on = false; ///< A motor keeps it moving, however slowly.

    [[nodiscard]] std::uint32_t end(std::uint32_t side) const { return side == 0 ? joint.a : joint.b; }
};

class JointTable {
public:
    void set(BodyTable& bodies, std::uint32_t index, const backend::Joint& joint);
    void remove(BodyTable& bodies, std::uint32_t index);

    /// Calls visit(the body at the other end, which may be backend::no_body) for each enabled joint of the body.
    template <class Visit>
    void for_each_neighbour(const BodyRecord& body, const Visit& visit) const {
        for (std::uint32_t link = body.first_joint; link != none; link = records[link / 2].next[link % 2]) {
            visit(records[link / 2].end(1 - link % 2));
        }
    }

    /// In order of index, those that have a dynamic body that is awake.
    std::span<const std::uint32_t> awake_joints(BodyTable& bodies);
    [[nodiscard]] std::size_t layout_count() const { return layouts_.size(); }

    std::vector<JointRecord> records;

private:
    void link(BodyTable& bodies, std::uint32_t index);
    void unlink(BodyTable& bodies, std::uint32_t index);

    std::unordered_map<std::uint64_t, JointLayout> layouts_;
    std::vector<std::uint32_t> awake_;
};

} // namespace sinew::substep
