#include "solver/factor.hpp"

namespace polyreg {
namespace {

// The same steps as `cholesky`, with each column also kept in lanes for the inner products.
std::optional<Factor> wideCholesky(Factor gram) {
  Tile<WidePair> done = Tile<WidePair>::zero(gram.size() + 1, gram.size() + 1);
  for (int j = 0; j <= gram.size(); ++j) {
    for (int i = 0; i <= j; ++i) {
      const Dd rest = gram.at(i, j) - dot(done[i], done[j], (i + 1) / 2);
      if (i == j && !(rest.hi > 0)) return std::nullopt;
      gram.set(i, j, i < j ? rest / gram.at(i, i) : squareRoot(rest));
      done.set(i, j, gram.at(i, j));
    }
  }
  return gram;
}

}  // namespace

Factor Factor::fromTriangle(const Tile<WidePair>& tile) {
  Factor factor(tile.columns() - 1, true);
  for (int column = 0; column < tile.columns(); ++column) {
    for (int row = 0; row <= column; ++row) {
      const WidePair& lanes = tile[column][row / 2];
      factor.set(row, column, {lanes.hi[row % 2], lanes.lo[row % 2]});
    }
  }
  return factor;
}

int Factor::rank(int terms) const {
  int rank = 0;
  for (int term = 0; term < terms; ++term) rank += aliased(term) ? 0 : 1;
  return rank;
}

template <class V>
Tile<V> Factor::tile() const {
  Tile<V> tile = Tile<V>::zero(size() + 1, size() + 1);
  for (int column = 0; column <= size(); ++column) {
    for (int row = 0; row <= column; ++row) tile.set(row, column, at(row, column));
  }
  return tile;
}

std::optional<Factor> cholesky(Factor gram) {
  if (gram.precise()) return wideCholesky(std::move(gram));
  if (!cholesky(gram.triangle())) return std::nullopt;
  return gram;
}

std::vector<Dd> solution(const Factor& factor, int terms) {
  std::vector<Dd> z(terms);
  for (int row = 0; row < terms; ++row) z[row] = factor.at(row, factor.size());
  return solveUpper(factor, std::move(z));
}

double residualSquares(const Factor& factor, std::span<const Dd> coefficients) {
  const std::vector<Dd> fitted = timesUpper(factor, coefficients);
  const int terms = static_cast<int>(fitted.size());
  double squares = factor.squaresFrom(terms);
  for (int row = 0; row < terms; ++row) {
    const double gap = (fitted[row] - factor.at(row, factor.size())).hi;
    squares += gap * gap;
  }
  return squares;
}

Conditioning conditioningOf(const Factor& factor, int terms) {
  std::vector<double> scratch(terms);
  return conditioningOf(factor.triangle(), scratch);
}

template Tile<Pair> Factor::tile() const;
template Tile<WidePair> Factor::tile() const;

}  // namespace polyreg
