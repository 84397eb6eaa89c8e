#pragma once

#include <Eigen/Core>

namespace polyreg {

// Rising eigenvalues of a symmetric matrix, with eigenvectors if asked for.
Eigen::VectorXd symmetricSpectrum(const Eigen::MatrixXd& matrix, Eigen::MatrixXd* vectors = nullptr);

// AᵀA.
Eigen::MatrixXd gramOf(const Eigen::MatrixXd& matrix);

// The largest singular value; infinite if an entry is not finite.
double spectralNorm(const Eigen::MatrixXd& matrix);

}  // namespace polyreg
