#include "solver/factor.hpp"

namespace polyreg {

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

void solveUpper(const Factor& factor, Eigen::VectorXd& v) {
  for (Eigen::Index j = v.size() - 1; j >= 0; --j) {
    const double* column = &factor.high()(0, j);
    const double value = v[j] = column[j] == 0 ? 0 : v[j] / column[j];
    for (Eigen::Index i = 0; i < j; ++i) v[i] -= value * column[i];
  }
}

void solveLower(const Factor& factor, Eigen::VectorXd& v) {
  for (Eigen::Index j = 0; j < v.size(); ++j) {
    const double* column = &factor.high()(0, j);
    double rest = v[j];
    for (Eigen::Index i = 0; i < j; ++i) rest -= v[i] * column[i];
    v[j] = column[j] == 0 ? 0 : rest / column[j];
  }
}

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

template <class V>
void whiten(const Factor& factor, Tile<V>& tile, int first) {
  const int pairs = tile.pairs();
  for (int j = first; j < factor.size(); ++j) {
    V* column = tile[j];
    if (factor.aliased(j)) {
      std::fill_n(column, pairs, V{});
      continue;
    }
    for (int i = first; i < j; ++i) addMultiple(column, tile[i], -scalarFor<V>(factor.at(i, j)), pairs);
    const V inverse = splat(1 / scalarFor<V>(factor.at(j, j)));
    for (int i = 0; i < pairs; ++i) column[i] *= inverse;
  }
}

// Inverse iteration. The start alternates unevenly in sign, so symmetric data do not hide a direction from it.
Conditioning conditioningOf(const Factor& factor, int terms) {
  Conditioning result{0, infinity};
  Eigen::VectorXd v(terms);
  for (int j = 0; j < terms; ++j) {
    const double* column = &factor.high()(0, j);
    double squares = 0;
    for (int i = 0; i <= j; ++i) squares += column[i] * column[i];
    result.largest = std::max(result.largest, squares);
    if (column[j] != 0) result.smallest = std::min(result.smallest, std::abs(column[j]));
    v[j] = (j % 3 == 1 ? -1.0 : 1.0) * (j + 2);
  }
  if (std::isinf(result.smallest)) return {};
  result.largest = std::sqrt(result.largest);
  solveLower(factor, v);
  solveUpper(factor, v);
  const double before = v.norm();
  solveLower(factor, v);
  const double estimate = before / v.norm();
  result.smallest = estimate >= 0 ? std::min(result.smallest, estimate) : 0;
  return result;
}

template Tile<Pair> Factor::tile() const;
template Tile<WidePair> Factor::tile() const;
template void whiten(const Factor&, Tile<Pair>&, int);
template void whiten(const Factor&, Tile<WidePair>&, int);

}  // namespace polyreg
