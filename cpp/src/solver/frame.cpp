// Compiled for speed.

#include "solver/frame.hpp"

#include "basis/conversion.hpp"
#include "basis/term_sets.hpp"

namespace polyreg {
namespace {

// Puts a mean weight of 1 in the middle of a scale's range, so that rounding cannot give unweighted rows another scale.
constexpr double midScale = 1.5;
// Outside these, the square of a √weight or its rounding error is out of a double's range.
constexpr double leastExactSqrt = 1e-140;
constexpr double mostExactSqrt = 1e150;

}  // namespace

Frame frameFor(Design design, const Census& census, double fixedIntercept) {
  const double shift = design.hasConstant() ? census.meanY : fixedIntercept;
  return {.design = std::move(design),
          .yShift = shift,
          .yScale = yScaleFor(census.y, shift),
          .sqrtWeightScale = unitScale(census.sqrtTotalWeight / std::sqrt(census.used) * midScale)};
}

template <class V>
void weigh(double sqrtWeightScale, const RowBlock& part, V* column) {
  const double* sqrtWeights = part.sqrtWeights();
  // Unweighted rows have a scale of 1, so only the padding needs its zero.
  const int pairs = part.pairs();
  for (int i = part.weighted ? 0 : part.count / 2; i < pairs; ++i) {
    const Pair sqrtWeight = loadPair(sqrtWeights + 2 * i);
    V exact(sqrtWeight);
    if constexpr (isWide<V>) {
      // One Newton step gives the low half of √w.
      const Pair rest =
          part.keepsWeights ? (V(loadPair(part.weights() + 2 * i)) - V::product(sqrtWeight, sqrtWeight)).hi : Pair{};
      exact.lo = sqrtWeight > leastExactSqrt && sqrtWeight < mostExactSqrt ? rest / (2 * sqrtWeight) : Pair{};
    }
    column[i] *= scaled(exact, sqrtWeightScale);
  }
}

template <class V>
Tile<V>& augmentedRows(const Frame& frame, DesignRows<V>& design, const RowBlock& part) {
  Tile<V>& tile = design.evaluate(part);
  V* y = tile[frame.design.size()];
  for (int i = 0, pairs = part.pairs(); i < pairs; ++i) y[i] = frame.mapY<V>(loadPair(part.y() + 2 * i));
  return tile;
}

template <class V>
void residualsOf(const Tile<V>& tile, std::span<const Dd> coefficients, V* out) {
  combine(tile, coefficients, out);
  const V* y = tile[tile.columns() - 1];
  for (int i = 0, pairs = tile.pairs(); i < pairs; ++i) out[i] = y[i] - out[i];
}

template <class V>
void subtractFromY(const Frame& frame, const RowBlock& part, const V* values, V* out) {
  const double* y = part.y();
  const double scale = frame.yScale;
  const double shift = frame.yShift * scale;
  for (int i = 0, pairs = part.pairs(); i < pairs; ++i)
    out[i] = difference<V>(loadPair(y + 2 * i) * scale, shift) - values[i];
}

Tile<WidePair> reframed(const Factor& factor, const Frame& from, const Frame& to, double sqrtWeightFactor) {
  const Tile<WidePair> source = factor.tile<WidePair>();
  Tile<WidePair> rows = Tile<WidePair>::zero(factor.size() + 1, to.design.size() + 1);
  const double rescale = to.sqrtWeightScale / from.sqrtWeightScale * sqrtWeightFactor;
  const auto add = [&](int column, int sourceColumn, const Dd& multiple) {
    addMultiple(rows[column], source[sourceColumn], rescale == 1 ? multiple : multiple * rescale, sourceColumn / 2 + 1);
  };
  for (const ConversionEntry& entry : express(to.basis(), from.basis())) add(entry.from, entry.to, entry.value);
  // A constant y has a column of zeros and an arbitrary scale.
  if (factor.squaresFrom(0) > 0) add(to.design.size(), factor.size(), to.yScale / from.yScale);
  add(to.design.size(), 0, Dd::sum(from.yShift * to.yScale, -to.yShift * to.yScale));
  return rows;
}

template void weigh(double, const RowBlock&, Pair*);
template void weigh(double, const RowBlock&, WidePair*);
template Tile<Pair>& augmentedRows(const Frame&, DesignRows<Pair>&, const RowBlock&);
template Tile<WidePair>& augmentedRows(const Frame&, DesignRows<WidePair>&, const RowBlock&);
template void subtractFromY(const Frame&, const RowBlock&, const Pair*, Pair*);
template void subtractFromY(const Frame&, const RowBlock&, const WidePair*, WidePair*);
template void residualsOf(const Tile<Pair>&, std::span<const Dd>, Pair*);
template void residualsOf(const Tile<WidePair>&, std::span<const Dd>, WidePair*);

}  // namespace polyreg
