#pragma once

#include <algorithm>
#include <boost/pfr/core.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <variant>
#include <vector>

#include "boundary/mailbox.hpp"

// How each type crosses the mailbox. A plain struct needs nothing here: it crosses field by field, and typescript.hpp
// writes the matching TypeScript from the same declaration.

namespace polyreg::bindings {

template <class T>
struct Codec;

template <class T>
void read(Mailbox& from, T& value) {
  Codec<T>::read(from, value);
}

template <class T>
T read(Mailbox& from) {
  T value{};
  read(from, value);
  return value;
}

template <class T>
void write(Mailbox& to, const T& value) {
  Codec<T>::write(to, value);
}

template <class T>
struct Codec {
  static_assert(std::is_aggregate_v<T>, "Only a plain struct crosses by itself. Give this type a Codec.");

  static void read(Mailbox& from, T& record) {
    boost::pfr::for_each_field(record, [&](auto& field) { bindings::read(from, field); });
  }
  static void write(Mailbox& to, const T& record) {
    boost::pfr::for_each_field(record, [&](const auto& field) { bindings::write(to, field); });
  }
};

template <class T>
  requires std::is_arithmetic_v<T> || std::is_enum_v<T>
struct Codec<T> {
  // JavaScript checks that a number is whole. One too large for its type stays large, for the core to refuse.
  static void read(Mailbox& from, T& value) {
    const double number = from.read();
    if constexpr (std::is_floating_point_v<T>) {
      value = number;
    } else {
      constexpr double largest = sizeof(T) == sizeof(std::int64_t) ? 0x1p53 : 2e9;
      value = static_cast<T>(static_cast<std::int64_t>(std::max(-largest, std::min(largest, number))));
    }
  }
  static void write(Mailbox& to, T value) { to.write(static_cast<double>(value)); }
};

template <class T>
struct Codec<std::vector<T>> {
  static void read(Mailbox& from, std::vector<T>& items) {
    items = std::vector<T>(bindings::read<std::size_t>(from));
    for (T& item : items) bindings::read(from, item);
  }
  static void write(Mailbox& to, const std::vector<T>& items) {
    bindings::write(to, items.size());
    for (const T& item : items) bindings::write(to, item);
  }
};

// The result of a call that has written a T itself.
template <class T>
struct Written {};

template <class T>
struct Codec<std::optional<T>> {
  static void read(Mailbox& from, std::optional<T>& value) {
    if (bindings::read<bool>(from)) bindings::read(from, value.emplace());
  }
  static void write(Mailbox& to, const std::optional<T>& value) {
    bindings::write(to, value.has_value());
    if (value) bindings::write(to, *value);
  }
};

template <class T>
struct Codec<std::shared_ptr<const T>> {
  static void read(Mailbox& from, std::shared_ptr<const T>& value) {
    if (bindings::read<bool>(from)) value = std::make_shared<const T>(bindings::read<T>(from));
  }
  static void write(Mailbox& to, const std::shared_ptr<const T>& value) {
    bindings::write(to, value != nullptr);
    if (value) bindings::write(to, *value);
  }
};

template <class... Kinds>
struct Codec<std::variant<Kinds...>> {
  static void read(Mailbox& from, std::variant<Kinds...>& value) {
    auto skip = bindings::read<int>(from);
    ((skip-- == 0 ? bindings::read(from, value.template emplace<Kinds>()) : void()), ...);
  }
  static void write(Mailbox& to, const std::variant<Kinds...>& value) {
    bindings::write(to, value.index());
    ((std::holds_alternative<Kinds>(value) ? bindings::write(to, *std::get_if<Kinds>(&value)) : void()), ...);
  }
};

}  // namespace polyreg::bindings
