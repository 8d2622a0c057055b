#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace sinew::c {

/// Holds all that one description points to, however deeply its lists and other descriptions are nested.
class DeepLoan {
public:
    /// The one that this thread is filling, if any.
    static DeepLoan* current() { return filling; }

    /// Keeps what is lent during write(), in place of what it held. If that fails, it is as it was.
    template <class Write>
    void refill(const Write& write) {
        DeepLoan fresh;
        filling = &fresh;
        const std::unique_ptr<DeepLoan, StopFilling> scope(&fresh);
        write();
        kept_ = std::move(fresh.kept_);
    }

    void hold(std::shared_ptr<const void> owner) { kept_.push_back(std::move(owner)); }

    template <class T>
    const T& keep(T value) {
        const auto kept = std::make_shared<const T>(std::move(value));
        hold(kept);
        return *kept;
    }

private:
    struct StopFilling {
        void operator()(DeepLoan* /*loan*/) const { filling = nullptr; }
    };

    static inline thread_local DeepLoan* filling = nullptr;

    std::vector<std::shared_ptr<const void>> kept_;
};

} // namespace sinew::c
