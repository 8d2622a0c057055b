#pragma once

#include <sinew/body.hpp>

// Mass, centre of mass and principal inertia. Sinew computes them itself, so that they are alike on every backend.

namespace sinew {

/// What the description gives, and the rest worked out from its shape and materials. With no shape to go by, the
/// body counts as a ball 1 m across. The description must have passed check_body.
MassProperties resolve_mass(const BodyDesc& body);

/// Whether a dynamic body with these properties can be moved by anything at all.
bool can_be_pushed(const MassProperties& mass, AxisLocks locks);

} // namespace sinew
