#pragma once

#include <Eigen/Core>

namespace polyreg {

// Rising eigenvalues of a symmetric matrix.
Eigen::VectorXd symmetricSpectrum(const Eigen::MatrixXd& matrix);

// The shortest solution of a square system, with singular values at rounding level taken as 0.
Eigen::VectorXd solveBySvd(const Eigen::MatrixXd& matrix, const Eigen::VectorXd& right);

// AᵀA.
Eigen::MatrixXd gramOf(const Eigen::MatrixXd& matrix);

// The largest singular value; infinite if an entry is not finite.
double spectralNorm(const Eigen::MatrixXd& matrix);

}  // namespace polyreg
