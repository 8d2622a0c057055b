#pragma once

#include "joints/joint_model.hpp"
#include "lanes/wide_maths.hpp"

// The model's measure_control, for one joint in each lane.

namespace sinew::substep {

struct WideMeasure {
    Wide value;
    Wide3 gradient; ///< In a's frame.
};

/// `position` is that of b's frame in a's.
WideMeasure measure_move(JointAxis axis, const Wide3& position);
/// `rotation` is that of b's frame in a's, with w not negative. A twist is given the whole turns that bring it nearest
/// to `near`.
WideMeasure measure_turn(JointAxis axis, const WideQuad& rotation, int twist_axis, Wide near);

} // namespace sinew::substep
