#include "bone_chain.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Of a limb's length. While its joints are nearer than this to a straight line, Reach::bend has a say in where they
/// go.
constexpr float nearly_straight = 0.06F;

/// The rigid turn that takes a chain's end towards the target, and its joints towards the pole.
struct Bearing {
    /// `bulge` is how far the joints stand off the line to the end, which is `span`.
    Bearing(glm::vec3 start, glm::vec3 span, glm::vec3 bulge, float length, const Reach& reach) {
        const glm::vec3 wanted = reach.target - start;
        along = direction_or(span, direction_or(wanted, {0, -1, 0}));
        bulge = square_to(bulge, along);
        // An animated knee may be a little overstretched, and must not then fold backwards.
        const float doubt = std::max(nearly_straight * length - glm::length(bulge), 0.0F) * reach.weight;
        side = direction_or(bulge + direction_or(square_to(reach.bend, along), {}) * (2 * doubt), any_square_to(along));
        distance = glm::length(span) + (std::min(glm::length(wanted), length) - glm::length(span)) * reach.weight;

        turn = share_of(arc_between(along, wanted), reach.weight);
        if (!reach.pole) return;
        const glm::vec3 axis = turn * along;
        const glm::vec3 from = turn * side;
        const glm::vec3 to = direction_or(square_to(*reach.pole - start, axis), from);
        const double angle = arc_tangent(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
        turn = from_rotation_vector(axis * static_cast<float>(angle * reach.weight)) * turn;
    }

    // Unit vectors, before the turn.
    glm::vec3 along{0};
    glm::vec3 side{0};
    float distance = 0; ///< That the end is to have from the start.
    glm::quat turn = no_rotation;
};

/// Changes a chain's shape by one number, so that the result is continuous and owes nothing to the last tick's.
class Curler {
public:
    Curler(std::span<const glm::vec3> links, const Bearing& bearing, float length)
        : links_(links), along_(bearing.along), hinge_(glm::cross(bearing.side, bearing.along)), length_(length) {}

    /// Calls visit(place, link). From 0 to -1 the links line up, and from 0 to 1 they curl by a further whole turn.
    void shape(float curl, auto visit) const {
        float passed = 0;
        for (std::size_t i = 0; i < links_.size(); ++i) {
            const float size = glm::length(links_[i]);
            const float share = (passed + size / 2) / length_ - 0.5F;
            passed += size;
            visit(i, curl < 0 ? direction_or(links_[i] * (1 + curl) - along_ * (size * curl), along_) * size
                              : from_rotation_vector(hinge_ * static_cast<float>(2 * pi * curl * share)) * links_[i]);
        }
    }

    /// The least that gives that distance, or failing that comes nearest: found by marching, and then by bisection.
    [[nodiscard]] float curl_for(float distance) const {
        float far = -1;
        float near = 0;
        if (span(0) > distance) {
            constexpr int strides = 24;
            float best = 0;
            for (int stride = 1; span(near) > distance; ++stride) {
                if (span(near) < span(best)) best = near;
                if (stride > 2 * strides) return best;
                far = std::exchange(near, static_cast<float>(stride) / strides);
            }
        }
        for (int halving = 0; halving < 20; ++halving) {
            const float middle = (far + near) / 2;
            (span(middle) > distance ? far : near) = middle;
        }
        return far;
    }

private:
    [[nodiscard]] float span(float curl) const {
        glm::vec3 sum(0);
        shape(curl, [&](std::size_t /*place*/, glm::vec3 link) { sum += link; });
        return glm::length(sum);
    }

    std::span<const glm::vec3> links_;
    glm::vec3 along_;
    glm::vec3 hinge_;
    float length_;
};

/// FABRIK (Aristidou and Lasenby, 2011), for what curling leaves: each pass pulls the links to one end, then the other.
void pull_links(std::span<glm::vec3> links, glm::vec3 goal, float length) {
    for (int pass = 0; pass < 200; ++pass) {
        glm::vec3 gap = goal;
        for (const glm::vec3 link : links) gap -= link;
        if (glm::length(gap) < 1e-5F * length) return;
        for (std::size_t i = 0; i < links.size(); ++i) {
            glm::vec3& link = links[pass % 2 == 0 ? links.size() - 1 - i : i];
            const glm::vec3 pulled = direction_or(link + gap, direction_or(link, {})) * glm::length(link);
            gap -= pulled - std::exchange(link, pulled);
        }
    }
}

} // namespace

glm::quat solve_two_bones(BoneChain& chain, std::size_t middle, const Reach& reach) {
    const glm::vec3 start = chain.position(0);
    const glm::vec3 upper = chain.position(middle) - start;
    const glm::vec3 lower = chain.position(chain.end()) - chain.position(middle);
    const float a = glm::length(upper);
    const float b = glm::length(lower);
    if (!(a > 0 && b > 0)) return no_rotation;
    const Bearing bearing(start, upper + lower, upper, a + b, reach);

    // The law of cosines places the joint, before the whole limb is turned.
    const float c = std::max({bearing.distance, std::abs(a - b), 1e-6F * a});
    const float ahead = std::min((c + (a - b) * (a + b) / c) / 2, a);
    const glm::vec3 joint = bearing.along * ahead + bearing.side * std::sqrt(std::max((a - ahead) * (a + ahead), 0.0F));
    const glm::quat lift = arc_between(upper, joint);
    const glm::quat fold = arc_between(lower, glm::conjugate(lift) * (bearing.along * c - joint));
    chain.turn(middle, fold);
    chain.turn(0, bearing.turn * lift);
    return bearing.turn * lift * fold;
}

void solve_chain(BoneChain& chain, const Reach& reach) {
    const glm::vec3 start = chain.position(0);
    const std::size_t count = chain.end();
    chain.links.resize(2 * count);
    const std::span<glm::vec3> old = std::span(chain.links).first(count);
    const std::span<glm::vec3> links = std::span(chain.links).last(count);
    float length = 0;
    glm::vec3 bulge(0);
    for (std::size_t i = 0; i < count; ++i) {
        old[i] = chain.position(i + 1) - chain.position(i);
        length += glm::length(old[i]);
        bulge += (chain.position(i) - start) / static_cast<float>(count - 1);
    }
    if (!(length > 0)) return;
    const Bearing bearing(start, chain.position(count) - start, bulge, length, reach);

    const Curler curler(old, bearing, length);
    glm::vec3 span(0);
    curler.shape(curler.curl_for(bearing.distance), [&](std::size_t i, glm::vec3 link) { span += links[i] = link; });
    const glm::quat back = arc_between(span, bearing.along);
    for (glm::vec3& link : links) link = back * link;
    pull_links(links, bearing.along * bearing.distance, length);

    // Each bone takes the least turn from where its parent has put it, so the chain gathers no twist.
    glm::quat above = no_rotation;
    for (std::size_t i = 0; i < count; ++i) {
        const glm::quat own = arc_between(old[i], glm::conjugate(above) * links[i]);
        chain.turn(i, i == 0 ? bearing.turn * own : own);
        above = glm::normalize(above * own);
    }
}

} // namespace sinew
