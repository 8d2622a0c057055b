#include "random_calls.hpp"
#include "support.hpp"

namespace sinew::test {
namespace {

void tell(std::ostream& answer, glm::vec3 vector) {
    answer << vector.x << ' ' << vector.y << ' ' << vector.z << ' ';
}

void tell(std::ostream& answer, const Hit& hit) {
    answer << hit.body.index() << ' ' << hit.distance << ' ';
    tell(answer, hit.position);
    tell(answer, hit.normal);
}

void tell(std::ostream& answer, const ContactPoint& point) {
    answer << point.depth << ' ';
    tell(answer, point.normal);
}

void tell(std::ostream& answer, BodyId body) {
    answer << body.index() << ' ';
}

void tell(std::ostream& answer, const std::optional<Hit>& hit) {
    if (hit) tell(answer, *hit);
}

template <class Item>
void tell(std::ostream& answer, const std::vector<Item>& items) {
    for (const Item& item : items) tell(answer, item);
}

void ask_about_space(const World& world, Dice& dice, std::ostream& answer) {
    const auto any_ray = [&] { return Ray{dice.place(), dice.vector(1) + 1e-4F, dice.between(0.1F, 9)}; };
    const Ray ray = any_ray();
    const Pose pose = dice.pose();
    const glm::vec3 size = dice.vector(0.4F) + 0.5F;
    const QueryFilter filter{.triggers = dice.coin()};
    const Shape probe = dice.coin() ? Shape(Capsule{}) : Compound{{{Box{size}}, {Sphere{0.25F}, size}}};
    switch (dice.below(11)) {
    case 0:
        return tell(answer, ok(world.cast_ray(ray, filter)));
    case 1:
        return (void)(answer << ok(world.cast_ray_any(ray, filter)));
    case 2:
        return tell(answer, ok(world.cast_ray_all(ray, filter)));
    case 3:
        return tell(answer, ok(world.cast_sphere(size.x, ray, filter)));
    case 4:
        return tell(answer, ok(world.cast_box(size, pose.rotation, ray, filter)));
    case 5:
        return tell(answer, ok(world.cast_shape(probe, pose.rotation, ray, filter)));
    case 6:
        return tell(answer, ok(world.overlap_point(pose.position, filter)));
    case 7:
        return tell(answer, ok(world.overlap_sphere(size.x, pose.position, filter)));
    case 8:
        return tell(answer, ok(world.overlap_box(size, pose, filter)));
    case 9:
        return tell(answer, ok(world.overlap_shape(probe, pose, filter)));
    default:
        const std::array rays{ray, any_ray(), any_ray()};
        std::vector<std::optional<Hit>> hits(rays.size());
        ok(world.cast_rays(rays, hits, filter));
        tell(answer, hits);
    }
}

void ask_about_contacts(const World& world, Dice& dice, std::ostream& answer) {
    const BodyId body = dice.body(world);
    for (const BodyId other : world.touching(body).value_or(std::vector<BodyId>())) {
        tell(answer, other);
        answer << ok(world.is_touching(body, other));
        tell(answer, world.contact_points(body, other).value_or(std::vector<ContactPoint>()));
    }
}

const bool has_space_queries = add_random_calls({.name = "queries: space", .weight = 11, .ask = ask_about_space});
const bool has_contact_queries =
    add_random_calls({.name = "queries: contacts", .weight = 2, .ask = ask_about_contacts});

} // namespace
} // namespace sinew::test
