#include "numeric/spectrum.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/SVD>

#include "numeric/lanes.hpp"

namespace polyreg {

// In two steps, so that the code for eigenvectors is not compiled in.
Eigen::VectorXd symmetricSpectrum(const Eigen::MatrixXd& matrix) {
  const double scale = unitScale(matrix.cwiseAbs().maxCoeff());
  const Eigen::Tridiagonalization<Eigen::MatrixXd> reduced(matrix * scale);
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
  return solver.computeFromTridiagonal(reduced.diagonal(), reduced.subDiagonal(), Eigen::EigenvaluesOnly)
             .eigenvalues() /
         scale;
}

Eigen::VectorXd solveBySvd(const Eigen::MatrixXd& matrix, const Eigen::VectorXd& right) {
  const Eigen::JacobiSVD<Eigen::MatrixXd, int{Eigen::NoQRPreconditioner} | Eigen::ComputeFullU | Eigen::ComputeFullV>
      svd(matrix);
  Eigen::VectorXd solved = Eigen::VectorXd::Zero(right.size());
  for (Eigen::Index k = 0; k < svd.rank(); ++k) {
    solved += svd.matrixV().col(k) * (svd.matrixU().col(k).dot(right) / svd.singularValues()[k]);
  }
  return solved;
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
