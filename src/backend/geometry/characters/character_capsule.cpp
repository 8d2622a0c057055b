#include "character_capsule.hpp"

#include "characters/character_model.hpp"
#include "collision/contact_rules.hpp"

#include <algorithm>

namespace sinew::geometry {
namespace {

using JPH::Vec3;
using Moment = Surroundings::Moment;

/// m by which a vertical sweep is thinner than the character, so that it does not catch on the walls that it touches.
constexpr float sweep_clearance = 0.0005F;

/// Jolt's virtual character has room for this many contacts.
constexpr std::size_t most_contacts = 256;
/// m by which a way may lead into a surface and count as open. It is a little less than Jolt's slide ignores.
constexpr float ignored_overlap = 0.95e-4F;

} // namespace

CharacterCapsule::CharacterCapsule(const CollisionWorld& world, const backend::Character& character,
                                   Surroundings& around, SensedPlace& sensed, float dt, JPH::TempAllocator& scratch)
    : world_(world), character_(character), around_(around), sensed_(sensed), dt_(dt), scratch_(scratch),
      least_flatness_(JPH::Cos(character.max_slope)), feet_(world.colliders[character.body].body->GetPosition()),
      core_(character.height / 2 - character.radius, character.radius - character_skin) {}

CharacterSlider& CharacterCapsule::slider() {
    if (!slider_) slider_.emplace(world_, character_, core_.shape, around_, dt_, scratch_);
    return *slider_;
}

JPH::RMat44 CharacterCapsule::transform() const {
    // In two steps, as Jolt rounds it.
    const JPH::RVec3 center = feet_ + up().times(character_.height / 2 - character_skin) + up().times(character_skin);
    return JPH::RMat44::sRotationTranslation(up().tilt(), center);
}

void CharacterCapsule::sense(JPH::Vec3Arg walk) {
    struct Gather final : JPH::CollideShapeCollector {
        Gather(JPH::RVec3Arg from, std::vector<CharacterContact>& list) : base(from), contacts(list) {}
        void AddHit(const JPH::CollideShapeResult& hit) override {
            contacts.push_back({base + hit.mContactPointOn2, -hit.mPenetrationAxis.NormalizedOr(Vec3::sZero()),
                                -hit.mPenetrationDepth - character_skin, hit.mBodyID2, hit.mSubShapeID2});
            if (contacts.size() > most_contacts) ForceEarlyOut();
        }
        JPH::RVec3 base;
        std::vector<CharacterContact>& contacts;
    } gather(feet_, sensed_.contacts);
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = character_skin + lookahead_in(world_);
    const JPH::RMat44 at = transform();
    const float travel = walk.Length() * dt_;
    sensed_walk_ = walk;

    JPH::AABox box = core_.shape.GetWorldSpaceBounds(at, Vec3::sOne());
    box.ExpandBy(Vec3::sReplicate(settings.mMaxSeparationDistance));
    if (around_.finds_same(box, travel, sensed_.bodies) && sensed_.lasts && sensed_.feet == feet_ &&
        sensed_.up == character_.up && sensed_.radius == character_.radius && sensed_.height == character_.height) {
        return;
    }
    sensed_.lasts = false;
    sensed_.feet = feet_;
    sensed_.up = character_.up;
    sensed_.radius = character_.radius;
    sensed_.height = character_.height;
    sensed_.contacts.clear();
    around_.collide(core_.shape, at, travel, settings, feet_, gather);
    if (sensed_.contacts.size() > most_contacts) {
        sensed_.contacts.clear();
        for (const auto& contact : slider().sense(feet_, walk)) {
            sensed_.contacts.push_back(
                {contact.mPosition, contact.mContactNormal, contact.mDistance, contact.mBodyB, contact.mSubShapeIDB});
        }
        return;
    }
    std::ranges::sort(sensed_.contacts, {}, [](const CharacterContact& contact) {
        return std::pair(contact.body.GetIndexAndSequenceNumber(), contact.part.GetValue());
    });
    // What it meets of a one-way body depends on how it moves.
    sensed_.lasts = std::ranges::all_of(sensed_.bodies, [&](const SeenBody& seen) {
        const Collider& collider = world_.colliders[seen.index];
        return collider.body->IsStatic() && !is_one_way(collider);
    });
}

bool CharacterCapsule::has_open_way(JPH::Vec3Arg velocity) {
    // Finding the contacts afresh would cost much of what this saves.
    if (!sensed_.lasts || sensed_.feet != feet_) return false;
    sense(velocity);
    if (!sensed_.lasts) return false;

    const Vec3 way = velocity * dt_;
    const float length = way.Length();
    // The cast looks a skin further than the way.
    const float stretch = 1 + character_skin / std::max(length, 1e-4F);
    JPH::StaticArray<JPH::BodyID, 8> clear;
    for (const CharacterContact& contact : sensed_.contacts) {
        const float rise = contact.normal.Dot(way);
        // An overlap counts twice, as the surface then also comes towards it.
        if (contact.distance + std::min(contact.distance, 0.0F) + rise <= -ignored_overlap) return false;
        if (!is_walkable(contact.normal) && contact.distance <= length) return false;
        // All of a convex body is behind the plane of its contact.
        const bool stays_apart = contact.distance + std::min(rise * stretch, 0.0F) > -character_skin / 2;
        const JPH::EShapeType type = around_.body(contact.body).GetShape()->GetType();
        if (stays_apart && (type == JPH::EShapeType::Convex || type == JPH::EShapeType::Plane) &&
            clear.size() < clear.capacity()) {
            clear.push_back(contact.body);
        }
    }

    struct AnyHit final : JPH::CastShapeCollector {
        void AddHit(const JPH::ShapeCastResult& /*hit*/) override { found = true; }
        bool found = false;
    } any;
    any.ResetEarlyOutFraction(stretch);
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    const JPH::RMat44 start = transform();
    around_.cast({&core_.shape, Vec3::sOne(), start, way}, settings, start.GetTranslation(), any,
                 {clear.data(), clear.size()});
    return !any.found;
}

bool CharacterCapsule::slide_at(Moment moment, JPH::Vec3Arg velocity) {
    around_.moment = moment;
    has_glided_ = has_open_way(velocity);
    feet_ = has_glided_ ? feet_ + velocity * dt_ : slider().slide(moment, feet_, velocity);
    around_.moment = Moment::End;
    return !has_glided_ && slider_->was_shoved();
}

void CharacterCapsule::slide(JPH::Vec3Arg velocity) {
    const JPH::RVec3 start = feet();
    if (!slide_at(Moment::Moving, velocity)) return;
    // Squeezed between two bodies, Jolt yields to either. The static one must win, or it would leave the level.
    const Vec3 way(feet() - start);
    place(start);
    slide_at(Moment::Statics, way / dt_);
}

JPH::Vec3 CharacterCapsule::past_statics(JPH::Vec3Arg velocity) {
    const JPH::RVec3 start = feet();
    slide_at(Moment::Statics, velocity);
    const Vec3 lost(start + velocity * dt_ - feet());
    place(start);
    return velocity - lost / dt_;
}

bool CharacterCapsule::is_wedged() {
    // Jolt judges by the length of its last slide's tick, so it must have had one if the character has.
    if (std::exchange(has_glided_, false)) (void)slider().slide(Moment::Statics, feet_, Vec3::sZero());
    slider().sense(feet_, sensed_walk_);
    return slider_->is_wedged();
}

bool CharacterCapsule::sweep(float rise) {
    struct Nearest final : JPH::CastShapeCollector {
        void AddHit(const JPH::ShapeCastResult& hit) override {
            const bool in_the_way =
                around->up().height(hit.mPenetrationAxis.NormalizedOr(Vec3::sZero())) * sign > 0.01F;
            if (hit.mFraction >= fraction || !in_the_way || !around->meets(hit.mBodyID2, hit.mSubShapeID2)) return;
            fraction = hit.mFraction;
        }
        const Surroundings* around = nullptr;
        float sign = 1;
        float fraction = 1;
    } nearest;
    nearest.around = &around_;
    nearest.sign = rise < 0 ? -1 : 1;
    const float length = std::abs(rise) + sweep_clearance;
    const JPH::RVec3 center = feet() + up().times(character_.height / 2);
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    const Embedded outer(character_.height / 2 - character_.radius, character_.radius - sweep_clearance);
    around_.cast({&outer.shape, Vec3::sOne(), JPH::RMat44::sRotationTranslation(up().tilt(), center),
                  up().times(nearest.sign * length)},
                 settings, center, nearest);
    place(feet() + up().times(nearest.sign * std::max(0.0F, nearest.fraction * length - sweep_clearance)));
    return nearest.fraction < 1;
}

} // namespace sinew::geometry
