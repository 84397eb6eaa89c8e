#pragma once

namespace polyreg {

// −2 log L of a weighted normal model, as in R's logLik, with log √(RSS) given so that it cannot overflow.
double deviance(double rows, double logResidualNorm, double logRootSum);

// Both count the noise level as a parameter.
double akaike(double deviance, double parameters);
double schwarz(double deviance, double parameters, double rows);

}  // namespace polyreg
