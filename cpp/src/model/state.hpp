#pragma once

#include "polyreg/model.hpp"
#include "solver/frame.hpp"

namespace polyreg {

enum class Estimator : std::uint8_t { leastSquares, ridge, robust, decayed, byHand };

// Sums of squares, norms and noise levels are in the frame's units.
struct ModelState {
  // As the caller sees them, each with its place in the basis: −1 for a fixed constant or a term left out as aliased.
  Terms terms;
  std::vector<int> slots;

  Frame frame;
  std::vector<Dd> coefficients;
  // The coefficients' covariance is coefficientNoise² · (RᵀR)⁻¹.
  Factor factor;
  // Whether evaluation needs double-double.
  bool precise = false;

  std::vector<Range> domain;
  // Nodes for Newton's form, the same number for each input in turn; empty if any spread over the domain will do.
  std::vector<double> landmarks;
  // Lower bounds, in the caller's units, on the range and the largest magnitude of the fitted values.
  double fittedRange = 0;
  double fittedSize = 0;

  Estimator estimator = Estimator::byHand;
  Weighting weighting = Weighting::none;
  bool converged = true;
  double ridge = 0;
  double rows = notANumber;
  double skipped = 0;
  double parameters = notANumber;
  double freedom = notANumber;
  double residualSquares = notANumber;
  double explainedSquares = notANumber;
  double constantNorm = notANumber;
  double logRootSum = notANumber;  // in the caller's units
  double noise = notANumber;       // the estimated deviation of a reading of weight 1
  double coefficientNoise = notANumber;

  // A scaled, weighted residual in the caller's units.
  double unscaled(double value) const { return value / frame.yScale / frame.rootScale; }
  // Known deviations need no allowance for estimating the noise.
  double testFreedom() const { return weighting == Weighting::sigma ? infinity : freedom; }
};

}  // namespace polyreg
