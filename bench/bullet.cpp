#include "measure.hpp"
#include "scenes.hpp"

#include <btBulletDynamicsCommon.h>

#include <memory>

namespace sinew::bench {
namespace {

btVector3 to_bullet(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

std::unique_ptr<btCollisionShape> bullet_shape(const Geometry& geometry) {
    if (const auto* sphere = std::get_if<Sphere>(&geometry)) return std::make_unique<btSphereShape>(sphere->radius);
    if (const auto* capsule = std::get_if<Capsule>(&geometry)) {
        return std::make_unique<btCapsuleShape>(capsule->radius, capsule->height);
    }
    if (const auto* box = std::get_if<Box>(&geometry)) return std::make_unique<btBoxShape>(to_bullet(box->size) / 2);
    auto hull = std::make_unique<btConvexHullShape>();
    for (const glm::vec3 point : std::get<ConvexHull>(geometry).points) hull->addPoint(to_bullet(point));
    return hull;
}

/// Bullet's default world, which has one thread and, like Sinew, ten solver iterations.
class BulletWorld {
public:
    explicit BulletWorld(const Scene& scene) {
        world_.setGravity(to_bullet(PhysicsSettings().gravity));
        for (const Shape& shape : scene.shapes) shapes_.push_back(bullet_shape(*shape.geometry()));
        shapes_.push_back(bullet_shape(Box{scene.floor_size}));
        add(*shapes_.back(), {0, -scene.floor_size.y / 2, 0}, 0);
        for (const Scene::Body& body : scene.bodies) {
            add(*shapes_[body.shape], body.position, Material().density * scene.shapes[body.shape].volume());
        }
    }

    void step() { world_.stepSimulation(btScalar(1) / 60, 0); }

private:
    void add(btCollisionShape& shape, glm::vec3 position, float mass) {
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
        if (mass > 0) shape.calculateLocalInertia(mass, info.m_localInertia);
        info.m_startWorldTransform.setOrigin(to_bullet(position));
        // Bullet multiplies the two bodies' values.
        const Material material;
        info.m_friction = std::sqrt((material.static_friction + material.dynamic_friction) / 2);
        info.m_restitution = std::sqrt(material.restitution);
        btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(info));
        if (mass > 0) body.setActivationState(DISABLE_DEACTIVATION);
        world_.addRigidBody(&body);
    }

    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broad_phase_, &solver_, &configuration_};
};

std::vector<Measurement> step_beside_bullet(const Scene& scene, int ticks) {
    World world = build_world(scene, 0);
    BulletWorld bullet(scene);
    const auto step_sinew = [&] { must(world.update(1.0 / 60)); };
    const auto step_bullet = [&] { bullet.step(); };
    interleave(scene.settling_ticks, step_sinew, step_bullet);
    Measurement result = interleave(ticks, step_sinew, step_bullet);
    result.threads = must(make_worker_pool())->thread_count();
    return {result};
}

} // namespace

const bool bullet_rows = add_benchmarks({
    {"pyramid_vs_bullet", 1.0, [](bool quick) { return step_beside_bullet(pyramid(), quick ? 40 : 300); }},
    {"pile_vs_bullet", 0.75, [](bool quick) { return step_beside_bullet(pile(10'000), quick ? 10 : 100); }},
});

} // namespace sinew::bench
