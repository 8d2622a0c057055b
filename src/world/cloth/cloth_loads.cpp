#include "cloth_runner.hpp"

#include "checks.hpp"
#include "world_core.hpp"

// What a cloth does to bodies. They have taken their step before it, so its impulse alone would reach them a tick late:
// a ball in a hammock would sink in each step and be thrown back after it, and a fast one would be through. So a body
// is also lent, for the next tick, the force that has been holding it and the velocity that makes up its lag. The next
// tick takes both back, so momentum is kept.

namespace sinew::cloth {
namespace {

glm::vec3 at_most(glm::vec3 vector, float length) {
    const float own = glm::length(vector);
    return own > length ? vector * (length / own) : vector;
}

/// A sleeper stays so for as long as the cloth lies still against it, or holds it as it did.
ClothTouch hold_sleeper(WorldCore& core, Job& job, const Neighbour& body) {
    const glm::vec3 held = body.before.support * job.dt;
    const float bearable = std::max(core.state.physics.sleep_speed * body.mass, glm::length(held) / 4);
    const bool lies_still = body.touches && job.record->rest_time > 0;
    if (!lies_still && glm::distance(body.impulse, held) > bearable) {
        core.wake(body.body);
        job.disturbed = true;
    }
    return {.body = core.body_id(body.body), .support = body.before.support};
}

ClothTouch push_body(WorldCore& core, const Job& job, const Neighbour& body) {
    ClothTouch touch{.body = core.body_id(body.body)};
    glm::vec3 impulse = body.impulse;
    if (body.before.lent) impulse -= body.before.support * job.dt + body.before.lag * (body.mass / job.dt);
    if (body.touches) {
        // A blow does not come again in the next tick, but weight does.
        touch.support =
            at_most(body.impulse / job.dt, (body.mass + job.model().mass) * glm::length(core.state.physics.gravity));
        touch.lag = body.shift;
        touch.lent = true;
        impulse += touch.lag * (body.mass / job.dt);
    }
    if (!is_within(impulse, largest_value) || !is_within(body.angular_impulse, largest_value) ||
        !is_within(touch.support, largest_value) || !is_within(touch.lag, largest_length)) {
        return {.body = touch.body};
    }
    if (impulse != glm::vec3(0) || body.angular_impulse != glm::vec3(0)) {
        core.command(
            body.body,
            backend::Push{.linear = impulse, .angular = body.angular_impulse, .is_impulse = true, .wakes = false});
    }
    if (touch.support != glm::vec3(0)) core.command(body.body, backend::Push{.linear = touch.support, .wakes = false});
    return touch;
}

void end_touch(WorldCore& core, std::uint32_t cloth, BodyId body, EndReason reason) {
    const bool exists = core.holds(core.state.bodies, body);
    if (!exists) reason = EndReason::Destroyed;
    if (exists && !core.state.bodies[body.index()].config.enabled) reason = EndReason::Disabled;
    emit(core, cloth, {.type = EventType::ClothContactEnd, .reason = reason, .a = body},
         exists ? body.index() : no_index);
}

} // namespace

void hand_back(WorldCore& core, Job& job) {
    ClothRecord& record = *job.record;
    for (const ClothTouch& touch : record.touches) {
        const auto body = std::ranges::lower_bound(job.neighbours, touch.body.index(), {}, &Neighbour::body);
        const bool is_near = body != job.neighbours.end() && core.body_id(body->body) == touch.body;
        if (!is_near || !body->touches)
            end_touch(core, job.index, touch.body, is_near ? EndReason::Separated : EndReason::Filtered);
    }
    record.touches.clear();
    for (const Neighbour& body : job.neighbours) {
        if (!body.touches && !body.touched_before) continue;
        const ClothTouch touch = body.yields   ? push_body(core, job, body)
                                 : body.sleeps ? hold_sleeper(core, job, body)
                                               : ClothTouch{.body = core.body_id(body.body)};
        if (!body.touches) continue;
        job.disturbed |= body.yields;
        record.touches.push_back(touch);
        if (body.touched_before) continue;
        emit(core, job.index, {.type = EventType::ClothContactBegin, .contact = {.point = record.center + body.point}},
             body.body);
    }
}

void release_touches(WorldCore& core, std::uint32_t cloth, EndReason reason) {
    std::vector<ClothTouch>& touches = core.state.cloths.edit(cloth).touches;
    for (const ClothTouch& touch : touches) {
        end_touch(core, cloth, touch.body, reason);
        if (core.holds(core.state.bodies, touch.body) &&
            core.state.bodies[touch.body.index()].config.motion == MotionType::Dynamic) {
            core.wake(touch.body.index());
        }
    }
    touches.clear();
}

} // namespace sinew::cloth
