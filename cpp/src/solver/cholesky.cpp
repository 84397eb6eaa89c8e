#include <Eigen/Cholesky>

#include "solver/accumulator.hpp"

namespace polyreg {

std::optional<Factor> cholesky(Factor gram) {
  const int terms = gram.size();
  Eigen::MatrixXd& matrix = gram.high();
  if (!std::isfinite(matrix(terms, terms) + matrix(terms - 1, terms - 1))) return std::nullopt;
  // Eigen's column-major kernel works on the lower triangle.
  Eigen::MatrixXd lower = matrix.topLeftCorner(terms, terms).transpose();
  const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> factorisation(lower);
  if (factorisation.info() != Eigen::Success) return std::nullopt;
  matrix.topLeftCorner(terms, terms) = lower.transpose();
  Eigen::VectorXd z = matrix.col(terms).head(terms);
  solveLower(gram, z);
  matrix.col(terms).head(terms) = z;
  matrix(terms, terms) = std::sqrt(std::max(0.0, matrix(terms, terms) - z.squaredNorm()));
  return gram;
}

}  // namespace polyreg
