#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "polyreg/polyreg.hpp"

// The JavaScript side of a call. Rows stay in JavaScript and cross a block at a time; lists of numbers cross through
// `inbox` and `Reply`. Nothing here outlives its use, so memory stays flat and users have nothing to free.

namespace polyreg::bindings {

class HostTable : public Table {
 public:
  void read(int column, std::size_t first, std::span<double> out) const override;
  void gather(int column, std::span<const std::uint32_t> rows, double* out) const override;
  std::string name(int column) const override;
};

class HostSink : public Sink {
 public:
  void write(int column, std::size_t first, std::span<const double> values) override;
};

// A flat list of numbers, read in order by web/lib/wasm/reply.ts.
class Reply {
 public:
  void clear();
  Reply& numbers(std::span<const double> numbers);
  Reply& add(std::initializer_list<double> few) { return numbers({few.begin(), few.size()}); }
  // Its length, then its numbers.
  Reply& list(std::span<const double> values);
  // A list of plain structs of doubles; the length counts doubles.
  template <class Plain>
  Reply& structs(const std::vector<Plain>& items) {
    return list({reinterpret_cast<const double*>(items.data()), items.size() * sizeof(Plain) / sizeof(double)});
  }
  // The counts of inputs and terms; then for each term its count of powers, and each one's input and exponent.
  Reply& terms(const Terms& terms);

  const double* data() const { return numbers_.data(); }

 private:
  std::vector<double> numbers_;
};

extern HostTable table;
extern HostSink sink;
extern Reply reply;
extern std::vector<double> inbox;

// The fit options that `setFitOptions` last received.
extern FitOptions fitOptions;

// Runs `call`. Returns the address of its reply, or 0 after keeping its error for `failureCode` and `failureMessage`.
std::uintptr_t guard(void (*call)(const void*), const void* arguments);

template <auto Function>
struct Guarded;

// What embind registers in place of a function, so that no C++ exception reaches JavaScript.
template <class... Arguments, void (*Function)(Arguments...)>
struct Guarded<Function> {
  static std::uintptr_t call(Arguments... arguments) {
    const auto run = [&] { Function(arguments...); };
    return guard([](const void* bound) { (*static_cast<const decltype(run)*>(bound))(); }, &run);
  }
};

// JavaScript checks that numbers are integers; the core checks their range.
inline int saturated(double value) { return static_cast<int>(std::min(std::max(value, -1e9), 1e9)); }

}  // namespace polyreg::bindings
