#include "bare_cloth.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/SoftBody/SoftBodyCreationSettings.h>
#include <Jolt/Physics/SoftBody/SoftBodySharedSettings.h>

namespace sinew::bench {

void add_soft_body(BareJolt& jolt, const ClothDesc& desc) {
    using Shared = JPH::SoftBodySharedSettings;
    const JPH::Ref shared = new Shared;
    const float inverse_mass = static_cast<float>(desc.vertices.size()) / desc.mass.value_or(1);
    for (const glm::vec3 vertex : desc.vertices)
        shared->mVertices.emplace_back(JPH::Float3(vertex.x, vertex.y, vertex.z), JPH::Float3(0, 0, 0), inverse_mass);
    for (const std::uint32_t vertex : desc.pinned) shared->mVertices[vertex].mInvMass = 0;
    for (std::size_t i = 0; i < desc.triangles.size(); i += 3)
        shared->AddFace({desc.triangles[i], desc.triangles[i + 1], desc.triangles[i + 2]});
    // Bends by distance are the cheaper of Jolt's two kinds.
    const Shared::VertexAttributes attributes(0, 0, 1, Shared::ELRAType::GeodesicDistance);
    shared->CreateConstraints(&attributes, 1, Shared::EBendType::Distance);
    shared->Optimize();

    JPH::SoftBodyCreationSettings body(shared, JPH::RVec3(desc.position.x, desc.position.y, desc.position.z),
                                       JPH::Quat::sIdentity(), 1);
    body.mVertexRadius = desc.radius;
    body.mLinearDamping = desc.linear_damping;
    body.mFriction = desc.material->dynamic_friction;
    body.mAllowSleeping = false;
    jolt.physics().GetBodyInterfaceNoLock().CreateAndAddSoftBody(body, JPH::EActivation::Activate);
}

} // namespace sinew::bench
