#pragma once

#include "polyreg/model.hpp"

namespace polyreg {

// −2 log L of a weighted normal model, as in R's logLik, with log √(RSS) given so that it cannot overflow.
double deviance(double rows, double logResidualNorm, double logSqrtWeightSum);

// What the statistics follow from: see `Sample`, `Inference` and `Frame`. The defaults are those of a plain fit.
struct Totals {
  double rows;
  double skipped;
  double parameters;
  double freedom;
  double residualSquares;
  double explainedSquares;
  double noise;
  double constantNorm;
  double yScale;
  double sqrtWeightScale = 1;
  double logSqrtWeightSum = 0;
  double ridge = 0;
  bool hasConstant = true;
  bool hasLikelihood = true;
  bool isRestricted = false;
  bool hasSigma = false;
};

Statistics statisticsOf(const Totals& fit);

}  // namespace polyreg
