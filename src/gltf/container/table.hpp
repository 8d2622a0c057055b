#pragma once

#include "animation/nodes.hpp"
#include "json_view.hpp"

#include <utility>
#include <vector>

// What the readers of the physics dialects share: their context, and the document's tables that nodes refer to by
// index.

namespace sinew::gltf {

/// What every reader of a dialect works with. All of it must outlive the reader.
struct ReadContext {
    const JsonView& root;
    const Nodes& nodes;
    Warnings& warnings;
};

/// One of an extension's arrays, with each entry read once so that all its users share it.
template <class Entry>
class Table {
public:
    /// `read` takes an entry's JSON and the warnings.
    template <class Read>
    Table(JsonView json, Read read, const ReadContext& context) : json_(std::move(json)), context_(context) {
        for (const JsonView& entry : json_.items()) entries_.push_back(read(entry, pending_warnings_.emplace_back()));
    }

    /// An entry's warnings are given once, with the name of the first node that uses it.
    const Entry& at(const JsonView& reference, NodeIndex user) {
        const std::uint32_t index = reference.index_into(json_);
        for (const std::string& warning : std::exchange(pending_warnings_[index], {})) {
            context_.warnings.push_back(text("{} (used by {})", warning, context_.nodes.label(user)));
        }
        return entries_[index];
    }

private:
    JsonView json_;
    ReadContext context_;
    std::vector<Entry> entries_;
    std::vector<Warnings> pending_warnings_;
};

} // namespace sinew::gltf
