#pragma once

#include "contact_change.hpp"

#include <sinew/backend_contacts.hpp>
#include <sinew/world.hpp>

#include <exception>
#include <mutex>

// Between a backend's threads and the user's contact callback, or a recording's stand-in for it.

namespace sinew {

struct WorldCore;

/// Fails if the body asks for something of backend::ContactFeatures, and the world's backend lacks that.
Result<> check_contact_features(const WorldCore& core, const BodyDesc& desc);

/// Lends the backend the callback for one step. It does nothing in a world that has none.
class ContactCallbackScope {
public:
    explicit ContactCallbackScope(WorldCore& core);
    ~ContactCallbackScope();
    ContactCallbackScope(const ContactCallbackScope&) = delete;
    ContactCallbackScope& operator=(const ContactCallbackScope&) = delete;

    /// Call after the step. A bad answer becomes its failure, and an exception is kept for the end of the tick.
    void finish(backend::StepReport& report);

private:
    void ask(const backend::FoundContact& found, ContactResponse& response);
    /// Keeps that of the lowest pair, so that the threads do not decide which is heard of.
    void note_fault(backend::BodyPair pair, std::optional<Error> error, std::exception_ptr thrown);

    WorldCore& core_;
    std::shared_ptr<const ContactCallback> callback_;
    backend::ContactFeatures* features_ = nullptr;
    backend::ContactModifier modifier_;

    std::mutex mutex_; ///< For the recorder and for these.
    std::optional<backend::BodyPair> faulty_pair_;
    std::optional<Error> error_;
    std::exception_ptr thrown_;
};

} // namespace sinew
