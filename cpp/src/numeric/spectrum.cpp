#include "numeric/spectrum.hpp"

#include <Eigen/Eigenvalues>

#include "numeric/lanes.hpp"

namespace polyreg {

Eigen::VectorXd symmetricSpectrum(const Eigen::MatrixXd& matrix, Eigen::MatrixXd* vectors) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(
      matrix, vectors == nullptr ? Eigen::EigenvaluesOnly : Eigen::ComputeEigenvectors);
  if (vectors != nullptr) *vectors = solver.eigenvectors();
  return solver.eigenvalues();
}

Eigen::MatrixXd gramOf(const Eigen::MatrixXd& matrix) {
  Eigen::MatrixXd gram(matrix.cols(), matrix.cols());
  for (Eigen::Index j = 0; j < matrix.cols(); ++j) {
    for (Eigen::Index i = 0; i <= j; ++i) gram(i, j) = gram(j, i) = matrix.col(i).dot(matrix.col(j));
  }
  return gram;
}

double spectralNorm(const Eigen::MatrixXd& matrix) {
  if (!matrix.allFinite()) return infinity;
  const double scale = unitScale(matrix.cwiseAbs().maxCoeff());
  return std::sqrt(symmetricSpectrum(gramOf(matrix * scale))[matrix.cols() - 1]) / scale;
}

}  // namespace polyreg
