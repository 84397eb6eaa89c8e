#pragma once

#include "basis/axis.hpp"
#include "polyreg/terms.hpp"

namespace polyreg {

// One function per term: the product, over the term's powers, of (unit · x)^plain · P_(exponent − plain)(t).
struct Basis {
  Terms terms;
  std::vector<Axis> axes;
  // One for each power of each term, or empty if all are 0.
  std::vector<int> plainPowers{};

  int size() const { return terms.size(); }
  int plainPower(int term, int position) const {
    return plainPowers.empty() ? 0 : plainPowers[terms.start(term) + position];
  }
  // One input with the functions P₀, P₁, … in order.
  bool isSeries() const;
};

// The basis with the same span as the monomials `terms` in the caller's x. P_k holds all lower powers, so where
// one of those is left out the function keeps a plain power instead: without a constant, x·P₀, x·P₁, …
Basis spanningBasis(Terms terms, std::vector<Axis> axes);

std::vector<Axis> chebyshevAxes(const Terms& terms, std::span<const Range> domain);

}  // namespace polyreg
