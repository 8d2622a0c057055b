#include "measure.hpp"
#include "scenes.hpp"

#include <sinew/scene.hpp>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace sinew::bench {
namespace {

constexpr std::size_t figure_count = 1000;
constexpr NodeIndex joint_count = 60;
constexpr int key_count = 61;
constexpr float duration = 2;
constexpr double dt = 1.0 / 60;

/// Chains of five that branch off the first, and a loop with 30 keys a second that moves and turns every joint.
SceneDesc skeleton() {
    SceneDesc desc{.clips = {{}}};
    for (NodeIndex joint = 0; joint < joint_count; ++joint) {
        desc.nodes.push_back({.local = {{0, 0.1F, 0}}});
        if (joint > 0) desc.nodes.back().parent = joint % 5 == 0 ? joint / 5 % 5 : joint - 1;
        TrackDesc moves{joint, TrackProperty::Translation};
        TrackDesc turns{joint, TrackProperty::Rotation};
        const auto phase = static_cast<float>(joint);
        const glm::vec3 axis = glm::normalize(glm::vec3(std::sin(phase), 1, std::cos(phase)));
        for (int key = 0; key < key_count; ++key) {
            const float share = static_cast<float>(key) / (key_count - 1);
            const float swing = std::sin(share * 2 * glm::pi<float>() + phase);
            const glm::quat turn = glm::angleAxis(0.8F * swing, axis);
            moves.times.push_back(share * duration);
            moves.values.insert(moves.values.end(), {0.01F * swing, 0.1F, 0});
            turns.values.insert(turns.values.end(), {turn.x, turn.y, turn.z, turn.w});
        }
        turns.times = moves.times;
        desc.clips[0].tracks.push_back(std::move(moves));
        desc.clips[0].tracks.push_back(std::move(turns));
    }
    return desc;
}

double start_time(std::size_t figure) {
    return duration * static_cast<double>(figure) / figure_count;
}

glm::vec3 place_of(std::size_t figure) {
    return {static_cast<float>(figure), 0, 0};
}

/// A binary search and a mix or slerp for each track, and then a product of matrices for each joint.
class PlainAnimation {
public:
    explicit PlainAnimation(const SceneDesc& desc) : desc_(desc), worlds_(figure_count * joint_count) {
        for (std::size_t figure = 0; figure < figure_count; ++figure) times_.push_back(start_time(figure));
    }

    void step() {
        for (std::size_t figure = 0; figure < figure_count; ++figure) {
            times_[figure] = std::fmod(times_[figure] + dt, duration);
            for (const TrackDesc& track : desc_.clips[0].tracks) sample(track, static_cast<float>(times_[figure]));
            const glm::mat4 root = glm::translate(glm::mat4(1), place_of(figure));
            glm::mat4* world = &worlds_[figure * joint_count];
            for (NodeIndex joint = 0; joint < joint_count; ++joint) {
                const Transform& local = locals_[joint];
                glm::mat4 matrix = glm::mat4_cast(local.rotation);
                for (int axis = 0; axis < 3; ++axis) matrix[axis] *= local.scale[axis];
                matrix[3] = glm::vec4(local.translation, 1);
                const std::optional<NodeIndex> parent = desc_.nodes[joint].parent;
                world[joint] = (parent ? world[*parent] : root) * matrix;
            }
        }
    }

    [[nodiscard]] glm::vec3 position(NodeIndex node) const { return worlds_[node][3]; }

private:
    void sample(const TrackDesc& track, float time) {
        const auto after = std::upper_bound(track.times.begin() + 1, track.times.end() - 1, time);
        const auto key = static_cast<std::size_t>(after - track.times.begin() - 1);
        const float share = (time - after[-1]) / (after[0] - after[-1]);
        if (track.property == TrackProperty::Rotation) {
            const float* v = &track.values[key * 4];
            locals_[track.node].rotation =
                glm::slerp(glm::quat::wxyz(v[3], v[0], v[1], v[2]), glm::quat::wxyz(v[7], v[4], v[5], v[6]), share);
        } else {
            const float* v = &track.values[key * 3];
            locals_[track.node].translation = glm::mix(glm::vec3(v[0], v[1], v[2]), glm::vec3(v[3], v[4], v[5]), share);
        }
    }

    const SceneDesc& desc_;
    std::vector<double> times_;
    std::array<Transform, joint_count> locals_{};
    std::vector<glm::mat4> worlds_;
};

/// On a busy machine the longer of the two is interrupted more often, which the wall's clock would count for Sinew.
double processor_milliseconds(auto work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

std::vector<Measurement> beside_plain(bool quick) {
    const SceneDesc desc = skeleton();
    sinew::Scene scene = must(sinew::Scene::create(desc, {.threads = 1}));
    for (std::size_t figure = 0; figure < figure_count; ++figure) {
        const InstanceId instance = figure == 0 ? first_instance : must(scene.spawn(0, {place_of(figure)}));
        must(scene.play({.time = start_time(figure)}, instance));
    }
    PlainAnimation plain(desc);
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < (quick ? 60 : 300); ++round) {
        ours.push_back(processor_milliseconds([&] { must(scene.step()); }));
        theirs.push_back(processor_milliseconds([&] { plain.step(); }));
    }
    for (NodeIndex node = 0; node < scene.nodes().size(); ++node) {
        if (glm::distance(must(scene.world_transform(node)).translation, plain.position(node)) > 1e-3F) {
            give_up({.code = ErrorCode::InvalidState, .message = "Sinew and the baseline disagree on a pose"});
        }
    }
    return {summarise(ours, theirs)};
}

/// The same figures in three clips, on a slope. With `layered`, each has a blend space, an additive layer and two feet.
sinew::Scene crowd(bool layered, int threads) {
    SceneDesc desc = skeleton();
    desc.clips.resize(3, desc.clips[0]);
    for (TrackDesc& track : desc.clips[1].tracks) {
        for (float& time : track.times) time *= 0.6F;
    }
    sinew::Scene scene = must(sinew::Scene::create(desc, {.threads = threads}));
    must(scene.world().create_body({.shape = Box{{2.0F * figure_count + 10, 1, 10}},
                                    .motion = MotionType::Static,
                                    .position = {0, -0.5F, 0},
                                    .rotation = glm::angleAxis(0.1F, glm::vec3(1, 0, 0))}));
    for (std::size_t figure = 0; figure < figure_count; ++figure) {
        const InstanceId instance = figure == 0 ? first_instance : must(scene.spawn(0, {place_of(figure)}));
        must(scene.play({.time = start_time(figure)}, instance));
        if (!layered) continue;
        must(scene.play({.time = start_time(figure), .blend_space = {{0, 0}, {1, 1}}, .blend_x = 0.4F}, instance));
        must(scene.play({.clip = 2, .time = start_time(figure), .layer = 1, .weight = 0.5F, .additive = true},
                        instance));
        const NodeIndex first = must(scene.first_node(instance));
        must(scene.set_foot_planting({.feet = {{first + 8}, {first + 33}}, .reach = 2}, instance));
    }
    return scene;
}

Measurement compare(sinew::Scene ours, sinew::Scene baseline, bool quick) {
    return interleave(quick ? 60 : 300, [&] { must(ours.step()); }, [&] { must(baseline.step()); });
}

std::vector<Measurement> layers_beside_one_clip(bool quick) {
    return {compare(crowd(true, 1), crowd(false, 1), quick)};
}

std::vector<Measurement> two_threads_beside_one(bool quick) {
    Measurement measured = compare(crowd(true, 2), crowd(true, 1), quick);
    measured.threads = 2;
    return {measured};
}

} // namespace

const bool animation_rows = add_benchmarks({{"animation_vs_plain", 0.18, beside_plain},
                                            {"animation_layers_vs_clip", 3, layers_beside_one_clip},
                                            {"animation_two_threads_vs_one", 0.6, two_threads_beside_one}});

} // namespace sinew::bench
