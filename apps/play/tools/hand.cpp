#include "hand.hpp"

#include "actions.hpp"

#include <glm/gtc/quaternion.hpp>

#include <ranges>

namespace sinew::play {
namespace {

/// Critically damped at this many rad/s, and bounded at this many m/s^2, so that nothing is pulled through a wall.
constexpr float frequency = 14;
constexpr float hardest_pull = 300;
/// Without it, what is held would swing for ever.
constexpr Motor against_spin{.damping = 12, .mode = DriveMode::Acceleration};

/// The user data by which an edit knows the spring, whichever handle that got.
constexpr std::uint64_t spring_mark = 0x68616e64'68616e64;

/// The null handle if there is none, as when its body has been destroyed.
JointId spring_in(const World& world) {
    for (const JointId joint : world.joints() | std::views::reverse) {
        if (world.joint_desc(joint)->user_data == spring_mark) return joint;
    }
    return {};
}

void move_body(World& world, BodyId body, glm::vec3 local_point, glm::vec3 target) {
    Pose pose = world.pose(body).value();
    pose.position = target - pose.rotation * local_point;
    const CharacterId character = world.character_of(body).value();
    (character ? world.teleport(character, pose.position) : world.set_pose(body, pose)).value();
}

} // namespace

std::optional<Hand> Hand::grab(const Scene& scene, const Hit& hit, bool paused) {
    const BodyDesc desc = scene.world().body_desc(hit.body).value();
    const float mass = mass_to_move(scene, hit.body);
    if (paused ? desc.motion == MotionType::Static : desc.motion != MotionType::Dynamic || mass == infinity) return {};
    Hand hand;
    hand.reach = hit.distance;
    hand.body_ = hit.body;
    hand.local_point_ = glm::conjugate(desc.rotation) * (hit.position - desc.position);
    hand.target_ = hit.position;
    if (!paused)
        hand.pull_ = {.stiffness = mass * frequency * frequency,
                      .damping = 2 * mass * frequency,
                      .max_force = mass * hardest_pull};
    return hand;
}

void Hand::drag(Timeline& timeline, const Ray& ray) {
    const glm::vec3 target = ray.origin + reach * ray.direction;
    if (!timeline.scene().world().contains(body_) || glm::distance(target, target_) < 1e-3F * reach) return;
    target_ = target;
    if (!pull_) {
        return timeline.apply([body = body_, point = local_point_, target](Scene& scene) {
            move_body(scene.world(), body, point, target);
        });
    }
    const JointFrames frames{.a = {target}, .b = {local_point_}};
    JointDesc desc{.type = JointType::SixDof,
                   .a = the_world,
                   .b = body_,
                   .placement = frames,
                   .collide = true,
                   .user_data = spring_mark};
    for (const JointAxis axis : {JointAxis::MoveX, JointAxis::MoveY, JointAxis::MoveZ})
        desc.controls.push_back({.axis = axis, .motor = pull_});
    for (const JointAxis axis : {JointAxis::TurnX, JointAxis::TurnY, JointAxis::TurnZ})
        desc.controls.push_back({.axis = axis, .motor = against_spin});

    const Edit take_hold = [desc](Scene& scene) { scene.world().create_joint(desc).value(); };
    const Edit pull = [frames](Scene& scene) {
        scene.world().set_joint_frames(spring_in(scene.world()), frames.a, frames.b);
    };
    timeline.hold(Hold::Hand, timeline.is_holding(Hold::Hand) ? pull : take_hold,
                  [](Scene& scene) { scene.world().destroy_joint(spring_in(scene.world())); });
}

void Hand::draw(const World& world, DebugLists& lists) const {
    constexpr std::array<std::uint8_t, 4> white{255, 255, 255, 255};
    if (const Result<Pose> pose = world.interpolated_pose(body_))
        lists.lines.insert(lists.lines.end(),
                           {{pose->position + pose->rotation * local_point_, white}, {target_, white}});
}

} // namespace sinew::play
