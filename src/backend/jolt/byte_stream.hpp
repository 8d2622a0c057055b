#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/StateRecorder.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

namespace sinew::jolt {

/// Jolt's saved state over a flat buffer. Its own recorder goes through a string stream, which takes twice as long.
class ByteStream final : public JPH::StateRecorder {
public:
    ByteStream() = default;
    explicit ByteStream(std::span<const std::byte> input) : input_(input) {}

    void WriteBytes(const void* data, std::size_t size) override {
        if (written_ + size > output_.size()) output_.resize(std::max<std::size_t>(256, 2 * (written_ + size)));
        std::memcpy(output_.data() + written_, data, size);
        written_ += size;
    }

    void ReadBytes(void* data, std::size_t size) override {
        if (size > input_.size()) {
            failed_ = true;
            std::memset(data, 0, size);
            return;
        }
        std::memcpy(data, input_.data(), size);
        input_ = input_.subspan(size);
    }

    [[nodiscard]] bool IsEOF() const override { return failed_; }
    [[nodiscard]] bool IsFailed() const override { return failed_; }

    [[nodiscard]] std::span<const std::byte> written() const { return {output_.data(), written_}; }
    void clear() { written_ = 0; }

private:
    std::vector<std::byte> output_;
    std::size_t written_ = 0;
    std::span<const std::byte> input_;
    bool failed_ = false;
};

} // namespace sinew::jolt
