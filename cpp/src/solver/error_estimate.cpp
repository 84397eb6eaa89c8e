// Compiled for speed.

#include "solver/error_estimate.hpp"

// The error model. Φ = QR is the weighted design matrix, θ the exact solution, r = y − Φθ, κ = ‖Φ‖/σ_min, and u the
// rounding unit. An error Δθ is measured by e = ‖RΔθ‖ = ‖ΦΔθ‖, the change in the fitted values, from which the error of
// any linear function follows: |aᵀΔθ| ≤ ‖R⁻ᵀa‖·e. Rounding is relative to S = ‖y‖ + ‖Φ‖‖θ‖. Terms in u² are dropped.
//
// QR gives the exact solution for Φ + E and y + f, with ‖E‖ ≤ u‖Φ‖ and ‖f‖ ≤ u‖y‖ [1]. Perturbing Φᵀr = 0 gives
//   RΔθ = Qᵀ(f − Eθ) + R⁻ᵀEᵀr,  so  e ≤ u(S + κ‖r‖).
// The residuals move by up to uS, and so the RSS by 2uS‖r‖.
//
// Moments and Cholesky solve (ΦᵀΦ + F)θ = Φᵀy + g, with ‖F‖ ≤ u‖Φ‖² and ‖g‖ ≤ u‖Φ‖‖y‖. Then
//   RΔθ = R⁻ᵀ(g − Fθ),  so  e ≤ uκS.
// The RSS is the difference ‖y‖² − ‖Qᵀy‖², so it errs by about uS² however small it is.
//
// A refinement pass computes r with unit u_r and Φᵀr with unit u_s, and solves RᵀRΔθ = Φᵀr: the semi-normal equations,
// in two precisions [2]. As RᵀR is ΦᵀΦ only to within u‖Φ‖², a share uκ² of the step is wrong. The pass's own rounding
// enters as f and E did above. So after a step of size d,
//   e ≤ uκ²·d + u_r·S + u_s·κ‖r‖.
// In a Chebyshev series, the rounding of t also moves each residual along the curve's slope, which adds to that S.
//
// These are estimates, not bounds: as in [1], the slow growth of worst cases with the size of the table is left out,
// and small factors of safety stand for it. tests/lib/random-fits.test.ts holds the outcome to an exact solver.
//
// [1] LAPACK Users' Guide, "Further Details: Error Bounds for Linear Least Squares Problems",
//     https://netlib.org/lapack/lug_old/node82.html
// [2] E. Carson and I. Daužickaitė, "A comparison of mixed precision iterative refinement approaches for least-squares
//     problems", https://arxiv.org/abs/2405.18363, which compares this refinement with the others.

namespace polyreg {
namespace {

// The promises. A fitted value may err by 1e-9 of the range, which is at least twice the standard deviation, plus 1e-15
// of the size. The estimates are held to a quarter and a half of those.
constexpr double shareOfDeviation = 5e-10;
constexpr double shareOfMean = 5e-16;
constexpr double shareOfSquares = 1e-9;
constexpr double shareOfCoefficient = 1e-9;
// A term of the plain polynomial may also err by this share of the fitted values' size. So may a curve with no
// constant, whose range the factor does not tell.
constexpr double shareOfSize = 1e-13;
// A small table gets all the digits that its inputs allow: 1e-15 of each coefficient.
constexpr double smallTableTightening = 1e-6;
// An error of this share of ‖r‖ is past those digits, for any coefficient that is not a hundred times below its own
// standard error.
constexpr double negligibleShareOfNoise = 1e-18;

// κ is estimated from below, perhaps by half, and the contraction has its square.
constexpr double contractionSafety = 4;
// Rows round independently, so only √(terms/rows) of their error lies in the span of Φ. But repeated rows round alike,
// so no more than this is counted on.
constexpr double mostAveraging = 30;
// That share is typical, and some tables get twice as much.
constexpr double averagingSafety = 2;
// t is rounded twice, and Tₖ magnifies that by about k.
constexpr double slopeRounding = 2;
// Another pass is not worth making within this factor of what double-double can reach.
constexpr double nearFloor = 11;
// A y that was computed from a formula carries about this many roundings.
constexpr double roundingsInY = 4;

}  // namespace

ErrorEstimate::ErrorEstimate(const Problem& problem, std::span<const Dd> coefficients, Method method)
    : problem_(problem), condition_(problem.conditioning.number()) {
  const double unit = roundoffOf(method, problem.rows);
  const double residualNorm = problem.factor.corner();
  double squares = 0;
  for (const Dd& coefficient : coefficients) squares += coefficient.hi * coefficient.hi;
  size_ = std::sqrt(problem.factor.squaresFrom(0)) + problem.conditioning.largest * std::sqrt(squares);
  // Subtracting one constant from every y rounds them all alike, so that error does not average out.
  bias_ = 2 * roundoff * size_;
  contraction_ = contractionSafety * unit * condition_ * condition_;
  if (method == Method::moments) {
    double slopeSquares = 0;
    for (int k = 2; problem.isSeries && k < problem.factor.size; ++k) {
      slopeSquares += k * k * coefficients[k].hi * coefficients[k].hi;
    }
    steepness_ = slopeRounding * problem.conditioning.largest * std::sqrt(slopeSquares);
    // Each sum is rounded once to a double, which on average is half of the unit.
    fitError_ = unit * condition_ * size_ / 2;
    squaresError_ = 2 * unit * size_ * size_;
  } else {
    fitError_ = unit * (size_ + condition_ * residualNorm);
    squaresError_ = 2 * unit * size_ * (residualNorm + unit * size_);
  }
}

void ErrorEstimate::corrected(double step, Precision precision) {
  const double residualNorm = problem_.factor.corner();
  const double byChance = std::sqrt(problem_.rows / (problem_.factor.size + 1));
  const double averaging = std::clamp(byChance / averagingSafety, 1.0, mostAveraging);
  const auto averaged = [&](double unit) { return unit == wideRoundoff ? unit : unit / averaging; };
  const double floor =
      averaged(precision.residuals) * (size_ + steepness_) + averaged(precision.sums) * condition_ * residualNorm;
  const double residualError = precision.residuals * size_;
  fitError_ = contraction_ * step + floor;
  squaresError_ = contraction_ * step * step + 2 * residualNorm * floor + residualError * residualError;
  // Precise residuals that are rounded to doubles for their sums lose the same low bits of the shift.
  bias_ = 2 * (residualError + (precision.sums > precision.residuals ? precision.sums * residualNorm : 0));
  refined_ = true;
  atFloor_ = fitError_ <= nearFloor * wideRoundoff * (size_ + steepness_ + condition_ * residualNorm);
}

// Such residuals are the rounding of y itself, so their RSS has no digits to keep.
bool ErrorEstimate::residualsAreRounding() const {
  const double sizeOfY = size_ + (isSmall() ? 0 : std::abs(problem_.shift) * problem_.rootWeight);
  return refined_ && problem_.factor.corner() <= roundingsInY * roundoff * sizeOfY;
}

// Qᵀy holds the fitted values' mean in its first entry, if there is a constant, and their spread in the rest.
bool ErrorEstimate::fitSuffices() const {
  const auto& [factor, conditioning, rows, rootWeight, amplification, hasConstant, isSeries, shift] = problem_;
  if (squaresError_ > shareOfSquares * factor.corner() * factor.corner() && !residualsAreRounding()) return false;
  const double spread = std::sqrt(factor.explainedFrom(hasConstant ? 1 : 0));
  const double allowed = hasConstant
                             ? shareOfDeviation * spread + shareOfMean * std::abs(shift * rootWeight + factor.z()[0])
                             : shareOfSize * spread;
  return !(fitError_ * amplification * rootWeight + bias_ > allowed);
}

double ErrorEstimate::allowedInTerm() const {
  const double size = std::sqrt(problem_.factor.explainedFrom(0)) / problem_.rootWeight;
  return shareOfSize * std::max(size, std::abs(problem_.shift) / 2);
}

// ‖Δθ‖ ≤ e/σ_min.
[[clang::minsize]] bool ErrorEstimate::everyTermSuffices(double magnification) const {
  return (!isSmall() || fitError_ <= negligibleShareOfNoise * problem_.factor.corner()) &&
         fitError_ / problem_.conditioning.smallest * magnification <= allowedInTerm();
}

bool ErrorEstimate::coefficientSuffices(double value, double sensitivity, double floor) const {
  // With an inexact RSS, the standard errors too must be right to the absolute bound alone.
  const double allowed = (residualsAreRounding() ? 0 : shareOfCoefficient * std::abs(value)) + floor;
  return !(fitError_ * sensitivity > (isSmall() ? smallTableTightening : 1) * allowed);
}

double correct(Triangle factor, const Dd* sums, Dd* coefficients, std::span<double> scratch) {
  const std::span<double> step = scratch;
  for (int j = 0; j < factor.size; ++j) step[j] = sums[j].hi;
  solveLower(factor, step);
  double squares = 0;
  for (int j = 0; j < factor.size; ++j) {
    squares += step[j] * step[j];
    factor.z()[j] += step[j];
  }
  solveUpper(factor, step);
  for (int j = 0; j < factor.size; ++j) coefficients[j] += step[j];
  const Dd& residualSquares = sums[factor.size];
  factor.corner() = std::sqrt(std::max(residualSquares.hi - squares + residualSquares.lo, 0.0));
  return std::sqrt(squares);
}

}  // namespace polyreg
