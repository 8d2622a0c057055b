#include "bare_ragdolls.hpp"
#include "measure.hpp"

#include <sinew/scene.hpp>

#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace sinew::bench {
namespace {

constexpr int ragdoll_count = 160;
constexpr int crowd_ticks_per_turn = 5;
constexpr int settling_ticks = 90;

void add_limb(SceneDesc& desc, const Limb& limb) {
    const auto node = static_cast<NodeIndex>(desc.nodes.size());
    desc.nodes.push_back({.parent = limb.parent, .local = {.translation = limb.offset}});
    RagdollPart part{.node = node,
                     .parent = limb.parent,
                     .body = {.shape = Compound{{{.shape = limb.capsule(), .position = {0, limb.length / 2, 0}}}}}};
    if (limb.bend != 0) {
        const Limit range = limb.bend > 0 ? Limit{0, Limb::fold} : Limit{-Limb::fold, 0};
        part.joint = {JointType::Hinge, {{limb.offset}, {}}, {{JointAxis::TurnX, range}}};
    } else {
        const glm::quat along = glm::angleAxis(glm::half_pi<float>(), glm::vec3(0, 0, 1));
        part.joint = {
            JointType::ConeTwist,
            {{limb.offset, along}, {{}, along}},
            {{JointAxis::TurnX, Limit{-Limb::twist, Limb::twist}}, {JointAxis::SwingOfX, Limit{0, Limb::cone}}}};
    }
    desc.ragdolls[0].parts.push_back(std::move(part));

    TrackDesc track{node, TrackProperty::Rotation};
    for (int key = 0; key <= Limb::keys; ++key) {
        const float time = static_cast<float>(key) / Limb::keys;
        const float angle = limb.angle_at(time);
        track.times.push_back(time);
        track.values.insert(track.values.end(), {std::sin(angle / 2), 0, 0, std::cos(angle / 2)});
    }
    desc.clips[0].tracks.push_back(std::move(track));
}

/// A person of 16 parts, with a clip that walks on the spot and turns every joint.
std::vector<Limb> person() {
    std::vector<Limb> limbs;
    limbs.push_back({{}, {0, 0.98F, 0}, 0.15F, 0.12F, 0, 0.03F});
    limbs.push_back({0, {0, 0.15F, 0}, 0.17F, 0.11F, 0, 0.05F});
    limbs.push_back({1, {0, 0.17F, 0}, 0.24F, 0.12F, 0, 0.05F});
    limbs.push_back({2, {0, 0.26F, 0}, 0.24F, 0.10F, 0, -0.1F});
    for (const float side : {-1.0F, 1.0F}) {
        const auto last = [&] { return static_cast<NodeIndex>(limbs.size() - 1); };
        limbs.push_back({2, {0.2F * side, 0.18F, 0}, -0.28F, 0.05F, 0, 0.4F * side});
        limbs.push_back({last(), {0, -0.28F, 0}, -0.25F, 0.04F, -0.5F, 0.3F * side});
        limbs.push_back({last(), {0, -0.25F, 0}, -0.16F, 0.035F, 0, 0.1F});
        limbs.push_back({0, {0.09F * side, -0.03F, 0}, -0.42F, 0.075F, 0, -0.4F * side});
        limbs.push_back({last(), {0, -0.42F, 0}, -0.41F, 0.055F, 0.5F, 0.4F * side});
        limbs.push_back({last(), {0, -0.41F, 0}, -0.12F, 0.05F, 0, 0.2F});
    }
    return limbs;
}

/// With pinned hips the figures walk on the floor. Otherwise they fall, and their legs walk on as they lie.
Crowd crowd_of(bool pinned) {
    Crowd crowd{.limbs = person(), .pinned = pinned};
    for (int i = 0; i < ragdoll_count; ++i)
        crowd.members.push_back(
            {glm::vec3(glm::ivec3(i % 16, 0, i / 16)) * 2.0F, static_cast<float>(i) / ragdoll_count});
    return crowd;
}

sinew::Scene build_crowd(const Crowd& crowd, const std::string& backend, int threads) {
    SceneDesc desc{.clips = {{}}, .ragdolls = {{}}};
    for (const Limb& limb : crowd.limbs) add_limb(desc, limb);
    sinew::Scene scene =
        must(sinew::Scene::create(desc, {.backend = backend, .require_backend = true, .threads = threads}));
    must(scene.world().create_body(body_descs({})[0]));
    for (const auto& [place, time] : crowd.members) {
        const InstanceId instance = place == glm::vec3(0) ? first_instance : must(scene.spawn(0, {place}));
        must(scene.play({.time = time}, instance));
        must(scene.set_ragdoll(must(scene.ragdolls(instance))[0],
                               {.mode = RagdollMode::Powered, .pin_hips = crowd.pinned}));
    }
    for (int tick = 0; tick < settling_ticks; ++tick) must(scene.step());
    return scene;
}

/// So that the baseline's are as stiff.
void copy_motors(const sinew::Scene& scene, std::span<Limb> limbs) {
    const std::vector<JointId> joints = must(scene.ragdoll_joints(must(scene.ragdolls())[0]));
    for (std::size_t part = 1; part < limbs.size(); ++part) {
        for (const AxisControl& control : must(scene.world().joint_desc(joints[part])).controls)
            limbs[part].motor = control.motor.value_or(limbs[part].motor);
    }
}

Measurement beside_jolts_ragdolls(const std::string& backend, bool pinned, int threads, int turns) {
    Crowd crowd = crowd_of(pinned);
    sinew::Scene scene = build_crowd(crowd, backend, threads);
    copy_motors(scene, crowd.limbs);
    BareJolt jolt(crowd.members.size() * crowd.limbs.size() + 1, threads);
    jolt.add({});
    BareRagdolls theirs(jolt, crowd);
    for (int tick = 0; tick < settling_ticks; ++tick) theirs.tick();

    const auto our_turn = [&] {
        for (int tick = 0; tick < crowd_ticks_per_turn; ++tick) must(scene.step());
    };
    const auto their_turn = [&] {
        for (int tick = 0; tick < crowd_ticks_per_turn; ++tick) theirs.tick();
    };
    double gap = 0;
    double their_gap = 0;
    Measurement result = interleave(turns, our_turn, their_turn, [&] {
        gap = std::max(gap, widest_joint_gap_mm(scene.world()));
        their_gap = std::max(their_gap, 1000.0 * jolt.widest_joint_gap());
    });
    result.threads = threads;
    result.sinew_ms /= crowd_ticks_per_turn;
    result.baseline_ms /= crowd_ticks_per_turn;
    result.joint_gap_mm = gap;
    result.baseline_gap_mm = their_gap;
    return result;
}

Benchmark crowd_row(const std::string& name, const std::string& backend, bool pinned, double target) {
    return {name, target, [=](bool quick) {
                return std::vector{beside_jolts_ragdolls(backend, pinned, 1, quick ? 4 : 24),
                                   beside_jolts_ragdolls(backend, pinned, 2, quick ? 4 : 24)};
            }};
}

Measurement measure_crowd(int threads, int ticks) {
    sinew::Scene scene = build_crowd(crowd_of(false), "jolt", threads);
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

const bool ragdoll_rows = add_benchmarks({
    {"ragdolls_vs_step", 1.15, beside_the_step},
    crowd_row("substep_ragdolls", "substep", true, 0.7),
    crowd_row("substep_fallen_ragdolls", "substep", false, 0.7),
    crowd_row("ragdolls_vs_jolt", "jolt", true, 3),
    crowd_row("fallen_ragdolls_vs_jolt", "jolt", false, 3),
});

} // namespace sinew::bench
