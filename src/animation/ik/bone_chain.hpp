#pragma once

#include "nodes/turning.hpp"

#include <span>
#include <vector>

// Inverse kinematics on a line of bones. It only turns them, so they keep their lengths. All points and directions are
// in the space of the first bone's parent, where an uneven scale above the chain has no say.

namespace sinew {

/// Each bone is the parent of the next. It keeps its memory from one use to the next.
class BoneChain {
public:
    void clear() {
        locals_.clear();
        matrices_.assign(1, {});
    }
    void add(const Transform& local) {
        locals_.push_back(local);
        matrices_.push_back(matrices_.back() * Affine::of(local));
    }

    [[nodiscard]] std::size_t size() const { return locals_.size(); }
    [[nodiscard]] std::size_t end() const { return size() - 1; }
    [[nodiscard]] const Transform& local(std::size_t bone) const { return locals_[bone]; }
    /// These two are stale from a turn of that bone or one above it, until `refresh`.
    [[nodiscard]] const Affine& matrix(std::size_t bone) const { return matrices_[bone + 1]; }
    [[nodiscard]] glm::vec3 position(std::size_t bone) const { return matrix(bone).position(); }

    /// Turns a bone about its own origin, as the chain stood at the last refresh. Those below go with it.
    void turn(std::size_t bone, glm::quat rotation) {
        const glm::quat own = bone == 0 ? rotation : turn_inside(matrices_[bone], rotation);
        locals_[bone].rotation = glm::normalize(own * locals_[bone].rotation);
    }
    void refresh(std::size_t first = 0) {
        for (std::size_t bone = first; bone < size(); ++bone)
            matrices_[bone + 1] = matrices_[bone] * Affine::of(locals_[bone]);
    }

    std::vector<glm::vec3> links; ///< For a solver's own use.

private:
    std::vector<Transform> locals_;
    std::vector<Affine> matrices_; ///< The identity, and then each bone's.
};

struct Reach {
    glm::vec3 target{0};
    float weight = 1;
    glm::vec3 bend{0};               ///< Where the joints go if the chain is straight.
    std::optional<glm::vec3> pole{}; ///< The point to which they go.
};

/// Turns the first bone and `middle`, and returns how that has turned the end. The chain needs a refresh after it.
glm::quat solve_two_bones(BoneChain& chain, std::size_t middle, const Reach& reach);
/// Turns all but the end. The chain needs a refresh after it.
void solve_chain(BoneChain& chain, const Reach& reach);

struct Gaze {
    glm::vec3 target{0};
    float weight = 1;
    glm::vec3 axis{0, 0, 1}; ///< In the end's own space.
    float max_angle = 0;
    std::optional<glm::vec3> up{}; ///< Of unit length. If given, it turns about this and then nods.
};

/// Shares the turn evenly among all the bones.
void solve_aim(BoneChain& chain, const Gaze& gaze);

} // namespace sinew
