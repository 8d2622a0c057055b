#pragma once

#include "shapes/shape_data.hpp"

#include <sinew/event.hpp>

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

// From Jolt's name for a part of a shape back to the surface that has its material and filter, and to the user's
// numbers for it.

namespace sinew::geometry {

/// Which of the shape's surfaces a contact or hit is on.
std::uint32_t surface_at(const ShapeData* shape, const JPH::Shape& native, const JPH::SubShapeID& id);

/// A place on a shape, as hits and contacts name it.
struct Piece {
    std::optional<std::uint32_t> child{};
    std::optional<std::uint32_t> triangle{};
};

Piece piece_at(const ShapeData* shape, const JPH::Shape& native, const JPH::SubShapeID& id);

/// The contact, with the pieces that touch. `in_order` tells whether the first is on the contact's body a.
Contact with_pieces(const Piece& first, const Piece& second, bool in_order, Contact contact);

} // namespace sinew::geometry
