#pragma once

#include "triangles.hpp"

#include <sinew/shape.hpp>

#include <glm/mat3x3.hpp>

// Volume and area integrals of shapes, from which mass.hpp gets mass, centre of mass and inertia.

namespace sinew {

/// The integrals of 1, x and x x^T over some matter. Unlike inertia, they add up and follow any linear map.
struct Moments {
    double amount = 0;
    glm::dvec3 first{0};
    glm::dmat3 second{0};

    void add(const Moments& other, double weight = 1);
    [[nodiscard]] Moments transformed(const glm::dmat3& linear, glm::dvec3 offset) const;
};

Moments solid_moments(const Box& box);
Moments solid_moments(const Sphere& sphere);
Moments solid_moments(const Capsule& capsule);
Moments solid_moments(const Cylinder& cylinder);
/// Of what a closed surface encloses, whichever way it faces.
Moments solid_moments(const Triangles& closed);
/// Of the surface itself, by area.
Moments shell_moments(const Triangles& triangles);

/// The mean of n n' over the area, for the unit normal n.
glm::dmat3 facing_of(const Triangles& triangles);
/// Exact for a flat surface and for a uniform scale; otherwise every triangle is taken to grow alike.
Moments transformed_shell(const Moments& shell, const glm::dmat3& facing, const glm::dmat3& linear, glm::dvec3 offset);

} // namespace sinew
