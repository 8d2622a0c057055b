#include "checks.hpp"
#include "figure.hpp"
#include "queries/searcher.hpp"
#include "root_motion.hpp"

#include <algorithm>

// Clips are made on a flat floor. Each foot is raised or lowered by as much as the ground under it is above or below
// that floor, and the pelvis goes with the lowest. Only the jumps of the ground are smoothed: where it goes on as the
// last tick's plane did, as on a slope or a lift, the feet do not lag.

namespace sinew {
namespace {

/// Seconds of its own motion by which a foot looks ahead, to be over a stair before its toes get there.
constexpr float foresight = 0.1F;
/// Of the way from the ankle to the tip of the toes.
constexpr float ball_of_a_foot = 0.7F;
/// The cosine of the steepest ground, 60 degrees.
constexpr float steepest = 0.5F;

struct Ground {
    glm::vec3 point{0};
    glm::vec3 normal{0};
    std::uint32_t body = 0;
};

} // namespace

class FootPlanter {
public:
    explicit FootPlanter(Figure& figure)
        : figure_(figure), core_(figure.core_), asset_(*figure.layout_.asset), planting_(*figure.posing_.planting),
          desc_(planting_.desc), pelvis_(figure.slot_of(*desc_.pelvis)), searcher_(core_.world_core),
          kept_(desc_.smoothing / (desc_.smoothing + planting_.seconds + 1e-9F)) {
        const Slot carrier = figure.carrier_of(pelvis_);
        const Pose frame = asset_frame(core_, carrier);
        up_ = frame.rotation * glm::vec3(0, 1, 0);
        const FootDesc& first = desc_.feet[0];
        const float leg = glm::distance(at_rest(*first.hip), at_rest(*first.knee)) +
                          glm::distance(at_rest(*first.knee), at_rest(first.node));
        reach_ = desc_.reach.value_or(leg / 2);
        floor_height_ = find_floor(carrier, leg);
        floor_ = to_world(frame, glm::vec3(0, floor_height_, 0));
    }

    void run() {
        using enum Layer;
        const LayerMask layers = desc_.layers.without(Character).without(Ragdoll).without(Debris).without(Projectile);
        searches_ = !is_airborne(core_, figure_.instance_, pelvis_) && searcher_.prepare({layers}, {});

        const Affine above = animated_world(core_, core_.graph.parent(pelvis_));
        Transform pelvis = core_.graph.local(pelvis_);
        const Affine animated = above * Affine::of(pelvis);
        const std::size_t count = desc_.feet.size();
        planting_.now.feet.resize(count);
        std::array<float, most_feet> lifts{};
        float lowest = infinity;
        float lowest_before = infinity;
        for (std::size_t i = 0; i < count; ++i) {
            const auto [lift, before] = find_footing(i, animated * below_pelvis(figure_.slot_of(desc_.feet[i].node)));
            lowest = std::min(lowest, lifts[i] = lift);
            lowest_before = std::min(lowest_before, before);
        }
        // The pelvis rises gently, and sinks at once, or a leg would not reach.
        const float gentle = kept_ * 2 / (1 + kept_);
        planting_.now.pelvis_lag =
            std::clamp((planting_.last.pelvis_lag + lowest - lowest_before) * gentle, 0.0F, reach_);
        const glm::vec3 shift = up_ * ((lowest - planting_.now.pelvis_lag) * desc_.weight);
        if (!is_within(shift, largest_length)) return;
        pelvis.translation += InverseOf(above).vector(shift);
        figure_.keep(pelvis_, pelvis);
        const Affine shifted = above * Affine::of(pelvis);
        for (std::size_t i = 0; i < count; ++i) bend_leg(i, shifted, lifts[i]);
    }

private:
    [[nodiscard]] glm::vec3 at_rest(NodeIndex node) const {
        return asset_.at_rest[asset_.skeleton.slots[node]].translation;
    }
    [[nodiscard]] float height_of(glm::vec3 point) const { return glm::dot(point - floor_, up_); }

    /// In the asset's space: under the carrier or at 0 if the feet stand just over that, and else under their nodes.
    [[nodiscard]] float find_floor(Slot carrier, float leg) const {
        const SlotRange foot = asset_.skeleton.subtree(asset_.skeleton.slots[desc_.feet[0].node]);
        float sole = infinity;
        for (Slot slot = foot.first; slot < foot.end; ++slot) sole = std::min(sole, asset_.at_rest[slot].translation.y);
        for (const float height : {0.0F, asset_.at_rest[carrier - figure_.layout_.root].translation.y}) {
            if (sole - height > -0.1F * leg && sole - height < 0.5F * leg) return height;
        }
        return sole;
    }

    [[nodiscard]] Affine below_pelvis(Slot slot) const {
        if (slot == pelvis_) return {};
        Affine matrix = Affine::of(core_.graph.local(slot));
        while ((slot = core_.graph.parent(slot)) != pelvis_) matrix = Affine::of(core_.graph.local(slot)) * matrix;
        return matrix;
    }

    /// From the ankle to the tip of the toes, in the foot's own space. A last bone is taken to go on by a third.
    [[nodiscard]] glm::vec3 toe_of(NodeIndex node) const {
        const Slot ankle = asset_.skeleton.slots[node];
        const Slot end = asset_.skeleton.links[ankle].end;
        if (end == ankle + 1) return {};
        const glm::vec3 last = asset_.at_rest[end - 1].translation - at_rest(node);
        return InverseOf(Affine::of(asset_.at_rest[ankle])).vector(last * (end == ankle + 2 ? 4.0F / 3 : 1));
    }

    [[nodiscard]] std::optional<Ground> ground_under(glm::vec3 point) {
        const Ray ray{point + up_ * (reach_ - height_of(point)), -up_, 2 * reach_};
        if (!searches_ || !is_within(ray.origin, largest_length)) return std::nullopt;
        const auto is_own = [&](const backend::BodyHit& hit) { return figure_.passes_through(hit.body, pelvis_); };
        if (!searcher_.cast(ray, backend::HitMode::Closest, hits_)) return std::nullopt;
        if (!hits_.empty() && is_own(hits_[0]) && !searcher_.cast(ray, backend::HitMode::EachBody, hits_))
            return std::nullopt;
        const auto hit = std::ranges::find_if_not(hits_, is_own);
        if (hit == hits_.end() || hit->fraction == 0 || glm::dot(hit->normal, up_) < steepest) return std::nullopt;
        return Ground{hit->position, hit->normal, hit->body};
    }

    /// Over the floor, of the plane at that place.
    [[nodiscard]] float plane_height(glm::vec3 point, glm::vec3 normal, glm::vec3 place) const {
        if (normal == glm::vec3(0)) return 0;
        return height_of(place) + glm::dot(point - place, normal) / std::max(glm::dot(normal, up_), steepest);
    }

    /// Returns how far to lift the foot, and how far that would be had its ground gone on as in the last tick.
    std::pair<float, float> find_footing(std::size_t index, const Affine& foot) {
        const glm::vec3 ankle = foot.position();
        const Footing* last = planting_.last.feet.empty() ? nullptr : &planting_.last.feet[index];
        if (last != nullptr && !(glm::distance(last->ankle, ankle) < 2 * reach_ + 30 * planting_.seconds))
            last = nullptr;

        std::optional<Ground> ground = ground_under(ankle);
        const float under_ankle = ground ? height_of(ground->point) : -reach_;
        if (const glm::vec3 toe = toe_of(desc_.feet[index].node); toe != glm::vec3(0)) {
            glm::vec3 ahead =
                last != nullptr ? square_to(ankle - last->ankle, up_) * (foresight / planting_.seconds) : glm::vec3(0);
            if (!(glm::length(ahead) < reach_)) ahead = direction_or(ahead, {}) * reach_;
            const glm::vec3 tip = foot.point(toe);
            if (glm::dot(ahead, tip - ankle) < 0) ahead = {};
            // A foot that stands still rests on its ball, and must not climb what its toes merely touch.
            const float swinging = std::min(glm::length(ahead) / (0.2F * reach_), 1.0F);
            const glm::vec3 front = ankle + (tip - ankle) * (ball_of_a_foot + (1 - ball_of_a_foot) * swinging);
            if (const std::optional<Ground> other = ground_under(front + ahead)) {
                if (!ground) ground = other;
                if (glm::dot(other->point - ground->point, ground->normal) > 0)
                    ground = {other->point, ground->normal, other->body};
            }
        }

        Footing& now = planting_.now.feet[index] = {.ankle = ankle, .slope = up_};
        if (ground) {
            now.point = ground->point;
            now.slope = now.normal = ground->normal;
            if (core_.world_core.state.bodies[ground->body].config.motion != MotionType::Static)
                now.rise = glm::dot(core_.world.point_velocity(core_.world_core.body_id(ground->body), now.point)
                                        .value_or(glm::vec3(0)),
                                    up_);
        }
        const float height = std::clamp(plane_height(now.point, now.normal, ankle), -reach_, reach_);
        if (last == nullptr) return {height, height + planting_.last.pelvis_lag};

        const float before =
            plane_height(last->point, last->normal, ankle) + last->rise.value_or(0) * planting_.seconds + last->lag;
        const float clearance = std::max(height_of(ankle) - (at_rest(desc_.feet[index].node).y - floor_height_), 0.0F);
        const float lift =
            std::clamp(std::max(height + (before - height) * kept_, under_ankle - clearance), -reach_, reach_);
        now.lag = std::abs(lift - height) < 1e-6F ? 0 : lift - height;
        if (glm::distance(last->slope, now.slope) > 1e-5F)
            now.slope = direction_or(now.slope + (last->slope - now.slope) * kept_, up_);
        return {lift, before};
    }

    void bend_leg(std::size_t index, const Affine& pelvis, float lift) {
        const FootDesc& foot = desc_.feet[index];
        const Footing& footing = planting_.now.feet[index];
        const Slot hip = figure_.slot_of(*foot.hip);
        const Affine parent = pelvis * below_pelvis(core_.graph.parent(hip));
        const InverseOf inside(parent);
        figure_.read_chain(hip, figure_.slot_of(foot.node));
        BoneChain& chain = figure_.scratch_.chain;

        // An ankle is further above a slope than above level ground, to be as far from it.
        const float over_sole = at_rest(foot.node).y - floor_height_;
        const float cosine = std::max(glm::dot(footing.slope, up_), steepest);
        const glm::vec3 target = footing.ankle + up_ * ((lift + over_sole * (1 / cosine - 1)) * desc_.weight);
        glm::vec3 bend = chain.matrix(chain.end()).linear() * toe_of(foot.node);
        if (bend == glm::vec3(0))
            bend = chain.matrix(0).linear() * figure_.usual_bend({foot.node, {}, foot.hip, foot.knee});
        const std::vector<Slot>& path = figure_.scratch_.path;
        const auto knee = static_cast<std::size_t>(std::ranges::find(path, figure_.slot_of(*foot.knee)) - path.begin());
        const glm::quat turned = solve_two_bones(chain, knee, {inside.point(target), 1, bend});

        glm::quat tilt = arc_between(up_, footing.slope);
        if (footing.slope != up_) {
            const float angle = glm::length(rotation_vector(tilt));
            tilt = share_of(tilt, desc_.weight * (angle > desc_.max_tilt ? desc_.max_tilt / angle : 1));
        }
        // The chain has not been refreshed, so this comes before the leg's turn, and undoes it.
        chain.turn(chain.end(), glm::conjugate(turned) * turn_inside(parent, tilt));
        figure_.keep_chain();
    }

    Figure& figure_;
    const SceneCore& core_;
    const Asset& asset_;
    Planting& planting_;
    const FootPlantingDesc& desc_;
    Slot pelvis_;
    Searcher searcher_;
    FoundHits hits_;
    float kept_; ///< The share of a lag that is left after this tick.
    bool searches_ = false;
    glm::vec3 up_{0};
    glm::vec3 floor_{0};     ///< A point of it, in the world.
    float floor_height_ = 0; ///< In the asset's space.
    float reach_ = 0;
};

void Figure::plant_feet() {
    if (posing_.planting->desc.weight > 0) {
        FootPlanter(*this).run();
    } else {
        posing_.planting->now = {};
    }
}

} // namespace sinew
