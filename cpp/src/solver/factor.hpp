#pragma once

#include <Eigen/Core>
#include <optional>
#include <span>
#include <vector>

#include "numeric/tile.hpp"
#include "solver/triangle.hpp"

namespace polyreg {

// The upper triangle of a QR factorisation of [Φ y]: R, then z = Qᵀy in the last column, with the residual norm
// in its corner. Its leading columns are the factor of the leading terms, so it holds every lower degree.
// A zero on the diagonal marks an aliased term, whose row is 0 and whose coefficient is 0.
class Factor {
 public:
  Factor() = default;
  // Starts at 0. The last column is always double-double; R is only if `precise`.
  Factor(int terms, bool precise)
      : high_(Eigen::MatrixXd::Zero(terms + 1, terms + 1)),
        low_(Eigen::MatrixXd::Zero(terms + 1, precise ? terms + 1 : 1)),
        precise_(precise) {}

  // Takes a tile that is already triangular.
  static Factor fromTriangle(const Tile<WidePair>& tile);

  int size() const { return static_cast<int>(high_.rows()) - 1; }
  bool precise() const { return precise_; }
  const Eigen::MatrixXd& high() const { return high_; }
  Eigen::MatrixXd& high() { return high_; }
  // A column down to the diagonal. It has no low parts if it is in plain doubles.
  std::span<double> highParts(int column) { return {&high_(0, column), column + std::size_t{1}}; }
  std::span<double> lowParts(int column) {
    return {&low_(0, precise_ ? column : 0), hasLow(column) ? column + std::size_t{1} : 0};
  }
  std::span<const double> highParts(int column) const { return const_cast<Factor&>(*this).highParts(column); }
  std::span<const double> lowParts(int column) const { return const_cast<Factor&>(*this).lowParts(column); }

  Dd at(int row, int column) const {
    return {high_(row, column), hasLow(column) ? low_(row, precise_ ? column : 0) : 0};
  }
  void set(int row, int column, const Dd& value) {
    high_(row, column) = value.hi;
    if (hasLow(column)) low_(row, precise_ ? column : 0) = value.lo;
  }

  bool aliased(int term) const { return high_(term, term) == 0; }
  int rank(int terms) const;
  // The high parts.
  Triangle triangle() const { return {const_cast<double*>(high_.data()), size()}; }
  double squaresFrom(int first) const { return triangle().squaresFrom(first); }
  double explainedFrom(int first) const { return triangle().explainedFrom(first); }

  template <class V>
  Tile<V> tile() const;

 private:
  bool hasLow(int column) const { return precise_ || column == size(); }

  Eigen::MatrixXd high_;
  Eigen::MatrixXd low_;
  bool precise_ = false;
};

// Turns a factor that holds the upper triangle of [Φ y]ᵀ[Φ y] into the factor of [Φ y]. Empty if not definite.
std::optional<Factor> cholesky(Factor gram);

// v ← R⁻¹v and v ← R⁻ᵀv in doubles, on as many leading terms as v has.
inline void solveUpper(const Factor& factor, Eigen::VectorXd& v) {
  solveUpper(factor.triangle(), {v.data(), v.data() + v.size()});
}
inline void solveLower(const Factor& factor, Eigen::VectorXd& v) {
  solveLower(factor.triangle(), {v.data(), v.data() + v.size()});
}

// R⁻¹v and R·v in double-double.
std::vector<Dd> solveUpper(const Factor& factor, std::vector<Dd> v);
std::vector<Dd> timesUpper(const Factor& factor, std::span<const Dd> v);

// The least-squares coefficients of the leading terms.
std::vector<Dd> solution(const Factor& factor, int terms);

// The RSS of any coefficients of the leading terms.
double residualSquares(const Factor& factor, std::span<const Dd> coefficients);

// Replaces each row φ of the tile by R⁻ᵀφ, on columns from `first` (earlier ones must be 0).
template <class V>
void whiten(const Factor& factor, Tile<V>& tile, int first = 0);

Conditioning conditioningOf(const Factor& factor, int terms);

}  // namespace polyreg
