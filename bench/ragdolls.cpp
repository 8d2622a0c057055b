#include "measure.hpp"
#include "scenes.hpp"

#include <sinew/scene.hpp>

#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace sinew::bench {
namespace {

constexpr int ragdoll_count = 160;

/// A capsule that runs up or down from its joint.
struct Limb {
    std::optional<NodeIndex> parent;
    glm::vec3 offset; ///< From the parent's joint.
    float length;     ///< Negative for downwards.
    float radius;
    float bend;  ///< Radians about X in the middle of the stride. A limb that has some is on a hinge.
    float swing; ///< Radians to either side of that.
};

void add_limb(SceneDesc& desc, const Limb& limb) {
    const auto node = static_cast<NodeIndex>(desc.nodes.size());
    desc.nodes.push_back({.parent = limb.parent, .local = {.translation = limb.offset}});
    const Capsule capsule{limb.radius, std::max(std::abs(limb.length) - 2 * limb.radius, 0.02F)};
    RagdollPart part{.node = node,
                     .parent = limb.parent,
                     .body = {.shape = Compound{{{.shape = capsule, .position = {0, limb.length / 2, 0}}}}}};
    if (limb.bend != 0) {
        const Limit range = limb.bend > 0 ? Limit{0, 2.4F} : Limit{-2.4F, 0};
        part.joint = {JointType::Hinge, {{limb.offset}, {}}, {{JointAxis::TurnX, range}}};
    } else {
        const glm::quat along = glm::angleAxis(glm::half_pi<float>(), glm::vec3(0, 0, 1));
        part.joint = {JointType::ConeTwist,
                      {{limb.offset, along}, {{}, along}},
                      {{JointAxis::TurnX, Limit{-0.5F, 0.5F}}, {JointAxis::SwingOfX, Limit{0, 1}}}};
    }
    desc.ragdolls[0].parts.push_back(std::move(part));

    TrackDesc track{node, TrackProperty::Rotation};
    for (int key = 0; key <= 30; ++key) {
        const float time = static_cast<float>(key) / 30;
        const float angle = limb.bend + limb.swing * std::sin(time * 2 * glm::pi<float>());
        track.times.push_back(time);
        track.values.insert(track.values.end(), {std::sin(angle / 2), 0, 0, std::cos(angle / 2)});
    }
    desc.clips[0].tracks.push_back(std::move(track));
}

/// A person of 16 parts, with a clip that walks on the spot and turns every joint.
SceneDesc person() {
    SceneDesc desc{.clips = {{}}, .ragdolls = {{}}};
    add_limb(desc, {{}, {0, 0.98F, 0}, 0.15F, 0.12F, 0, 0.03F});
    add_limb(desc, {0, {0, 0.15F, 0}, 0.17F, 0.11F, 0, 0.05F});
    add_limb(desc, {1, {0, 0.17F, 0}, 0.24F, 0.12F, 0, 0.05F});
    add_limb(desc, {2, {0, 0.26F, 0}, 0.24F, 0.10F, 0, -0.1F});
    for (const float side : {-1.0F, 1.0F}) {
        const auto last = [&] { return static_cast<NodeIndex>(desc.nodes.size() - 1); };
        add_limb(desc, {2, {0.2F * side, 0.18F, 0}, -0.28F, 0.05F, 0, 0.4F * side});
        add_limb(desc, {last(), {0, -0.28F, 0}, -0.25F, 0.04F, -0.5F, 0.3F * side});
        add_limb(desc, {last(), {0, -0.25F, 0}, -0.16F, 0.035F, 0, 0.1F});
        add_limb(desc, {0, {0.09F * side, -0.03F, 0}, -0.42F, 0.075F, 0, -0.4F * side});
        add_limb(desc, {last(), {0, -0.42F, 0}, -0.41F, 0.055F, 0.5F, 0.4F * side});
        add_limb(desc, {last(), {0, -0.41F, 0}, -0.12F, 0.05F, 0, 0.2F});
    }
    return desc;
}

/// The figures are not pinned, so they fall, and their legs walk on as they lie on the floor.
Measurement measure_crowd(int threads, int ticks) {
    sinew::Scene scene = must(sinew::Scene::create(person(), {.threads = threads}));
    must(scene.world().create_body({.shape = Plane{}, .motion = MotionType::Static}));
    for (int i = 0; i < ragdoll_count; ++i) {
        const glm::vec3 place = glm::vec3(glm::ivec3(i % 16, 0, i / 16)) * 2.0F;
        const InstanceId instance = i == 0 ? first_instance : must(scene.spawn(0, {place}));
        must(scene.play({.time = static_cast<double>(i) / ragdoll_count}, instance));
        must(scene.set_ragdoll(must(scene.ragdolls(instance))[0], {.mode = RagdollMode::Powered, .pin_hips = false}));
    }
    for (int tick = 0; tick < 90; ++tick) must(scene.step());

    std::vector<double> whole;
    std::vector<double> steps;
    for (int tick = 0; tick < ticks; ++tick) {
        whole.push_back(milliseconds([&] { must(scene.step()); }));
        steps.push_back(scene.world().statistics().seconds.solve * 1000);
    }
    Measurement result = summarise(whole, steps);
    result.threads = threads;
    return result;
}

std::vector<Measurement> beside_the_step(bool quick) {
    return {measure_crowd(1, quick ? 40 : 200), measure_crowd(2, quick ? 40 : 200)};
}

} // namespace

const bool ragdoll_rows = add_benchmarks({{"ragdolls_vs_step", 1.15, beside_the_step}});

} // namespace sinew::bench
