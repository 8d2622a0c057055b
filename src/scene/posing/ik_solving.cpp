#include "characters/character_model.hpp"
#include "figure.hpp"

#include <algorithm>

// Figure: from an IK's description to the solvers' terms.

namespace sinew {

std::optional<Pose> target_frame(const SceneCore& core, std::uint32_t instance, const IkRecord& ik) {
    if (!ik.desc.target_node) return ik.desc.target ? std::optional(Pose{}) : std::nullopt;
    if (ik.target_instance) {
        // Not by `find`, whose message would cost an allocation in each tick once the other is gone.
        instance = ik.target_instance.index();
        if (instance >= core.instances.size() || !core.state.instances[instance].alive ||
            core.handle<InstanceId>(instance, instance) != ik.target_instance) {
            return std::nullopt;
        }
    }
    const InstanceLayout& layout = core.instances[instance];
    if (*ik.desc.target_node >= layout.asset->skeleton.slots.size()) return std::nullopt;
    const Slot slot = layout.root + layout.asset->skeleton.slots[*ik.desc.target_node];
    return pose_of(
        split(ik.target_instance ? core.graph.world(slot) : animated_world(core, slot), core.slots[slot].usual_scale));
}

/// In the space of the chain's first bone: as it is bent at rest, or else forwards for a leg and backwards for an arm.
glm::vec3 Figure::usual_bend(const IkDesc& ik) const {
    const Asset& asset = *layout_.asset;
    const Transform& root = asset.at_rest[asset.skeleton.slots[*ik.root]];
    const auto from_root = [&](Slot slot) { return asset.at_rest[slot - layout_.root].translation - root.translation; };
    const glm::vec3 span = from_root(scratch_.path.back());
    const glm::vec3 along = direction_or(span, {0, -1, 0});
    glm::vec3 bend =
        square_to(from_root(ik.middle ? slot_of(*ik.middle) : scratch_.path[scratch_.path.size() / 2]), along);
    if (glm::length(bend) < 0.04F * glm::length(span)) {
        const glm::vec3 forward = asset.facing(ik.node);
        bend = std::abs(glm::dot(along, forward)) > 0.8F ? glm::vec3(0, -1, 0) : along.y < -0.9F ? forward : -forward;
    }
    return InverseOf(Affine::of(root)).vector(bend);
}

void Figure::solve(const IkRecord& ik) {
    const IkDesc& desc = ik.desc;
    const std::optional<Pose> frame = desc.weight > 0 ? target_frame(core_, instance_, ik) : std::nullopt;
    if (!frame) return;
    const Slot top = slot_of(*desc.root);
    const Slot end = slot_of(desc.node);
    const Affine parent = animated_world(core_, core_.graph.parent(top));
    const InverseOf inside(parent);
    const glm::vec3 target = inside.point(to_world(*frame, desc.target.value_or(glm::vec3(0))));
    read_chain(top, end);
    BoneChain& chain = scratch_.chain;

    if (desc.type == IkType::Aim || desc.type == IkType::LookAt) {
        const Transform& at_rest = layout_.asset->at_rest[end - layout_.root];
        Gaze gaze{target, desc.weight,
                  desc.axis.value_or(InverseOf(Affine::of(at_rest)).vector(layout_.asset->facing(desc.node))),
                  desc.max_angle};
        if (desc.type == IkType::LookAt)
            gaze.up = direction_or(inside.vector(floor_frame(top).rotation * default_up), default_up);
        solve_aim(chain, gaze);
        return keep_chain();
    }

    Reach reach{target, desc.weight, chain.matrix(0).linear() * usual_bend(desc)};
    if (desc.pole) reach.pole = inside.point(*desc.pole);
    if (desc.type == IkType::TwoBone) {
        const auto middle = std::ranges::find(scratch_.path, slot_of(*desc.middle)) - scratch_.path.begin();
        solve_two_bones(chain, static_cast<std::size_t>(middle), reach);
    } else {
        solve_chain(chain, reach);
    }
    if (desc.rotation) {
        chain.refresh();
        const glm::quat now = split(parent * chain.matrix(chain.end()), core_.slots[end].usual_scale).rotation;
        const glm::quat turn = frame->rotation * *desc.rotation * glm::conjugate(now);
        chain.turn(chain.end(), turn_inside(parent, share_of(turn, desc.weight)));
    }
    keep_chain();
}

} // namespace sinew
