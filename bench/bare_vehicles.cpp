#include "bare_vehicles.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/Vehicle/VehicleCollisionTester.h>
#include <Jolt/Physics/Vehicle/VehicleConstraint.h>
#include <Jolt/Physics/Vehicle/WheeledVehicleController.h>

namespace sinew::bench {
namespace {

constexpr JPH::ObjectLayer chassis_layer = 1;
constexpr float rpm_per_radian = 60 / (2 * JPH::JPH_PI);

JPH::Ref<JPH::WheelSettings> bare_wheel(const WheelDesc& desc) {
    auto* wheel = new JPH::WheelSettingsWV;
    wheel->mPosition = {desc.position.x, desc.position.y + desc.travel, desc.position.z};
    wheel->mSuspensionMinLength = 0;
    wheel->mSuspensionMaxLength = desc.travel;
    wheel->mSuspensionSpring = {JPH::ESpringMode::StiffnessAndDamping, desc.stiffness,
                                (desc.compression_damping + desc.rebound_damping) / 2};
    wheel->mRadius = desc.radius;
    wheel->mWidth = desc.width;
    wheel->mInertia = desc.inertia;
    wheel->mMaxSteerAngle = desc.max_steer;
    wheel->mMaxBrakeTorque = desc.brake_torque;
    wheel->mMaxHandBrakeTorque = desc.handbrake_torque;
    return wheel;
}

JPH::Ref<JPH::VehicleControllerSettings> bare_drivetrain(const VehicleDesc& desc) {
    auto* settings = new JPH::WheeledVehicleControllerSettings;
    settings->mEngine.mMaxTorque = desc.engine->max_torque;
    settings->mEngine.mMinRPM = desc.engine->idle_speed * rpm_per_radian;
    settings->mEngine.mMaxRPM = desc.engine->max_speed * rpm_per_radian;
    settings->mEngine.mInertia = desc.engine->inertia;
    settings->mTransmission.mGearRatios.assign(desc.gearbox.gears.begin(), desc.gearbox.gears.end());
    for (const Differential& described : desc.differentials) {
        JPH::VehicleDifferentialSettings differential;
        differential.mLeftWheel = static_cast<int>(described.left);
        differential.mRightWheel = static_cast<int>(described.right);
        differential.mDifferentialRatio = desc.gearbox.final_drive;
        differential.mEngineTorqueRatio = described.share;
        settings->mDifferentials.push_back(differential);
    }
    return settings;
}

} // namespace

struct BareCars::Cars {
    JPH::PhysicsSystem& physics;
    JPH::Ref<JPH::VehicleCollisionTester> rays = new JPH::VehicleCollisionTesterRay(chassis_layer);
    JPH::Array<JPH::Ref<JPH::VehicleConstraint>> all{};
};

BareCars::BareCars(BareJolt& jolt) : cars_(std::make_unique<Cars>(jolt.physics())) {}

BareCars::~BareCars() {
    for (const JPH::Ref<JPH::VehicleConstraint>& car : cars_->all) {
        cars_->physics.RemoveStepListener(car);
        cars_->physics.RemoveConstraint(car);
    }
}

void BareCars::add(const BodyDesc& chassis, const VehicleDesc& desc, const VehicleInput& input) {
    const glm::vec3 half = std::get<Box>(*chassis.shape.geometry()).size / 2.0F;
    JPH::BodyCreationSettings created(new JPH::BoxShape({half.x, half.y, half.z}),
                                      {chassis.position.x, chassis.position.y, chassis.position.z},
                                      JPH::Quat::sIdentity(), JPH::EMotionType::Dynamic, chassis_layer);
    created.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    created.mMassPropertiesOverride.mMass = *chassis.mass;
    created.mLinearDamping = created.mAngularDamping = 0;
    created.mApplyGyroscopicForce = true;
    JPH::BodyInterface& bodies = cars_->physics.GetBodyInterfaceNoLock();
    JPH::Body& body = *bodies.CreateBody(created);
    bodies.AddBody(body.GetID(), JPH::EActivation::Activate);

    JPH::VehicleConstraintSettings settings;
    for (const WheelDesc& wheel : desc.wheels) settings.mWheels.push_back(bare_wheel(wheel));
    for (const AntiRollBar& described : desc.anti_roll_bars) {
        JPH::VehicleAntiRollBar bar;
        bar.mLeftWheel = static_cast<int>(described.left);
        bar.mRightWheel = static_cast<int>(described.right);
        settings.mAntiRollBars.push_back(bar);
    }
    settings.mController = bare_drivetrain(desc);
    const JPH::Ref car = new JPH::VehicleConstraint(body, settings);
    car->SetVehicleCollisionTester(cars_->rays);
    // Jolt steers to the right.
    static_cast<JPH::WheeledVehicleController*>(car->GetController())
        ->SetDriverInput(input.throttle, -input.steer, input.brake, input.handbrake);
    cars_->physics.AddConstraint(car);
    cars_->physics.AddStepListener(car);
    cars_->all.push_back(car);
}

float BareCars::slowest_speed() const {
    float slowest = infinity;
    for (const JPH::Ref<JPH::VehicleConstraint>& car : cars_->all)
        slowest = std::min(slowest, car->GetVehicleBody()->GetLinearVelocity().Length());
    return slowest;
}

} // namespace sinew::bench
