#include "compound_builder.hpp"

#include "convert.hpp"
#include "failure.hpp"

#include <Jolt/Physics/Collision/Shape/DecoratedShape.h>

#include <algorithm>
#include <bit>
#include <map>

namespace sinew::geometry {
namespace {

using Child = JPH::CompoundShapeSettings::SubShapeSettings;
using Children = JPH::CompoundShapeSettings::SubShapes;

constexpr std::uint64_t most_ids = std::uint64_t{1} << JPH::SubShapeID::MaxBits;

auto too_many_triangles() {
    return bad_argument("its meshes and height fields have too many triangles for one shape, counting each part's "
                        "anew; up to 16 million fit, so share them among several bodies");
}

JPH::uint id_bits(const Child& child) {
    return child.mShapePtr->GetSubShapeIDBitsRecursive();
}

bool fit_side_by_side(const Children& children) {
    JPH::uint widest = 0;
    for (const Child& child : children) widest = std::max(widest, id_bits(child));
    return widest + static_cast<JPH::uint>(std::bit_width(children.size() - 1)) <= JPH::SubShapeID::MaxBits;
}

Child make_child(const ShapeRef& shape, const Pose& pose, std::size_t number) {
    Child child;
    child.mShapePtr = shape;
    child.mPosition = to_jolt(pose.position);
    child.mRotation = to_jolt(pose.rotation);
    child.mUserData = static_cast<JPH::uint32>(number);
    return child;
}

Result<ShapeRef> side_by_side(Children children) {
    if (!fit_side_by_side(children)) return too_many_triangles();
    JPH::StaticCompoundShapeSettings settings;
    settings.mSubShapes = std::move(children);
    return create(settings);
}

Result<Child> grouped(Children children) {
    if (children.size() == 1) return children[0];
    SINEW_LET(group, side_by_side(std::move(children)));
    return make_child(group, {}, 0);
}

} // namespace

Result<> CompoundBuilder::add(const ShapeRef& part, const Pose& pose) {
    parts_.push_back(make_child(part, pose, parts_.size()));
    ids_ += std::uint64_t{1} << id_bits(parts_.back());
    if (ids_ > most_ids) return too_many_triangles();
    return {};
}

Result<ShapeRef> CompoundBuilder::build() {
    if (fit_side_by_side(parts_)) return side_by_side(std::move(parts_));
    // One group for each width keeps the trees that overlap few, and wastes under one bit.
    std::map<JPH::uint, Children> by_width;
    for (const Child& part : parts_) by_width[id_bits(part)].push_back(part);
    Children groups;
    for (auto& [width, alike] : by_width) {
        SINEW_LET(group, grouped(std::move(alike)));
        groups.push_back(group);
    }
    // As in Huffman's code, pairing the two narrowest leaves the most bits to the widest.
    while (!fit_side_by_side(groups)) {
        std::ranges::stable_sort(groups, std::greater(), id_bits);
        SINEW_LET(pair, grouped(Children(groups.end() - 2, groups.end())));
        groups.pop_back();
        groups.back() = pair;
    }
    return side_by_side(std::move(groups));
}

Result<> check_triangle_count(const ShapeData& shape) {
    std::uint64_t ids = 0;
    for (const ShapePart& part : shape.parts) {
        // A mesh's ids count eight to a word of its tree, where a triangle takes over a word.
        if (std::holds_alternative<TriangleMesh>(part.leaf->geometry)) ids += 8 * part.leaf->triangles.corners.size();
        if (const auto* field = std::get_if<HeightField>(&part.leaf->geometry)) ids += field->heights.size();
    }
    if (ids > most_ids) return too_many_triangles();
    return {};
}

std::uint32_t part_at(const JPH::Shape& native, JPH::SubShapeID id) {
    const JPH::Shape* shape = &native;
    while (shape->GetType() == JPH::EShapeType::Decorated) {
        shape = static_cast<const JPH::DecoratedShape*>(shape)->GetInnerShape();
    }
    // A part is never a compound itself, so each compound on the way is a group.
    std::uint32_t part = 0;
    while (shape->GetType() == JPH::EShapeType::Compound) {
        const auto* compound = static_cast<const JPH::CompoundShape*>(shape);
        JPH::SubShapeID rest;
        const JPH::CompoundShape::SubShape& child = compound->GetSubShape(compound->GetSubShapeIndexFromID(id, rest));
        id = rest;
        part = child.mUserData;
        shape = child.mShape;
    }
    return part;
}

} // namespace sinew::geometry
