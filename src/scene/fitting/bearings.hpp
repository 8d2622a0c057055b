#pragma once

#include "body_plan.hpp"

namespace sinew::fitting {

/// Sets up and forward, and says which pairs of limbs are legs.
void find_bearings(BodyPlan& plan, const Figure& figure);

/// The unit vector along `vector`, or `otherwise` if it is too short to have a direction.
glm::vec3 direction_or(glm::vec3 vector, glm::vec3 otherwise);

/// What is left of the vector at right angles to a unit axis.
glm::vec3 across(glm::vec3 vector, glm::vec3 axis);

} // namespace sinew::fitting
