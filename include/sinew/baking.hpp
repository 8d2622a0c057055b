#pragma once

#include <sinew/scene.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

// A run as an ordinary clip, which add_clips or pack_glb can take; docs/baking.md has the whole story.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types baking
struct BakedClip {
    ClipDesc clip{};                     ///< For the nodes of the instance's description.
    std::vector<std::string> warnings{}; ///< What a clip cannot show.
};
// END generated

/// Gathers what the nodes of one instance do, and keeps only the keys that interpolation cannot stand in for. It holds
/// on to no scene. Use it on one thread at a time. A moved-from baker may only be assigned to or destroyed.
class ClipBaker {
public:
    /// Captures the clip's first moment. The clip shows the nodes as seen from `origin`, which is in the world, and by
    /// default the instance's placement as it is now.
    static Result<ClipBaker> create(const Scene& scene, InstanceId instance = first_instance,
                                    std::optional<Pose> origin = {});

    ClipBaker(ClipBaker&& other) noexcept;
    ClipBaker& operator=(ClipBaker&& other) noexcept;
    ~ClipBaker();

    /// Call it after each step or update of the same scene, which it only reads. It adds nothing if no time has passed,
    /// and is ErrorCode::InvalidState if a restore has turned time back.
    Result<> capture(const Scene& scene);
    /// All that has been captured so far.
    [[nodiscard]] BakedClip clip(std::string name) const;

private:
    struct State;
    explicit ClipBaker(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace sinew
