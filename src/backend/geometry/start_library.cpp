#include "start_library.hpp"

#include "checked_allocator.hpp"
#include "collision/mesh_collision.hpp"
#include "collision/swept_shape.hpp"
#include "failure.hpp"
#include "jolt_version.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/RegisterTypes.h>
#include <xsimd/xsimd.hpp>

#include <atomic>
#include <mutex>

namespace sinew::geometry {
namespace {

/// Jolt's tables of routines cannot be read, but RegisterTypes also writes this entry, which can. It is null before the
/// first such call, and `make_mesh` for as long as our routines are in place.
auto mesh_maker() {
    return std::atomic_ref(JPH::ShapeFunctions::sGet(JPH::EShapeSubType::Mesh).mConstruct);
}

JPH::Shape* make_mesh() {
    return new JPH::MeshShape();
}

/// Done once and never undone, since shapes outlive worlds. What a host has already set up is left as it is.
Result<> set_up_library() {
#ifdef JPH_USE_AVX2
    if (!xsimd::available_architectures().avx2) return fail(ErrorCode::BackendFailure, "this processor has no AVX2");
#endif
    if (!JPH::VerifyJoltVersionID()) {
        return fail(ErrorCode::BackendFailure,
                    "the Jolt library has another version or other options than its headers");
    }
#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
    if (JPH::Allocate == nullptr) register_checked_allocator();
#endif
    const bool has_types = JPH::Factory::sInstance != nullptr && mesh_maker().load() != nullptr;
    if (JPH::Factory::sInstance == nullptr) JPH::Factory::sInstance = new JPH::Factory();
    if (!has_types) JPH::RegisterTypes();
    keep_routines_registered();
    return {};
}

} // namespace

Result<> start_library() {
    static const Result<> started = set_up_library();
    return started;
}

void keep_routines_registered() {
    if (mesh_maker().load() == make_mesh) return;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (mesh_maker().load() == make_mesh) return;
    register_mesh_collision();
    register_swept_shapes();
    mesh_maker().store(make_mesh);
}

} // namespace sinew::geometry
