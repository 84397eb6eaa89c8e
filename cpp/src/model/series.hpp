#pragma once

#include "model/state.hpp"

namespace polyreg {

// A one-input polynomial Σ coefficients[k] · Pₖ(t), in double-double and in the model's scaled units.
struct Series {
  Axis axis;
  std::vector<Dd> coefficients;
  // The absolute error of its values on the data.
  double noise = 0;

  int degree() const { return static_cast<int>(coefficients.size()) - 1; }
  // Infinite, with the right sign, where it overflows.
  double at(double x) const;
  // By t. Its noise is left at 0.
  Series derivative() const;
};

// The model's curve less `level`, without leading terms that are only rounding. Throws for several inputs.
Series seriesOf(const ModelState& model, double level, const char* caller);

// The x in range where the series changes sign, in order. Between the roots of its derivative it is monotone,
// so recursion brackets every root.
std::vector<double> crossings(const Series& series, Range range);

// The same, with the places where it touches 0, or ends at 0, to within its noise.
std::vector<double> zeros(const Series& series, Range range);

inline constexpr Range wholeLine{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};

}  // namespace polyreg
