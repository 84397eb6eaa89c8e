#pragma once

#include "basis/conversion.hpp"
#include "solver/error_estimate.hpp"
#include "solver/summary.hpp"

namespace polyreg {

// The error of a summary's solution, judged for a purpose.
class Accuracy : public ErrorEstimate {
 public:
  Accuracy(const Summary& summary, Method method, Purpose purpose);

  bool suffices() const;
  // After another pass in this precision.
  bool wouldSuffice(Precision precision) const;

 private:
  bool coefficientsSuffice() const;

  const Summary& summary_;
  Purpose purpose_;
};

// The most that an error of ‖RΔθ‖ = 1 can move a fitted value.
double errorAmplification(const Summary& summary);

// The weighted mean and standard deviation of Φθ, in the frame's units. The basis must start with the constant.
struct Spread {
  double mean;
  double deviation;
};
Spread spreadOf(const Factor& factor, std::span<const Dd> coefficients);

// Column k is R⁻ᵀ times row k of the conversion: its norm is converted coefficient k's standard error for unit noise.
Eigen::MatrixXd sensitivities(const Conversion& conversion, const Factor& factor, bool precise);

}  // namespace polyreg
