#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace polyreg {

// An epoch's order of the rows, with no memory per row: a keyed bijection on the numbers below a power of two,
// walked by a cursor that passes over results beyond the last row.
class Shuffle {
 public:
  Shuffle(double rows, double seed, double epoch);

  // The cursor's value after the last row.
  std::uint32_t end() const { return mask_ + 1; }
  // Fills `rows` from the cursor on, and returns the new cursor. That many rows must remain.
  std::uint32_t take(std::uint32_t cursor, std::span<std::uint32_t> rows) const;
  // Fills `rows` with those just before the cursor, in order.
  void recall(std::uint32_t cursor, std::span<std::uint32_t> rows) const;

 private:
  template <class Bits>
  Bits permute(Bits bits) const;

  std::uint32_t rows_;
  std::uint32_t mask_;
  int shift_;
  std::array<std::uint64_t, 4> keys_{};
};

}  // namespace polyreg
