#pragma once

#include <sinew/error.hpp>
#include <sinew/handle.hpp>
#include <sinew/pose.hpp>

// The hooks by which a scene joins the world's tick, without the world knowing of scenes.

namespace sinew {

/// A layer above a world, such as a Scene, that has a share in each tick. It changes the world by ordinary calls, so a
/// recording replays without it.
class TickPartner {
public:
    virtual ~TickPartner() = default;

    /// Comes before the user's tick callback. `ticks_left` counts this tick and those after it in the update.
    virtual void before_tick(double dt, int ticks_left) = 0;
    /// Comes once the bodies have been read back, and before any listener hears of the tick.
    virtual void after_step(double dt) = 0;
    /// A call has changed, destroyed or teleported the body.
    virtual void body_edited(BodyId body, bool teleported) = 0;
    /// Under timed targets, before an update's ticks: its frame ends that many seconds after the last tick.
    virtual void frame_ends_in(double seconds) = 0;
    /// The offset has been taken from every position in the world.
    virtual void origin_shifted(glm::vec3 offset) = 0;
    /// The body's smoothing has begun or ended.
    virtual void drawing_changed(BodyId body) = 0;
    /// Fails for a joint whose motors it sets in every tick.
    [[nodiscard]] virtual Result<> check_motors_are_free(JointId joint) const = 0;
};

} // namespace sinew
