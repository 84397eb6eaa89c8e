#pragma once

#include "basis/design.hpp"
#include "data/census.hpp"
#include "solver/factor.hpp"

namespace polyreg {

// The solver's units: it fits (y − yShift) · yScale on the basis, with each √weight multiplied by rootScale.
// Both scales are powers of two, chosen so that no square overflows or underflows.
struct Frame {
  Basis basis;
  double yShift = 0;
  double yScale = 1;
  double rootScale = 1;

  template <class V>
  V mapY(Pair y) const {
    return difference<V>(y * yScale, yShift * yScale);
  }
};

// y is centred if the basis has a constant, and otherwise measured from the fixed intercept.
Frame frameFor(Basis basis, const Census& census, double fixedIntercept);

// Multiplies a column by the scaled roots of the part's weights.
template <class V>
void weigh(const Frame& frame, const Block& part, V* column);

// The part's rows of [Φ y], unweighted.
template <class V>
Tile<V>& augmentedRows(const Frame& frame, Design<V>& design, const Block& part);

// out = y − Φθ in the frame's units, unweighted, from a tile of `augmentedRows`.
template <class V>
void residualsOf(const Tile<V>& tile, std::span<const Dd> coefficients, V* out);

// values = y − values, in the frame's units.
void subtractFromY(const Frame& frame, const Block& part, WidePair* values);

// The rows that a factor stands for, in another frame whose basis `from` spans. `from` must be closed.
// With the same terms in both, the result is triangular.
Tile<WidePair> reframed(const Factor& factor, const Frame& from, const Frame& to, double rootFactor = 1);

}  // namespace polyreg
