#pragma once

#include "model/state.hpp"

// Each of these fills one value per row of a block, and needs room for an even count.

namespace polyreg {

void predictRows(const Curve& curve, const RowBlock& block, double* out);
void slopeRows(const Curve& curve, const RowBlock& block, int input, double* out);
// y − the curve, without rounding the curve at the magnitude of y.
void residualRows(const Curve& curve, const RowBlock& block, bool precise, double* out);
// ‖R⁻ᵀφ(x)‖: the curve's standard error over the covariance's deviation.
void unitStandardErrors(const Curve& curve, const Factor& factor, const RowBlock& block, double* out);

// A model that is a Chebyshev series in doubles, as a few numbers that are cheaper to pass than the model is to find.
// Empty for any other model.
std::vector<double> flatCurve(const ModelState& model);
enum FlatField : std::uint8_t { centreField, scaleField, shiftField, unitField, firstCoefficient };
void flatten(const SeriesUnits& units, std::span<const Dd> coefficients, double* flat);
// Exactly what `predictRows` gives for that model, or NaN if x is not finite or the sum overflows.
double predictFlat(std::span<const double> series, double x);

// Values of x for a one-input model, as a block.
class Points {
 public:
  explicit Points(std::span<const double> x);
  const RowBlock& block() const { return block_; }

 private:
  std::vector<double> storage_;
  RowBlock block_;
};

void requireInputs(const ModelState& model, const Shape& shape);

}  // namespace polyreg
