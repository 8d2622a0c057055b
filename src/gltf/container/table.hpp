#pragma once

#include "animation/nodes.hpp"
#include "json_view.hpp"

#include <utility>
#include <vector>

namespace sinew::gltf {

/// What every reader of a dialect works with. All of it must outlive the reader.
struct Reading {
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
    Table(JsonView json, Read read, const Reading& reading) : json_(std::move(json)), reading_(reading) {
        for (const JsonView& entry : json_.items()) entries_.push_back(read(entry, untold_.emplace_back()));
    }

    /// An entry's warnings are given once, with the name of the first node that uses it.
    const Entry& at(const JsonView& reference, NodeIndex user) {
        const std::uint32_t index = reference.index_into(json_);
        for (const std::string& warning : std::exchange(untold_[index], {})) {
            reading_.warnings.push_back(text("{} (used by {})", warning, reading_.nodes.label(user)));
        }
        return entries_[index];
    }

private:
    JsonView json_;
    Reading reading_;
    std::vector<Entry> entries_;
    std::vector<Warnings> untold_;
};

} // namespace sinew::gltf
