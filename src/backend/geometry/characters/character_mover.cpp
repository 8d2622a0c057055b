#include "character_mover.hpp"

#include "character_footing.hpp"
#include "character_impacts.hpp"
#include "character_skid.hpp"
#include "character_wedges.hpp"
#include "characters/character_model.hpp"
#include "materials/material_combining.hpp"
#include "maths.hpp"

#include <algorithm>
#include <optional>

namespace sinew::geometry {
namespace {

using JPH::RVec3;
using JPH::Vec3;

/// m of gap or overlap that a standing character leaves as it is, so that it can come to a full rest.
constexpr float resting_gap = 0.001F;
/// m towards a riser. A shorter stride would not bring a raised character over its edge.
constexpr float least_stride = 0.002F;
/// The solver cannot hold up a body under a weight that is more times its own.
constexpr float max_mass_ratio = 10;

/// Only this part of a running surface's velocity has an effect.
Vec3 along_surface(JPH::Vec3Arg velocity, JPH::Vec3Arg normal) {
    return velocity - normal * velocity.Dot(normal);
}

/// One character's tick. On the ground it walks as if that stood still, and is then carried along with it.
class Move {
public:
    Move(const CollisionWorld& world, backend::Character& character, const Roster& roster, float dt,
         JPH::TempAllocator& scratch, CharacterNotes& notes)
        : world_(world), character_(character), motion_(character.motion), notes_(notes),
          around_(world, character, roster, dt, notes), up_(around_.up()),
          capsule_(world, character, around_, notes.sensed, dt, scratch), impacts_(capsule_, character.mass, dt),
          dt_(dt), start_(capsule_.feet()), walk_(to_jolt(character.walk_velocity)), pace_(walk_),
          gravity_(to_jolt(character.acceleration == glm::vec3(0) ? character.gravity
                                                                  : character.gravity + character.acceleration)),
          was_grounded_(motion_.ground == GroundState::Grounded) {}

    void run(std::vector<backend::FoundContact>& contacts, CharacterEffects& effects) {
        const Vec3 ahead = motion_.coasting ? walk_ + to_jolt(motion_.free_velocity - motion_.ground_velocity) : walk_;
        look(ahead);
        if (notes_.spoilt) return;
        if (come_out_of_wedge(capsule_)) look(ahead);
        if (was_grounded_) stick_to_floor(to_jolt(motion_.ground_velocity).Length() * dt_);
        if (!was_grounded_ || !footing_.holds())
            motion_.free_velocity = to_glm(impacts_.before_flying(to_jolt(motion_.free_velocity), walk_));
        if (footing_.holds() && up_.height(gravity_) <= 0 && (was_grounded_ || !is_leaving())) {
            walk();
        } else {
            fly();
        }
        report_contacts(contacts);
        effects.pushed.clear();
        push_bodies(effects);
        if (slip_ != Vec3::sZero()) motion_.free_velocity = to_glm(carry_ + slip_);
        weigh_on_ground(effects);
        note_ground();
        if (carry_ != Vec3::sZero()) carry_ = capsule_.past_statics(carry_);
        effects.velocity = body_velocity();
    }

private:
    /// Finds the contacts and the footing where it stands now.
    void look(JPH::Vec3Arg ahead = Vec3::sZero()) {
        capsule_.sense(ahead);
        footing_ = find_footing(capsule_, character_.step_height);
    }

    [[nodiscard]] const JPH::Body& own_body() const { return *world_.colliders[character_.body].body; }

    /// How many times the character is as heavy as a dynamic body.
    [[nodiscard]] float mass_ratio(const JPH::Body& body) const {
        return character_.mass * body.GetMotionProperties()->GetInverseMass();
    }

    /// The mean over this tick, which follows the arc of a turning ground instead of its tangent.
    [[nodiscard]] Vec3 ground_velocity() const {
        const JPH::Body& ground = *footing_.body;
        // A pebble that rolls under its feet does not take it along.
        if (ground.IsDynamic() && mass_ratio(ground) > max_mass_ratio)
            return up_.with_height(to_jolt(motion_.ground_velocity), up_.height(ground.GetLinearVelocity()));
        const Vec3 velocity =
            ground.GetLinearVelocity() + swing(ground.GetAngularVelocity(), ground.GetCenterOfMassPosition());
        const Collider& collider = world_.colliders.of(ground);
        if (!collider.has_traits) return velocity;
        const Vec3 running = collider.surface_velocity_at(ground.GetPosition()) +
                             swing(collider.surface_angular_velocity(), ground.GetPosition());
        return velocity + along_surface(running, footing_.normal);
    }

    /// The mean velocity of the feet over a tick of turning about that pivot.
    [[nodiscard]] Vec3 swing(JPH::Vec3Arg angular_velocity, JPH::RVec3Arg pivot) const {
        const Vec3 lever(capsule_.feet() - pivot);
        const glm::quat turn = from_rotation_vector(to_glm(angular_velocity * dt_));
        // The turned lever less the lever, worked out without subtracting the two.
        const Vec3 axis(turn.x, turn.y, turn.z);
        return 2 * (turn.w * axis.Cross(lever) + axis.Cross(axis.Cross(lever))) / dt_;
    }

    /// rad/s about its up.
    [[nodiscard]] float ground_turn_rate() const {
        const Collider& ground = world_.colliders.of(*footing_.body);
        const float rate = up_.height(ground.body->GetAngularVelocity());
        if (!ground.has_traits) return rate;
        return rate + ground.surface_angular_velocity().Dot(footing_.normal) * up_.height(footing_.normal);
    }

    /// A character that has just been placed has no velocity, and stands on its ground however that moves.
    [[nodiscard]] bool is_leaving() const {
        return motion_.free_velocity != glm::vec3(0) &&
               up_.height(to_jolt(motion_.free_velocity)) > up_.height(ground_velocity()) + 1e-3F;
    }

    /// Goes down to a floor within the snap distance, or within `least_reach`, if that floor would hold it.
    void stick_to_floor(float least_reach) {
        if (up_.height(gravity_) > 0 || (footing_.holds() && footing_.gap <= resting_gap)) return;
        const RVec3 before = capsule_.feet();
        if (!capsule_.sweep(-std::max(character_.snap_distance, least_reach + 0.01F))) return capsule_.place(before);
        look();
        if (footing_.holds()) return;
        capsule_.place(before);
        look();
    }

    /// Whether a character that stands still must move all the same: it overlaps something, or something moves beside
    /// it.
    [[nodiscard]] bool is_disturbed() const {
        bool disturbed = false;
        capsule_.for_each_contact(infinity, [&](const CharacterContact& contact, const JPH::Body& body) {
            disturbed |= contact.distance < -resting_gap ||
                         (&body != footing_.body && !body.IsStatic() && body.GetPointVelocity(contact.point) != carry_);
        });
        return disturbed;
    }

    /// On the ground: slides along it, and then climbs a step or snaps back down.
    void walk() {
        const Footing from = footing_;
        // Following the tremble of a resting body would keep both awake.
        const bool trembles = from.body->IsDynamic() && world_.config.physics.allow_sleep &&
                              ground_velocity().Length() < world_.config.physics.sleep_speed / 10;
        if (!trembles) {
            carry_ = ground_velocity();
            motion_.facing = wrapped_facing(motion_.facing + ground_turn_rate() * dt_);
        }
        around_.ride(*from.body, carry_);
        skid();
        intent_ = pace_ + carry_;
        motion_.free_velocity = to_glm(carry_);
        if (pace_ == Vec3::sZero() && slip_ == Vec3::sZero() && !is_disturbed()) return;
        impacts_.before_walking(own_body().GetLinearVelocity(), pace_, *from.body, carry_);

        // Uphill it keeps its level speed.
        const float climb = std::max(0.0F, -from.normal.Dot(pace_) / up_.height(from.normal));
        const RVec3 before = capsule_.feet();
        capsule_.slide(pace_ + up_.times(climb));
        look();
        if (!step_up(before, from)) stick_to_floor(climb * dt_);
        if (slip_ != Vec3::sZero()) stop_slip_at_obstacles(Vec3(capsule_.feet() - before) / dt_);
    }

    /// Adds to the pace what it slips over its ground, with the momentum that it has and the forces on it.
    void skid() {
        const Vec3 pull = up_.level(to_jolt(character_.acceleration));
        if (!motion_.coasting && pull == Vec3::sZero()) return;
        const Collider& ground = world_.colliders.of(*footing_.body);
        const Material& below = ground.material_of(ground.surface(footing_.part));
        const Material& own = *world_.colliders[character_.body].material;
        const auto grip = [&](float Material::* friction) {
            return combine(own.*friction, own.friction_combine, below.*friction, below.friction_combine) *
                   -up_.height(gravity_);
        };
        if (!motion_.coasting && pull.Length() <= grip(&Material::static_friction)) return;
        const Vec3 slip = motion_.coasting ? up_.level(to_jolt(motion_.free_velocity) - carry_) : Vec3::sZero();
        const Skid tick = skid_for_a_tick(slip, pull * dt_, grip(&Material::dynamic_friction) * dt_);
        pace_ += within_speed_limit(tick.mean);
        slip_ = within_speed_limit(tick.end);
        motion_.coasting = slip_ != Vec3::sZero();
        if (motion_.coasting) flight_ = carry_ + slip_;
    }

    /// Takes from the slip what leads into all that held it up. A dynamic body takes its share when it is pushed.
    void stop_slip_at_obstacles(JPH::Vec3Arg moved) {
        capsule_.for_each_contact(pressing_gap, [&](const CharacterContact& contact, const JPH::Body& body) {
            if (body.IsDynamic() || capsule_.is_walkable(contact.normal)) return;
            const Vec3 out = up_.level(contact.normal).NormalizedOr(Vec3::sZero());
            if (moved.Dot(out) > 0.99F * pace_.Dot(out)) slip_ -= out * std::min(0.0F, slip_.Dot(out));
        });
    }

    [[nodiscard]] Vec3 within_speed_limit(JPH::Vec3Arg velocity) const {
        return velocity * std::min(1.0F, world_.config.physics.max_linear_speed / std::max(velocity.Length(), 1e-9F));
    }

    /// This tick's walk, lengthened towards each riser that it is against. Empty if there is none.
    [[nodiscard]] std::optional<Vec3> stride_over_risers() const {
        std::optional<Vec3> stride;
        capsule_.for_each_contact(character_skin, [&](const CharacterContact& contact, const JPH::Body& /*body*/) {
            const Vec3 inwards = -up_.level(contact.normal).NormalizedOr(Vec3::sZero());
            if (capsule_.is_walkable(contact.normal) || pace_.Dot(inwards) <= 0) return;
            const Vec3 so_far = stride.value_or(pace_ * dt_);
            stride = so_far + inwards * std::max(0.0F, least_stride - so_far.Dot(inwards));
        });
        return stride;
    }

    /// If the walk from `before` was held up, tries it again a step higher, and keeps that if it gets further.
    bool step_up(RVec3 before, const Footing& from) {
        const RVec3 held_up = capsule_.feet();
        const auto share_walked = [&] { return Vec3(capsule_.feet() - before).Dot(pace_) / (pace_.LengthSq() * dt_); };
        const std::optional<Vec3> stride = stride_over_risers();
        if (character_.step_height == 0 || !stride) return false;
        const float share_to_beat = share_walked() + 0.002F;
        if (!(share_to_beat < 1)) return false;

        const float highest = character_.step_height + step_slack;
        capsule_.place(before);
        capsule_.sweep(highest);
        capsule_.slide(*stride / dt_);
        const float risen = std::max(0.0F, up_.height(Vec3(capsule_.feet() - before)));
        if (share_walked() > share_to_beat && capsule_.sweep(-risen - 0.01F)) {
            look();
            if (footing_.holds() && up_.height(Vec3(footing_.point - from.point)) <= highest) return true;
        }
        capsule_.place(held_up);
        look();
        return false;
    }

    /// In the air, or on a slope too steep to stand on.
    void fly() {
        Vec3 gain = gravity_ * dt_;
        Vec3 velocity = to_jolt(motion_.free_velocity);
        if (character_.acceleration != glm::vec3(0)) {
            gain = within_speed_limit(velocity + gain) - velocity;
            // What forces give it sideways is momentum, which a landing does not end.
            motion_.coasting |= up_.level(gain).LengthSq() > 1e-6F * gain.LengthSq();
        }
        // Walking against a steep slope would slow the slide.
        const Vec3 downhill =
            footing_.state == GroundState::Sliding ? up_.level(footing_.normal).Normalized() : Vec3::sZero();
        const Vec3 steering = walk_ - downhill * std::min(0.0F, walk_.Dot(downhill));
        // The mean velocity of the tick gives the exact parabola at any rate.
        capsule_.slide(steering + velocity + gain / 2);
        velocity = within_speed_limit(velocity + gain);
        intent_ = walk_ + velocity;
        look();
        velocity = impacts_.after_flying(velocity, walk_);
        motion_.free_velocity = to_glm(velocity);
        flight_ = velocity;
        if (footing_.body != nullptr && (up_.height(gravity_) > 0 || is_leaving())) footing_ = {};
        if (footing_.holds()) {
            motion_.free_velocity = to_glm(ground_velocity());
            if (motion_.coasting) motion_.free_velocity += to_glm(up_.level(velocity - ground_velocity()));
            return;
        }
        capsule_.for_each_contact(pressing_gap, [&](const CharacterContact& contact, const JPH::Body& body) {
            const Vec3 surface = around_.shoves(body) ? body.GetPointVelocity(contact.point) : Vec3::sZero();
            // A dynamic body has given it all the speed that it will, by its impact.
            const Vec3 limit = body.IsDynamic() && surface.Dot(contact.normal) > 0 ? Vec3::sZero() : surface;
            velocity -= contact.normal * std::min(0.0F, (velocity - limit).Dot(contact.normal));
        });
        motion_.free_velocity = to_glm(velocity);
    }

    /// The impulse is that of a perfectly inelastic impact: the speed of approach over the two inverse masses.
    void report_contacts(std::vector<backend::FoundContact>& contacts) const {
        const float margin = std::max(world_.config.physics.contact_margin, pressing_gap);
        capsule_.for_each_contact(margin, [&](const CharacterContact& contact, const JPH::Body& body) {
            const Collider& other = world_.colliders.of(body);
            Vec3 relative = impacts_.closing_velocity(body, contact.point, intent_);
            if (other.has_traits) relative += along_surface(other.surface_velocity_at(contact.point), contact.normal);
            const float approach = std::max(0.0F, relative.Dot(contact.normal));
            const float inverse_mass = 1 / character_.mass + inverse_mass_at(body, contact.point, contact.normal);
            const std::uint32_t surface = other.surface(contact.part);
            const bool comes_first = character_.body < index_of(body);
            const float sign = comes_first ? 1 : -1;
            contacts.push_back({make_pair(character_.body, index_of(body)), backend::ContactKind::Lasting,
                                comes_first ? 0 : surface, comes_first ? surface : 0,
                                with_pieces({}, other.piece(contact.part), comes_first,
                                            {.point = to_glm(contact.point),
                                             .normal = to_glm(contact.normal * -sign),
                                             .depth = -contact.distance,
                                             .relative_velocity = to_glm(relative * sign),
                                             .impulse = approach / inverse_mass})});
        });
    }

    /// The velocity of a point on a dynamic body, once the forces on it so far have acted for this tick.
    [[nodiscard]] Vec3 forced_velocity(const JPH::Body& body, JPH::RVec3Arg point) const {
        const JPH::MotionProperties& motion = *body.GetMotionProperties();
        const Vec3 linear = motion.LockTranslation(body.GetAccumulatedForce()) * motion.GetInverseMass();
        const Vec3 angular =
            motion.MultiplyWorldSpaceInverseInertiaByVector(body.GetRotation(), body.GetAccumulatedTorque());
        return body.GetPointVelocity(point) +
               (linear + angular.Cross(Vec3(point - body.GetCenterOfMassPosition()))) * dt_;
    }

    /// The impulse that brings a body, and the row that it abuts, up to the character's speed; at least `enough` if it
    /// takes more. Only a walk is kept up by its strength: a throw has just its momentum to share.
    [[nodiscard]] float wanted_impulse(const Surroundings::Abutment& at, JPH::Vec3Arg direction, float enough) const {
        const auto to_reach = [&](float speed, const Surroundings::Abutment& pushed, float own_inverse_mass) {
            const float approach = speed - forced_velocity(*pushed.body, pushed.point).Dot(direction);
            const float inverse_mass = inverse_mass_at(*pushed.body, pushed.point, direction);
            return inverse_mass > 0 ? approach / (inverse_mass + own_inverse_mass) : 0;
        };
        const float thrown =
            flight_ == Vec3::sZero() ? 0 : to_reach((walk_ + flight_).Dot(direction), at, 1 / character_.mass);
        if (walk_.Dot(direction) <= 0) return thrown;
        const float speed = (walk_ + carry_).Dot(direction);
        float walked = to_reach(speed, at, 0);
        if (walked < enough) {
            walked = 0;
            for (const Surroundings::Abutment& pushed : around_.row_from(at, direction))
                walked +=
                    pushed.body == at.body ? to_reach(speed, pushed, 0) : std::max(0.0F, to_reach(speed, pushed, 0));
        }
        return std::max(thrown, walked);
    }

    /// Brings what it presses on up to its own speed, as far as its strength goes. The push is a force, since a body
    /// that an impulse has set moving would get dynamic friction.
    void push_bodies(CharacterEffects& effects) {
        float impulse_left = character_.strength * dt_;
        capsule_.for_each_contact(pressing_gap, [&](const CharacterContact& contact, JPH::Body& body) {
            if (!body.IsDynamic() || (footing_.holds() && &body == footing_.body)) return;
            const Vec3 inwards = -contact.normal;
            const Vec3 direction = (up_.height(inwards) < 0 ? up_.level(inwards) : inwards).NormalizedOr(Vec3::sZero());
            if ((intent_ - carry_).Dot(direction) <= 0 || impulse_left <= 0) return;
            const float impulse =
                std::min(wanted_impulse({&body, contact.point}, direction, impulse_left), impulse_left);
            if (impulse <= 0) return;
            impulse_left -= impulse;
            if (slip_ != Vec3::sZero()) {
                const Vec3 along = up_.level(direction).NormalizedOr(Vec3::sZero());
                slip_ -= along * std::clamp(slip_.Dot(along), 0.0F, impulse / character_.mass);
            }
            body.AddForce(direction * (impulse / dt_), contact.point);
            effects.pushed.push_back({.body = index_of(body), .wakes = true});
        });
    }

    /// A weight that stays where it is lets the ground sleep.
    void weigh_on_ground(CharacterEffects& effects) {
        if (!footing_.holds() || !footing_.body->IsDynamic()) return;
        JPH::Body& ground = *footing_.body;
        const bool wakes = !was_grounded_ || pace_ != Vec3::sZero();
        if (!wakes && !ground.IsActive()) return;
        effects.pushed.push_back({.body = index_of(ground), .wakes = wakes});
        const float acceleration = up_.height(ground_velocity() - to_jolt(motion_.ground_velocity)) / dt_;
        const bool falls_freely = was_grounded_ && acceleration < 0.9F * up_.height(gravity_);
        if (falls_freely) return;
        const float mass = character_.mass / std::max(1.0F, mass_ratio(ground) / max_mass_ratio);
        ground.AddForce(up_.times(mass * up_.height(gravity_)), footing_.point);
    }

    /// Leaves what the next tick and the world need to know of the ground.
    void note_ground() {
        motion_.ground = footing_.state;
        motion_.ground_normal = to_glm(footing_.normal);
        motion_.ground_velocity = footing_.body == nullptr ? glm::vec3(0) : to_glm(ground_velocity());
        if (footing_.body == nullptr) return;
        character_.ground_body = index_of(*footing_.body);
        character_.ground_surface = world_.colliders.of(*footing_.body).surface(footing_.part);
    }

    /// What takes its kinematic body to the new place in one step, unless the body has that velocity.
    [[nodiscard]] std::optional<backend::SetVelocity> body_velocity() const {
        const JPH::Body& body = own_body();
        const glm::quat wanted = facing_rotation(motion_.facing, character_.up);
        const float turn = up_.height(to_jolt(rotation_vector(wanted * glm::conjugate(to_glm(body.GetRotation())))));
        // Chasing the last rounding error of a turn would keep the body awake.
        const backend::SetVelocity velocity{to_glm(Vec3(capsule_.feet() - start_) / dt_ + carry_),
                                            to_glm(up_.times(std::abs(turn) > 1e-5F ? turn / dt_ : 0))};
        if (velocity.linear == to_glm(body.GetLinearVelocity()) &&
            velocity.angular == to_glm(body.GetAngularVelocity())) {
            return {};
        }
        return velocity;
    }

    const CollisionWorld& world_;
    backend::Character& character_;
    backend::CharacterMotion& motion_;
    const CharacterNotes& notes_;
    Surroundings around_;
    const Upright& up_;
    CharacterCapsule capsule_;
    Impacts impacts_;
    float dt_;
    RVec3 start_;
    Vec3 walk_;
    Vec3 pace_;    ///< Over its ground in this tick: the walk, and the mean of a skid.
    Vec3 gravity_; ///< With what force generators add.
    bool was_grounded_;

    Footing footing_;
    Vec3 carry_ = Vec3::sZero();  ///< The velocity of the ground that it started on.
    Vec3 slip_ = Vec3::sZero();   ///< What is left of a skid after this tick.
    Vec3 intent_ = Vec3::sZero(); ///< Its velocity, had nothing been in the way.
    Vec3 flight_ =
        Vec3::sZero(); ///< Its free velocity if it flew or skids, after the impacts and before anything stopped it.
};

} // namespace

void move_character(const CollisionWorld& world, backend::Character& character, const Roster& roster, float dt,
                    JPH::TempAllocator& scratch, CharacterNotes& notes, std::vector<backend::FoundContact>& contacts,
                    CharacterEffects& effects) {
    Move(world, character, roster, dt, scratch, notes).run(contacts, effects);
}

} // namespace sinew::geometry
