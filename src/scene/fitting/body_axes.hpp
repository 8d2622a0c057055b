#pragma once

#include "body_plan.hpp"

// Which way a figure stands and faces, from its limbs and names, as files do not keep to one convention.

namespace sinew::fitting {

/// Sets up and forward, and says which pairs of limbs are legs.
void find_body_axes(BodyPlan& plan, const SkinnedFigure& figure);

/// The unit vector along `vector`, or `otherwise` if it is too short to have a direction.
glm::vec3 direction_or(glm::vec3 vector, glm::vec3 otherwise);

/// What is left of the vector at right angles to a unit axis.
glm::vec3 across(glm::vec3 vector, glm::vec3 axis);

} // namespace sinew::fitting
