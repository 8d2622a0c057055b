#pragma once

#include "cloth/cloth_model.hpp"
#include "cloth_record.hpp"
#include "forces/force_laws.hpp"
#include "obstacles.hpp"

// One cloth's tick. It is gathered from the world, solved on any thread, and then handed back. Positions count from the
// cloth's centre.

namespace sinew {

struct WorldCore;

namespace cloth {

/// A body near the cloth. It goes the way that it went in the tick, and is moved off that by what the cloth does to it.
struct Neighbour {
    std::uint32_t body = 0;
    const Shape* shape = nullptr;
    const MaterialRef* material = nullptr;
    Pose from{};
    Pose to{};
    glm::vec3 center_of_mass{0}; ///< In its own frame, like the next three.
    glm::vec3 surface_velocity{0};
    glm::vec3 surface_spin{0};
    glm::vec3 one_way{0};
    float travel = 0;       ///< m that any point of it near the cloth may have moved.
    float mass = 0;         ///< 0 unless it is dynamic and can be moved.
    float inverse_mass = 0; ///< Also 0 while it sleeps.
    glm::mat3 inverse_inertia{0};
    bool yields = false; ///< It is dynamic and awake.
    bool sleeps = false; ///< It is dynamic and asleep.
    bool is_static = false;
    bool touched_before = false;
    ClothTouch before{};

    // What the cloth has done to it so far.
    glm::vec3 shift{0};
    glm::vec3 velocity{0};
    glm::vec3 turn{0};
    glm::vec3 spin{0};
    glm::vec3 impulse{0};
    glm::vec3 angular_impulse{0};
    bool touches = false;
    glm::vec3 point{0};
};

struct Piece {
    Obstacle obstacle;
    std::uint32_t neighbour;
    std::size_t contacts_end = 0;
};

/// A particle that may meet a piece in this tick. It is all in the body's frame.
struct Candidate {
    std::uint32_t particle = 0;
    glm::vec3 last{0};  ///< Where the last substep left it.
    glm::vec3 probe{0}; ///< For which the facet was found.
    Facet facet{};
    float clearance = 0; ///< m from the probe within which a mesh has no triangle.
    float static_friction = 0;
    float dynamic_friction = 0;
    float squared_strain = 0; ///< Of how far its constraints have moved it in this substep, in spacings.
    bool solid = true;
};

/// A force generator as it acts on cloth in this tick.
struct Field {
    std::variant<DirectionalField, ConstantForce, PointGravity, Drag, Wind, Buoyancy, Explosion, Vortex> generator;
    ForceContext context;
    LayerMask layers;
    std::optional<Volume> volume;
    std::size_t first_obstacle = 0; ///< The volume's, in Fields::obstacles.
};

struct Fields {
    std::vector<Field> list;
    std::vector<Obstacle> obstacles;
};

struct Job {
    std::uint32_t index = 0;
    ClothRecord* record = nullptr;
    float dt = 0;
    int substeps = 1;
    float travel = 0;       ///< m that a particle may move in the tick.
    bool disturbed = false; ///< Something keeps it awake.

    std::vector<std::array<glm::vec3, 2>> anchor_paths; ///< From and to, by anchor.
    std::vector<Neighbour> neighbours;                  ///< In order of body.
    std::vector<Piece> pieces;
    std::vector<Candidate> candidates; ///< By piece.

    /// By particle: the surface of the moving body that it is nearest to in this substep. Empty unless it may be caught
    /// between such a body and a static one.
    std::vector<Facet> presses;

    // By particle, with a spare one at the end. The last lane is 0, but for `sails`.
    std::vector<Quad> positions;
    std::vector<Quad> predicted;
    std::vector<Quad> velocities;
    std::vector<Quad> accelerations;
    std::vector<Quad> keeps; ///< The share of its velocity that damping leaves after a substep, in each lane.
    std::vector<Quad> sails; ///< s, for which the air takes s (s . v - s.w) from the velocity in a substep.
    std::vector<Quad> areas; ///< Its share of the triangles' area, along their normal.

    [[nodiscard]] const ClothModel& model() const { return record->model(); }
    [[nodiscard]] float substep() const { return dt / static_cast<float>(substeps); }
};

// cloth_surroundings.cpp

[[nodiscard]] Bounds bounds_of(const ClothRecord& record);
/// The bodies that it could collide with, within `reach` m of its bounds and a margin for their own motion.
Result<> find_bodies(const WorldCore& core, const ClothRecord& record, float reach, std::vector<std::uint32_t>& bodies);
/// m around its bounds in which a cloth looks for bodies in any case.
[[nodiscard]] float search_margin(const ClothRecord& record);
/// Fills in all that the job needs of the world. `bodies` is scratch.
Result<> gather(const WorldCore& core, Job& job, LeafIndices& indices, std::vector<std::uint32_t>& bodies);

// cloth_forces.cpp

void gather_fields(const WorldCore& core, double dt, LeafIndices& indices, Fields& fields);
[[nodiscard]] bool acts_on(const ForceDesc& force, const ClothRecord& record);
/// Sets the job's accelerations, keeps and sails.
void apply_fields(Job& job, const Fields& fields, glm::vec3 gravity);

// cloth_contacts.cpp

void find_candidates(Job& job);
/// For the substep that ends at that share of the tick.
void solve_contacts(Job& job, float fraction);

// cloth_solver.cpp

void measure_areas(Job& job);
/// Writes the record's positions, velocities and bounds. Returns how far its particles have moved, which is not
/// finite if the motion has overflowed and been undone.
float solve(Job& job, const Fields& fields, glm::vec3 gravity, float max_speed);

// cloth_loads.cpp

/// Pushes the bodies, and brings the record's touches and their events up to date.
void hand_back(WorldCore& core, Job& job);
/// Lets go of all that it touches.
void release_touches(WorldCore& core, std::uint32_t cloth, EndReason reason);

} // namespace cloth
} // namespace sinew
