// Compiled for speed.

#include "solver/triangle.hpp"

#include "numeric/lanes.hpp"

namespace polyreg {
namespace {

[[gnu::noinline]] double longInnerProduct(const double* a, const double* b, int count) {
  Pair sums[2] = {};
  for (int i = 0; i < count; i += 4) {
    for (int j = 0; j < 2; ++j) sums[j] += loadPair(a + i + 2 * j) * loadPair(b + i + 2 * j);
  }
  return total(sums[0] + sums[1]);
}

[[gnu::always_inline]] inline double innerProduct(const double* a, const double* b, int count) {
  int i = count & ~3;
  double sum = i == 0 ? 0 : longInnerProduct(a, b, i);
  for (; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

// It multiplies by the pivot's inverse, which unlike a division need not wait for the sum.
[[gnu::always_inline]] inline void substituteForward(Triangle factor, double* v, int count) {
  for (int j = 0; j < count; ++j) {
    const double* column = factor.column(j);
    v[j] = column[j] == 0 ? 0 : (v[j] - innerProduct(column, v, j)) * (1 / column[j]);
  }
}

}  // namespace

[[gnu::noinline]] double Triangle::explainedFrom(int first) const {
  return innerProduct(z() + first, z() + first, size - first);
}

[[gnu::noinline]] void solveLower(Triangle factor, std::span<double> v) {
  substituteForward(factor, v.data(), static_cast<int>(v.size()));
}

[[gnu::noinline]] void solveUpper(Triangle factor, std::span<double> v) {
  for (int j = static_cast<int>(v.size()) - 1; j >= 0; --j) {
    const double* column = factor.column(j);
    const double value = v[j] = column[j] == 0 ? 0 : v[j] / column[j];
    for (int i = 0; i < j; ++i) v[i] -= value * column[i];
  }
}

// Column by column, each a forward substitution on those before it. On the few terms of most fits, Eigen's blocked
// LLT spends longer on setting up than this does in all.
bool cholesky(Triangle gram) {
  for (int j = 0; j <= gram.size; ++j) {
    double* column = gram.column(j);
    substituteForward(gram, column, j);
    const double rest = column[j] - innerProduct(column, column, j);
    if (!std::isfinite(rest) || (rest <= 0 && j < gram.size)) return false;
    column[j] = std::sqrt(std::max(rest, 0.0));
  }
  return true;
}

// σ_min by inverse iteration: for nearly any v, (RᵀR)⁻¹v leans toward the direction that R shrinks most, where
// ‖v‖/‖R⁻ᵀv‖ is σ_min. That ratio and the least pivot both err upward, so the smaller is taken. The start alternates
// unevenly in sign, so symmetric data do not hide a direction from it.
Conditioning conditioningOf(Triangle factor, std::span<double> scratch) {
  Conditioning result{0, infinity};
  const int terms = static_cast<int>(scratch.size());
  double* v = scratch.data();
  for (int j = 0; j < terms; ++j) {
    const double* column = factor.column(j);
    result.largest = std::max(result.largest, innerProduct(column, column, j + 1));
    if (column[j] != 0) result.smallest = std::min(result.smallest, std::abs(column[j]));
    v[j] = (j % 3 == 1 ? -1.0 : 1.0) * (j + 2);
  }
  if (std::isinf(result.smallest)) return {};
  result.largest = std::sqrt(result.largest);
  solveLower(factor, scratch);
  solveUpper(factor, scratch);
  const double before = innerProduct(v, v, terms);
  solveLower(factor, scratch);
  const double estimate = std::sqrt(before / innerProduct(v, v, terms));
  result.smallest = estimate >= 0 ? std::min(result.smallest, estimate) : 0;
  return result;
}

}  // namespace polyreg
