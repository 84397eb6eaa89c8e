#pragma once

#include "solver/escalate.hpp"

namespace polyreg {

// What the error of a solution depends on, in the frame's units.
struct Problem {
  // Its last column is read again after each correction.
  Triangle factor;
  Conditioning conditioning;
  double rows;
  double rootWeight;     // √Σw, which turns a norm over the rows into a root mean square
  double amplification;  // the most that an error of ‖RΔθ‖ = 1 can move a fitted value
  bool hasConstant;
  bool isSeries;
  double shift;  // what centring took from y
};

// A fitted value moves by φᵀΔθ ≤ ‖R⁻ᵀφ‖·e. Both ‖φ‖/σ_min and 1/√w bound that norm, since no leverage passes 1.
inline double amplificationOf(int terms, double growth, Conditioning conditioning, double leastSqrtWeight) {
  return std::min(growth * std::sqrt(terms) / conditioning.smallest, 1 / leastSqrtWeight);
}

// Tracks first-order estimates of the error in a solution, and judges them against the promises of docs/accuracy.md.
// The source file derives them.
class ErrorEstimate {
 public:
  ErrorEstimate(const Problem& problem, std::span<const Dd> coefficients, Method method);

  // After a pass over the residuals that moved the fit by `step`, as ‖RΔθ‖.
  void corrected(double step, Precision precision);

  // ‖RΔθ‖.
  double fitError() const { return fitError_; }
  // ‖r‖ over the size that rounding errors are relative to.
  double residualShare() const { return problem_.factor.corner() / size_; }
  bool residualsAreRounding() const;
  // Whether double-double itself could do no better.
  bool isAtFloor() const { return atFloor_ || size_ == 0; }

  // Whether the RSS and the fitted values are right.
  bool fitSuffices() const;
  // What a term of the plain polynomial may err by at the farthest x, however small it is.
  double allowedInTerm() const;
  // Whether every plain coefficient is right, if none magnifies the solver's by more than this. It may be false though
  // they are.
  bool everyTermSuffices(double magnification) const;
  // Whether one is, which moves by up to `sensitivity` times ‖RΔθ‖ and may err by `floor` however small it is.
  bool coefficientSuffices(double value, double sensitivity, double floor) const;

 private:
  bool isSmall() const { return problem_.rows <= smallTable; }

  Problem problem_;
  double condition_;      // κ
  double contraction_;    // of the error, by one pass
  double size_;           // S = ‖y‖ + ‖Φ‖‖θ‖
  double steepness_ = 0;  // what the slope of a Chebyshev series adds to S in a residual
  double fitError_;       // e = ‖RΔθ‖
  double squaresError_;   // of the RSS
  double bias_;           // of the mean
  bool refined_ = false;
  bool atFloor_ = false;
};

// A small table with residuals under this share may fit exactly, and only double-double makes its zeros exact.
inline constexpr double leastSplitShare = 1e-6;

// From sums that hold Φᵀr and then rᵀr, solves RᵀRΔθ = Φᵀr, and updates the coefficients and the factor's last column.
// Returns the step's size, ‖RΔθ‖.
double correct(Triangle factor, const Dd* sums, Dd* coefficients, std::span<double> scratch);

}  // namespace polyreg
