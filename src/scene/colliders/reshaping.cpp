#include "reshaping.hpp"

#include "instances/instances.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "maths.hpp"
#include "placed_shape.hpp"
#include "sort_unique.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace sinew {
namespace {

using Columns = std::array<glm::vec3, 4>;

/// Smaller changes are rounding, as a share of the size, and in metres.
constexpr float least_change = 1e-4F;
/// A collider that is scaled to less than this along any axis is switched off.
constexpr double least_scale = 1e-5;

Columns columns_of(const Affine& matrix) {
    const glm::mat3 linear = matrix.linear();
    return {linear[0], linear[1], linear[2], matrix.position()};
}

bool nearly_same(const Columns& a, const Columns& b) {
    const float size = std::max({glm::length(a[0]), glm::length(a[1]), glm::length(a[2])});
    for (std::size_t i = 0; i < 3; ++i) {
        if (!(glm::distance(a[i], b[i]) <= least_change * size)) return false;
    }
    return glm::distance(a[3], b[3]) <= least_change * (1 + glm::length(a[3]));
}

/// Empty while it is switched off.
std::optional<CompoundChild> child_at(const CompoundChild& own, const Columns& node) {
    const Affine matrix = Affine::of(glm::mat3(node[0], node[1], node[2]), node[3]) *
                          Affine::of(Transform{own.position, normalized(own.rotation), own.scale});
    const glm::dmat3 linear(matrix.linear());
    const NodeFrame frame = split_matrix(linear, matrix.position(), {glm::determinant(linear) < 0 ? -1 : 1, 1, 1});
    const glm::dvec3 scale = glm::abs(frame.scale());
    if (!(std::min({scale.x, scale.y, scale.z}) >= least_scale)) return std::nullopt;
    CompoundChild child = placed(own.shape, frame.stretch, frame.pose());
    child.material = own.material;
    child.filter = own.filter;
    return child;
}

class Reshaper {
public:
    Reshaper(SceneCore& core, std::uint32_t instance, std::uint32_t group)
        : core_(core), instance_(instance), index_(group), layout_(core.instances[instance]),
          state_(core.state.instances[instance]), group_(layout_.asset->colliders.groups[group]),
          pieces_(std::span(layout_.asset->colliders.pieces).subspan(group_.first, group_.count)),
          slot_(layout_.root + group_.slot) {}

    Result<> run() {
        auto place = std::ranges::lower_bound(state_.colliders, index_, {}, &MovedColliders::group);
        if (place == state_.colliders.end() || place->group != index_) {
            if (is_as_described()) return {};
            place = state_.colliders.insert(place, {.group = index_, .apart = std::vector<BodyId>(pieces_.size())});
            for (const Piece& piece : pieces_) place->placed.push_back(described(piece));
        }
        core_.history.touch(instance_);
        moved_ = &*place;
        const BodyId body = group_.body == no_index ? moved_->made : state_.bodies[group_.body];
        const Bond* bond = core_.bond_of(body);
        const bool is_gone = body && (bond == nullptr || !bond->live || bond->slot != slot_);
        const bool is_rigid = is_gone || group_.trigger || (body && core_.motion(body) == MotionType::Dynamic);

        bool changed = false;
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            SINEW_LET(left_or_joined, is_rigid ? join(i) : part(i, body));
            changed |= left_or_joined;
            const Columns now = moved_->apart[i] ? stretch_at(pieces_[i].slot) : current(pieces_[i]);
            if (is_gone || (!left_or_joined && nearly_same(now, moved_->placed[i]))) continue;
            moved_->placed[i] = now;
            changed |= !moved_->apart[i];
            if (core_.world.contains(moved_->apart[i])) SINEW_TRY(give_shape(moved_->apart[i], i, i + 1));
        }
        if (!changed || is_gone) return {};
        if (!body && !(group_.trigger ? core_.slots[slot_].trigger : core_.slots[slot_].solid)) {
            SINEW_LET(made, add_body({.motion = MotionType::Static, .material = collider(0).material}, group_.slot, 0));
            moved_->made = made;
        }
        const BodyId owner = body ? body : moved_->made;
        return owner ? give_shape(owner, 0, pieces_.size()) : Result<>();
    }

private:
    using Piece = ColliderModel::Piece;

    [[nodiscard]] const CompoundChild& collider(std::size_t i) const {
        return layout_.asset->desc.colliders[pieces_[i].collider].collider;
    }

    /// The piece's matrix in the space of its body's node.
    [[nodiscard]] Affine below_body(const Piece& piece, bool at_rest) const {
        const Skeleton& skeleton = layout_.asset->skeleton;
        Affine matrix;
        for (Slot slot = piece.slot; slot != group_.slot; slot = skeleton.links[slot].parent)
            matrix = Affine::of(at_rest ? skeleton.at_rest(slot) : core_.graph.local(layout_.root + slot)) * matrix;
        return matrix;
    }
    [[nodiscard]] Affine stretch(Slot own) const {
        const Slot slot = layout_.root + own;
        return Affine::of(stretch_of(core_.graph.world(slot), core_.world_transform(slot)), {});
    }
    [[nodiscard]] Columns stretch_at(Slot own) const { return columns_of(stretch(own)); }
    [[nodiscard]] Columns current(const Piece& piece) const {
        return columns_of(stretch(group_.slot) * below_body(piece, false));
    }
    /// Without any shear from above, so that a body which has some is made again at the first change.
    [[nodiscard]] Columns described(const Piece& piece) const {
        return columns_of(Affine::of(Pose{}, layout_.asset->at_rest[group_.slot].scale) * below_body(piece, true));
    }
    [[nodiscard]] bool is_as_described() const {
        return std::ranges::all_of(pieces_, [&](const Piece& it) { return nearly_same(current(it), described(it)); });
    }

    /// Whether it has moved or turned on its body, and not only been scaled.
    [[nodiscard]] bool has_moved(const Piece& piece) const {
        const Skeleton& skeleton = layout_.asset->skeleton;
        const Affine scale = Affine::of(Pose{}, layout_.asset->at_rest[group_.slot].scale);
        const glm::vec3 now = (scale * below_body(piece, false)).position();
        if (glm::distance(now, described(piece)[3]) > least_change * (1 + glm::length(now))) return true;
        for (Slot slot = piece.slot; slot != group_.slot; slot = skeleton.links[slot].parent) {
            const glm::quat turn =
                core_.graph.local(layout_.root + slot).rotation * glm::conjugate(skeleton.at_rest(slot).rotation);
            if (glm::length(glm::vec3(turn.x, turn.y, turn.z)) > least_change) return true;
        }
        return false;
    }

    /// Returns whether the piece has now got a body of its own.
    Result<bool> part(std::size_t i, BodyId body) {
        const Piece& piece = pieces_[i];
        if (!body || moved_->apart[i] || core_.slots[layout_.root + piece.slot].solid || !has_moved(piece))
            return false;
        SINEW_LET(desc, core_.world.body_desc(body));
        desc.motion = MotionType::Kinematic;
        desc.linear_velocity = desc.angular_velocity = glm::vec3(0);
        desc.asleep = false;
        SINEW_LET(own, add_body(desc, piece.slot, static_cast<std::uint32_t>(i) + 1));
        moved_->apart[i] = own;
        core_.activate(instance_);
        return true;
    }

    /// Returns whether it had one until now.
    Result<bool> join(std::size_t i) {
        const BodyId own = std::exchange(moved_->apart[i], {});
        if (!core_.world.contains(own)) return bool{own};
        SINEW_TRY(core_.world.destroy_body(own));
        if (core_.bond_of(own) != nullptr) break_bond(core_, core_.bonds[own.index()]);
        return true;
    }

    /// It starts where its node was before the tick, to get there with the node's velocity.
    Result<BodyId> add_body(BodyDesc desc, Slot own, std::uint32_t number) {
        const Slot slot = layout_.root + own;
        const Transform from = split(core_.graph.previous_world(slot), core_.slots[slot].usual_scale);
        desc.shape = {};
        desc.position = from.translation;
        desc.rotation = from.rotation;
        desc.trigger = group_.trigger;
        desc.game_id = state_.game_id == 0 || group_.game_id == no_index ? 0 : state_.game_id + group_.game_id + number;
        if (!state_.enabled) desc.enabled = false;
        SINEW_LET(body, core_.world.create_body(desc));
        if (!state_.enabled) state_.paused_bodies.push_back(body);
        add_bond(core_, slot, {body}, group_.trigger);
        set_apart_from_carrier(core_, core_.bonds[body.index()], true);
        core_.note_edit(slot);
        if (core_.graph.moved_in_tick(slot)) core_.graph.watched_changes.push_back(slot);
        fresh_ = from.scale.x * from.scale.y * from.scale.z != 0 ? body : BodyId();
        return body;
    }

    Result<> give_shape(BodyId body, std::size_t first, std::size_t end) {
        const Bond* bond = core_.bond_of(body);
        if (bond == nullptr) return {};
        Compound compound;
        for (std::size_t i = first; i < end; ++i) {
            if (moved_->apart[i] && moved_->apart[i] != body) continue;
            std::optional<CompoundChild> child = child_at(collider(i), moved_->placed[i]);
            if (!child) continue;
            const Pose pose = to_local(bond->offset, {child->position, child->rotation});
            child->position = pose.position;
            child->rotation = pose.rotation;
            if (group_.one_material) child->material = {};
            compound.children.push_back(std::move(*child));
        }
        // A node with no size has no rotation either, so its body must not sweep from there.
        const bool appears =
            core_.world_core.state.bodies[body.index()].config.shape.empty() && !compound.children.empty();
        if (appears && body != fresh_ && !bond->leads())
            SINEW_TRY(teleport(core_, *bond, to_world(pose_of(core_.world_transform(bond->slot)), bond->offset)));
        return core_.world.set_shape(body, compound.children.empty() ? Shape() : Shape(compound));
    }

    SceneCore& core_;
    std::uint32_t instance_;
    std::uint32_t index_;
    const InstanceLayout& layout_;
    InstanceState& state_;
    const ColliderModel::Group& group_;
    std::span<const Piece> pieces_;
    Slot slot_;
    MovedColliders* moved_ = nullptr;
    BodyId fresh_{}; ///< The last that was made where its node really was.
};

} // namespace

void note_for_colliders(SceneCore& core, Slot slot, bool scales) {
    const std::uint32_t instance = core.slots[slot].instance;
    const InstanceLayout& layout = core.instances[instance];
    const Slot own = slot - layout.root;
    layout.asset->colliders.for_each_affected(
        own, layout.asset->skeleton.links[own].end, scales,
        [&](std::uint32_t group) { core.stale_colliders.push_back({instance, group}); });
}

void note_body_for_colliders(SceneCore& core, Slot slot) {
    const std::uint32_t instance = core.slots[slot].instance;
    const InstanceLayout& layout = core.instances[instance];
    for (const MovedColliders& moved : core.state.instances[instance].colliders) {
        if (layout.root + layout.asset->colliders.groups[moved.group].slot == slot)
            core.stale_colliders.push_back({instance, moved.group});
    }
}

void reshape_bodies(SceneCore& core) {
    std::vector<std::array<std::uint32_t, 2>>& stale = core.stale_colliders;
    sort_unique(stale);
    // Reshaping may note further ones, and they come to nothing.
    for (std::size_t i = 0, count = stale.size(); i < count; ++i) {
        const auto [instance, group] = stale[i];
        if (!core.state.instances[instance].alive) continue;
        if (const Result<> done = Reshaper(core, instance, group).run(); !done) {
            const InstanceLayout& layout = core.instances[instance];
            const NodeIndex node = core.graph.node_of(layout.root + layout.asset->colliders.groups[group].slot);
            core.note(within(text("the colliders of {}", node_label(core.nodes, node)), done.error()));
        }
    }
    stale.clear();
}

} // namespace sinew
