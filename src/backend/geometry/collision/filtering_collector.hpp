#pragma once

// Jolt's collision routines report to a collector. This one stands between a routine and another collector.

namespace sinew::geometry {

/// Passes on the hits that `amend` accepts, as it leaves them.
template <class Collector, class Amend>
class FilteringCollector final : public Collector {
public:
    FilteringCollector(Collector& target, Amend amend) : Collector(target), target_(target), amend_(amend) {}

    void AddHit(const Collector::ResultType& found) override {
        typename Collector::ResultType hit = found;
        if (!amend_(hit)) return;
        target_.AddHit(hit);
        this->UpdateEarlyOutFraction(target_.GetEarlyOutFraction());
    }

private:
    Collector& target_;
    Amend amend_;
};

} // namespace sinew::geometry
