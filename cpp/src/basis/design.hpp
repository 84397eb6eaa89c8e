#pragma once

#include "basis/basis.hpp"
#include "data/block.hpp"
#include "numeric/tile.hpp"

namespace polyreg {

// Evaluates a basis at a few rows at a time, in doubles (Pair) or double-double (WidePair).
template <class V>
class Design {
 public:
  // The tile has one spare column after the basis, for y.
  Design(const Basis& basis, int mostRows);

  int rows() const { return rows_; }

  // With an input given, the partial derivatives by it.
  Tile<V>& evaluate(const Block& part, int differentiate = -1);

 private:
  V* family(int input, int order) { return series_ ? tile_[order] : families_[starts_[input] + order]; }
  void evaluateAxis(const Block& part, int input);
  void differentiateAxis(const Block& part, int input);
  void evaluateTerm(const Block& part, int term, int differentiate);

  const Basis& basis_;
  bool series_;
  int rows_;
  std::vector<int> starts_;
  Tile<V> tile_;
  // Each input's P₀, P₁, …; then the derivatives of one input's; then scratch.
  Tile<V> families_;
  std::unique_ptr<Design> parent_;
};

// out = Σ coefficients[j] · column j, adding the constant last so that it costs one rounding.
template <class V>
void combine(const Tile<V>& tile, std::span<const Dd> coefficients, V* out);

// Σ coefficients[k] · Pₖ(t) at each row by Clenshaw's recurrence, with no design matrix.
template <class V>
void sumSeries(const Axis& axis, std::span<const Dd> coefficients, const double* x, int pairs, V* out);

}  // namespace polyreg
