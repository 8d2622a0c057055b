#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/StateRecorder.h>

#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

// The stream through which Jolt saves and restores. A read past the end gives zeros, and sets the failed flag.

namespace sinew::jolt {

/// Jolt's saved state over a flat buffer. Its own recorder goes through a string stream, which takes twice as long.
class ByteStream final : public JPH::StateRecorder {
public:
    explicit ByteStream(std::span<const std::byte> input) : input_(input) {}
    explicit ByteStream(std::span<std::byte> output) : output_(output) {}
    /// Writes over the vector, which grows as needed. Call finish() afterwards.
    explicit ByteStream(std::vector<std::byte>& growing) : output_(growing), growing_(&growing) {}

    void WriteBytes(const void* data, std::size_t size) override {
        if (size > output_.size() && !grow(size)) return;
        copy(output_.data(), data, size);
        output_ = output_.subspan(size);
    }

    void ReadBytes(void* data, std::size_t size) override {
        if (size > input_.size()) {
            failed_ = true;
            std::memset(data, 0, size);
            return;
        }
        copy(data, input_.data(), size);
        input_ = input_.subspan(size);
    }

    [[nodiscard]] bool IsEOF() const override { return failed_; }
    [[nodiscard]] bool IsFailed() const override { return failed_; }

    template <class T>
    T next() {
        T value{};
        Read(value);
        return value;
    }

    [[nodiscard]] std::span<const std::byte> unread() const { return input_; }
    void finish() { growing_->resize(growing_->size() - output_.size()); }

private:
    /// Nearly all items are a few words long, for which a call to memcpy costs more than the copy.
    static void copy(void* to, const void* from, std::size_t size) {
        if (size < 4 || size > 16) return void(std::memcpy(to, from, size));
        const auto piece = [&](std::size_t offset, auto word) {
            std::memcpy(static_cast<std::byte*>(to) + offset, static_cast<const std::byte*>(from) + offset,
                        sizeof word);
        };
        if (size >= 8) {
            piece(0, std::uint64_t{});
            piece(size - 8, std::uint64_t{});
        } else {
            piece(0, std::uint32_t{});
            piece(size - 4, std::uint32_t{});
        }
    }

    bool grow(std::size_t more) {
        failed_ |= growing_ == nullptr;
        if (failed_) return false;
        const std::size_t written = growing_->size() - output_.size();
        growing_->resize(written + more + written / 8 + 1024);
        output_ = std::span(*growing_).subspan(written);
        return true;
    }

    std::span<const std::byte> input_;
    std::span<std::byte> output_;
    std::vector<std::byte>* growing_ = nullptr;
    bool failed_ = false;
};

} // namespace sinew::jolt
