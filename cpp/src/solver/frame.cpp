#include "solver/frame.hpp"

#include "basis/conversion.hpp"
#include "basis/term_sets.hpp"

namespace polyreg {

Frame frameFor(Basis basis, const Census& census, double fixedIntercept) {
  const double shift = hasConstant(basis.terms) ? census.meanY : fixedIntercept;
  const double reach = std::max(census.y.max / 2 - shift / 2, shift / 2 - census.y.min / 2);
  return {.basis = std::move(basis),
          .yShift = shift,
          .yScale = unitScale(reach > 0 ? reach : std::abs(shift)),
          .rootScale = unitScale(census.rootNorm / std::sqrt(census.used) * 1.5)};
}

template <class V>
void weigh(const Frame& frame, const Block& part, V* column) {
  const double* roots = part.roots();
  const double scale = frame.rootScale;
  // Unweighted rows have a scale of 1, so only the padding needs its zero.
  const int pairs = part.pairs();
  for (int i = part.weighted ? 0 : part.count / 2; i < pairs; ++i) {
    const Pair root = loadPair(roots + 2 * i);
    V exact(root);
    if constexpr (isWide<V>) {
      // One Newton step gives the low half of √w.
      const Pair rest = part.keepsWeights ? (V(loadPair(part.weights() + 2 * i)) - V::product(root, root)).hi : Pair{};
      exact.lo = root > 1e-140 && root < 1e150 ? rest / (2 * root) : Pair{};
    }
    column[i] *= scaled(exact, scale);
  }
}

template <class V>
Tile<V>& augmentedRows(const Frame& frame, Design<V>& design, const Block& part) {
  Tile<V>& tile = design.evaluate(part);
  V* y = tile[frame.basis.size()];
  for (int i = 0, pairs = part.pairs(); i < pairs; ++i) y[i] = frame.mapY<V>(loadPair(part.y() + 2 * i));
  return tile;
}

template <class V>
void residualsOf(const Tile<V>& tile, std::span<const Dd> coefficients, V* out) {
  combine(tile, coefficients, out);
  const V* y = tile[tile.columns() - 1];
  for (int i = 0, pairs = tile.pairs(); i < pairs; ++i) out[i] = y[i] - out[i];
}

void subtractFromY(const Frame& frame, const Block& part, WidePair* values) {
  for (int i = 0, pairs = part.pairs(); i < pairs; ++i)
    values[i] = frame.mapY<WidePair>(loadPair(part.y() + 2 * i)) - values[i];
}

Tile<WidePair> reframed(const Factor& factor, const Frame& from, const Frame& to, double rootFactor) {
  const Tile<WidePair> source = factor.tile<WidePair>();
  Tile<WidePair> rows = Tile<WidePair>::zero(factor.size() + 1, to.basis.size() + 1);
  const double roots = to.rootScale / from.rootScale * rootFactor;
  const auto add = [&](int column, int sourceColumn, const Dd& share) {
    addMultiple(rows[column], source[sourceColumn], roots == 1 ? share : share * roots, sourceColumn / 2 + 1);
  };
  for (const Share& share : express(to.basis, from.basis)) add(share.from, share.to, share.value);
  // A constant y has a column of zeros and an arbitrary scale.
  if (factor.squaresFrom(0) > 0) add(to.basis.size(), factor.size(), to.yScale / from.yScale);
  add(to.basis.size(), 0, Dd::sum(from.yShift * to.yScale, -to.yShift * to.yScale));
  return rows;
}

template void weigh(const Frame&, const Block&, Pair*);
template void weigh(const Frame&, const Block&, WidePair*);
template Tile<Pair>& augmentedRows(const Frame&, Design<Pair>&, const Block&);
template Tile<WidePair>& augmentedRows(const Frame&, Design<WidePair>&, const Block&);
template void residualsOf(const Tile<Pair>&, std::span<const Dd>, Pair*);
template void residualsOf(const Tile<WidePair>&, std::span<const Dd>, WidePair*);

}  // namespace polyreg
