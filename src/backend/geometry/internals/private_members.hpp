#pragma once

// Names a private member of one of Jolt's classes, by the rule that an explicit instantiation is not checked for
// access ([temp.spec.general]). A Jolt without that member does not compile.

namespace sinew::geometry {

template <class Key, auto pointer>
struct PrivateMember {
    friend auto& member_of(Key /*key*/, typename Key::Owner& owner) { return owner.*pointer; }
};

} // namespace sinew::geometry

/// Defines the function `name`, which gives that member of an object. Use it once for a name, in sinew::geometry.
// NOLINTBEGIN(bugprone-macro-parentheses): types and declared names cannot stand in brackets.
#define SINEW_PRIVATE_MEMBER(name, Class, member)                                                                      \
    struct name##_key {                                                                                                \
        using Owner = Class;                                                                                           \
        friend auto& member_of(name##_key, Class&);                                                                    \
    };                                                                                                                 \
    template struct PrivateMember<name##_key, &Class::member>;                                                         \
    static auto& name(Class& owner) {                                                                                  \
        return member_of(name##_key{}, owner);                                                                         \
    }
// NOLINTEND(bugprone-macro-parentheses)
