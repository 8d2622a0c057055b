#pragma once

#include "body_record.hpp"

#include <sinew/settings.hpp>

// Writes a description's mass, locks, damping and flags into a Jolt body.

namespace sinew::jolt {

/// The one path by which a description reaches a Jolt body, whether new or changed. It leaves out the shape, layer,
/// motion type and motion quality, which the system must hear of.
void set_up_body(BodyRecord& record, const BodyDesc& desc, const MassProperties& mass, const PhysicsSettings& physics);

void set_velocity(const BodyRecord& record, Velocity velocity);

} // namespace sinew::jolt
