#pragma once

#include "columns/design.hpp"
#include "data/census.hpp"
#include "solver/factor.hpp"

namespace polyreg {

// The numbers of a frame that a Chebyshev series needs, with t = (x − centre) · scale.
struct SeriesUnits {
  double centre;
  double scale;
  double yShift;
  double yScale;
  double sqrtWeightScale = 1;
};

// The solver's units: it fits (y − yShift) · yScale on the design, with each √weight multiplied by sqrtWeightScale.
// Both scales are powers of two, chosen so that no square overflows or underflows.
struct Frame {
  Design design;
  double yShift = 0;
  double yScale = 1;
  double sqrtWeightScale = 1;

  const Basis& basis() const { return design.polynomial(); }

  SeriesUnits seriesUnits() const {
    const Axis& axis = basis().axes[0];
    return {axis.centre, axis.scale, yShift, yScale, sqrtWeightScale};
  }

  // A weighted residual in the caller's units.
  double unscaled(double value) const { return value / yScale / sqrtWeightScale; }

  template <class V>
  V mapY(Pair y) const {
    return difference<V>(y * yScale, yShift * yScale);
  }
};

// The power of two that brings y − shift near 1.
inline double yScaleFor(Range y, double shift) {
  const double reach = std::max(y.max / 2 - shift / 2, shift / 2 - y.min / 2);
  return unitScale(reach > 0 ? reach : std::abs(shift));
}

// y is centred if the design has a constant, and otherwise measured from the fixed intercept.
Frame frameFor(Design design, const Census& census, double fixedIntercept);

// Multiplies a column by the scaled square roots of the part's weights.
template <class V>
void weigh(double sqrtWeightScale, const RowBlock& part, V* column);

// The part's rows of [Φ y], unweighted.
template <class V>
Tile<V>& augmentedRows(const Frame& frame, DesignRows<V>& design, const RowBlock& part);

// The same, weighted.
template <class V>
Tile<V>& weightedRows(const Frame& frame, DesignRows<V>& design, const RowBlock& part) {
  Tile<V>& tile = augmentedRows(frame, design, part);
  for (int j = 0; part.needsWeighing() && j < tile.columns(); ++j) weigh(frame.sqrtWeightScale, part, tile[j]);
  return tile;
}

// out = y − Φθ in the frame's units, unweighted, from a tile of `augmentedRows`.
template <class V>
void residualsOf(const Tile<V>& tile, std::span<const Dd> coefficients, V* out);

// out = y − values, in the frame's units. The two may be the same.
template <class V>
void subtractFromY(const Frame& frame, const RowBlock& part, const V* values, V* out);

// The rows that a factor stands for, in another frame whose basis `from` spans. `from` must be closed.
// With the same terms in both, the result is triangular.
Tile<WidePair> reframed(const Factor& factor, const Frame& from, const Frame& to, double sqrtWeightFactor = 1);

}  // namespace polyreg
