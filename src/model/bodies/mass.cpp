#include "mass.hpp"

#include "maths.hpp"
#include "shapes/shape_data.hpp"

#include <glm/matrix.hpp>

namespace sinew {
namespace {

/// By volume and density if the shape has a volume, or else by area.
Moments mass_distribution(const BodyDesc& body) {
    if (const ShapeData* shape = ShapeData::of(body.shape)) {
        Moments matter = shape->filled;
        matter.add(shape->hollow, body.material->density);
        if (matter.amount > 0) return matter;
        if (shape->shell.amount > 0) return shape->shell;
    }
    return solid_moments(Sphere{0.5F});
}

/// The cyclic Jacobi eigenvalue method: rotates in one plane after another until the tensor is diagonal. It converges
/// quadratically, so the cap of 16 sweeps is only a guard.
Inertia principal_axes(glm::dmat3 tensor) {
    const double negligible = 1e-9 * (tensor[0][0] + tensor[1][1] + tensor[2][2]);
    glm::dmat3 axes(1);
    bool turned = false;
    for (int sweep = 0; sweep < 16; ++sweep) {
        bool diagonal = true;
        for (const auto& [p, q] : {std::pair{0, 1}, {0, 2}, {1, 2}}) {
            if (std::abs(tensor[p][q]) <= negligible) continue;
            // cot 2a, for the angle a that zeroes this element. t is tan a, the smaller root of t^2 + 2 t cot 2a = 1.
            const double cotangent = (tensor[q][q] - tensor[p][p]) / (2 * tensor[p][q]);
            const double t = (cotangent < 0 ? -1 : 1) / (std::abs(cotangent) + std::sqrt(cotangent * cotangent + 1));
            glm::dmat3 turn(1);
            turn[p][p] = turn[q][q] = 1 / std::sqrt(t * t + 1);
            turn[q][p] = t * turn[p][p];
            turn[p][q] = -turn[q][p];
            tensor = glm::transpose(turn) * tensor * turn;
            axes *= turn;
            diagonal = false;
            turned = true;
        }
        if (diagonal) break;
    }
    // A needle has next to no inertia about its length, and its inverse must stay finite.
    const glm::dvec3 moments = glm::max(glm::dvec3(tensor[0][0], tensor[1][1], tensor[2][2]), negligible);
    return {glm::clamp(moments, 1e-30, 1e30), turned ? to_quaternion(axes) : no_rotation};
}

} // namespace

MassProperties resolve_mass(const BodyDesc& body) {
    const Moments matter = mass_distribution(body);
    const double natural_mass = body.shape.volume() > 0 ? glm::clamp(matter.amount, 1e-30, 1e30) : 1;
    const glm::dvec3 centroid = matter.first / matter.amount;

    MassProperties result;
    result.mass = body.mass.value_or(static_cast<float>(natural_mass));
    result.center_of_mass = body.center_of_mass.value_or(centroid);
    if (body.inertia) {
        result.inertia = {body.inertia->moments, normalized(body.inertia->orientation)};
        return result;
    }
    // A moved centre of mass takes the spread of the matter with it, as in other engines.
    const glm::dmat3 covariance = matter.second / matter.amount - glm::outerProduct(centroid, centroid);
    const double mass = result.mass == infinity ? natural_mass : result.mass;
    // I = m (trace(C) 1 - C), for the covariance C.
    result.inertia =
        principal_axes((glm::dmat3(covariance[0][0] + covariance[1][1] + covariance[2][2]) - covariance) * mass);
    return result;
}

bool can_be_pushed(const MassProperties& mass, AxisLocks locks) {
    const bool moves = mass.mass != infinity && !(locks.move_x && locks.move_y && locks.move_z);
    const bool turns = mass.inertia.moments != glm::vec3(infinity) && !(locks.turn_x && locks.turn_y && locks.turn_z);
    return moves || turns;
}

} // namespace sinew
