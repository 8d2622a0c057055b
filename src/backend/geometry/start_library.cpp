#include "start_library.hpp"

#include "collision/mesh_collision.hpp"
#include "failure.hpp"
#include "jolt_version.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

namespace sinew::geometry {
namespace {

/// Done once and never undone, since shapes outlive worlds. What a host has already set up is left as it is.
Result<> set_up_library() {
#ifdef JPH_USE_AVX2
    if (!__builtin_cpu_supports("avx2")) return fail(ErrorCode::BackendFailure, "this processor has no AVX2");
#endif
    if (!JPH::VerifyJoltVersionID()) {
        return fail(ErrorCode::BackendFailure,
                    "the Jolt library has another version or other options than its headers");
    }
#ifndef JPH_DISABLE_CUSTOM_ALLOCATOR
    if (JPH::Allocate == nullptr) JPH::RegisterDefaultAllocator();
#endif
    if (JPH::Factory::sInstance == nullptr) {
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
    register_mesh_collision();
    return {};
}

} // namespace

Result<> start_library() {
    static const Result<> started = set_up_library();
    return started;
}

} // namespace sinew::geometry
