#pragma once

#include "character_mover.hpp"

#include <sinew/worker_pool.hpp>

#include <functional>

// All the characters of a tick. The result is always that of moving each in turn, in order of body, but less is done:
// - A character whose last move changed nothing is idle, and is passed over until something near it changes.
// - The others move early, on all threads. In its turn such a move is accepted if no body that it overlooked could
//   have reached it, and is otherwise made again.

namespace sinew::geometry {

/// It keeps only what spares work, so no snapshot needs any of it.
class Crowd {
public:
    /// All that may have changed since the last move, but for removals.
    struct News {
        std::span<const std::uint32_t> changed; ///< In order: changed, teleported, or added and not awake.
        std::span<const JPH::BodyID> awake;
        std::span<const backend::MovedBody> moved; ///< In the step since. Some may be gone.
    };
    struct Tick {
        const CollisionWorld& world;
        const News& news; ///< Read before the first effect.
        float dt;
        WorkerPool& pool;
        JPH::TempAllocator& scratch;
    };
    /// Is called in order of body, on the calling thread.
    using Apply = std::function<void(std::uint32_t body, const CharacterEffects& effects)>;

    /// As backend::Backend::move_characters.
    void move(const Tick& tick, std::span<backend::Character> characters, std::vector<backend::FoundContact>& contacts,
              const Apply& apply);
    /// Call for each step, as one without a move before it has news that nobody heard.
    void note_step();
    /// Call after a change that is no news of a body, such as to the settings or to the ignored pairs.
    void forget() { remembers_ = false; }

private:
    enum class Status : std::uint8_t {
        Due,
        Early, ///< Its result is from an early move.
        Idle,  ///< Its result is what a move would give again.
    };
    /// All that is read of most idle characters. It is kept apart from the rest, to be dense.
    struct Brief {
        backend::Character result;
        std::optional<SeenBody> only_met; ///< If it met just one body.
    };
    struct Member {
        CharacterNotes notes;
        std::vector<backend::FoundContact> contacts;
        CharacterEffects effects;
    };

    void enrol(const Tick& tick, std::span<const backend::Character> characters);
    void hear_news(const Tick& tick);
    /// Ends the idleness of those that can see the body.
    void stir_around(const Tick& tick, std::uint32_t body);
    /// Drops the contacts that were sensed with bodies which have been changed since.
    void drop_stale_contacts(const Tick& tick);
    void move_early(const Tick& tick);
    void move_one(const Tick& tick, std::size_t place, bool early, JPH::TempAllocator& scratch);

    Roster roster_;
    std::vector<std::uint32_t> places_;
    // By place in the roster.
    std::vector<Brief> briefs_;
    std::vector<Member> members_;
    std::vector<Status> statuses_;

    std::vector<std::uint32_t> due_;
    std::size_t idle_count_ = 0;
    float dt_ = 0;
    bool remembers_ = false;
    bool has_moved_ = false; ///< Since the last step.
};

} // namespace sinew::geometry
