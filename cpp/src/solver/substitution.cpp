// Compiled for speed.

#include "solver/factor.hpp"

namespace polyreg {
namespace {

// column = (column − Σ R(i, j) · column i) / R(j, j) at some pairs of rows, with the sums in registers.
template <class V, int Chains>
void whitenRows(const Factor& factor, int first, int j, V* column, std::ptrdiff_t stride, const V& inverse) {
  V sums[Chains];
  for (int chain = 0; chain < Chains; ++chain) sums[chain] = column[chain];
  const double* weights = &factor.high()(0, j);
  const V* earlier = column - (j - first) * stride;
  for (int i = first; i < j; ++i, earlier += stride) {
    const V weight = splat(isWide<V> ? scalarFor<V>(factor.at(i, j)) : weights[i]);
    for (int chain = 0; chain < Chains; ++chain) sums[chain] -= weight * earlier[chain];
  }
  for (int chain = 0; chain < Chains; ++chain) column[chain] = sums[chain] * inverse;
}

}  // namespace

std::vector<Dd> solveUpper(const Factor& factor, std::vector<Dd> v) {
  for (int j = static_cast<int>(v.size()) - 1; j >= 0; --j) {
    const Dd value = v[j] = factor.aliased(j) ? Dd() : v[j] / factor.at(j, j);
    for (int i = 0; i < j; ++i) v[i] -= value * factor.at(i, j);
  }
  return v;
}

std::vector<Dd> timesUpper(const Factor& factor, std::span<const Dd> v) {
  std::vector<Dd> product(v.size());
  for (int j = 0; j < std::ssize(v); ++j) {
    const Dd value = v[j];
    for (int i = 0; i <= j; ++i) product[i] += value * factor.at(i, j);
  }
  return product;
}

template <class V>
void whiten(const Factor& factor, Tile<V>& tile, int first) {
  const int pairs = tile.pairs();
  for (int j = first; j < factor.size(); ++j) {
    V* column = tile[j];
    if (factor.aliased(j)) {
      std::fill_n(column, pairs, V{});
      continue;
    }
    const V inverse = splat(1 / scalarFor<V>(factor.at(j, j)));
    int i = 0;
    if constexpr (!isWide<V>) {
      for (; i + 8 <= pairs; i += 8) whitenRows<V, 8>(factor, first, j, column + i, tile.stride(), inverse);
    }
    for (; i < pairs; ++i) whitenRows<V, 1>(factor, first, j, column + i, tile.stride(), inverse);
  }
}

template void whiten(const Factor&, Tile<Pair>&, int);
template void whiten(const Factor&, Tile<WidePair>&, int);

}  // namespace polyreg
