#pragma once

#include <cstdint>
#include <vector>

#include "numeric/random.hpp"
#include "polyreg/terms.hpp"

namespace polyreg {

// A hash that is additive in the exponents: the key of a product is the sum of the keys.
using TermKey = std::uint64_t;

inline TermKey keyOf(Power power) { return mixBits(power.input + 1) * static_cast<TermKey>(power.exponent); }
TermKey keyOf(Term term);

// Maps keys to indices, by open addressing.
class TermIndex {
 public:
  TermIndex() : slots_(16) {}
  explicit TermIndex(const Terms& terms);

  // −1 if absent.
  int find(TermKey key) const { return slots_[slotOf(key)].index; }
  // False, with no change, if the key is already there.
  bool add(TermKey key, int index);

 private:
  struct Slot {
    TermKey key = 0;
    int index = -1;
  };

  std::size_t slotOf(TermKey key) const;

  std::vector<Slot> slots_;
  std::size_t count_ = 0;
};

void checkDegree(double degree);

// Whether every divisor of a term comes before it. Only then does shifting x keep the span.
bool isClosed(const Terms& terms);

// The terms with all their divisors, ordered to be closed. Throws limitExceeded past the term limit.
Terms closureOf(const Terms& terms);

// The indices of the terms by rising degree, and otherwise in their order.
std::vector<int> gradedOrder(const Terms& terms);

Terms subsetOf(const Terms& terms, std::span<const int> indices);

inline bool hasConstant(const Terms& terms) { return terms.size() > 0 && terms[0].empty(); }

}  // namespace polyreg
