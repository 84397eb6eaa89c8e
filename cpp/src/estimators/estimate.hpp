#pragma once

#include "estimators/plan.hpp"
#include "model/state.hpp"
#include "solver/accuracy.hpp"

// What the estimators share, whether the rows came at once or in a stream.

namespace polyreg {

// What an estimator returns. It returns nothing if the curve would be inaccurate.
struct Estimate {
  Curve curve;
  Sample sample;
  Inference inference{};
};

// Takes the frame and the census of the summary. The estimator then supplies the coefficients and the inference.
Estimate startEstimate(Summary& summary, Weighting weighting);

// Sets the parameter count, and the degrees of freedom and noise that follow from it and from the residual squares.
void countParameters(Estimate& estimate, double parameters);

// Records bounds on the fitted values, and moves to double-double if the terms cancel beside them.
void setFittedExtent(Curve& curve, double range, double size, double growth);
void setFittedSpread(Curve& curve, Spread spread, double growth);
// Whether they do, for fitted values of this range and size in the frame's units.
bool termsCancel(std::span<const Dd> coefficients, bool hasConstant, double range, double size, double growth);

// Above this condition number, leverages and bands need double-double.
inline constexpr double preciseCondition = 1e6;

// Summarises the plan's free terms. Aliased ones are taken out of the plan and the rest are summarised again, so that
// their coefficients in the caller's x are truly 0.
Summary summariseDistinct(Plan& plan, FunctionRef<Summary(const Regressors&)> summarise);

// Throws notEnoughData unless one input has the distinct values that the terms need: two at most under a penalty.
void requireDistinct(const Summary& summary, bool penalised);

// Whether the summary gives an accurate curve.
bool isTrustworthy(const Summary& summary);

// Evaluating Newton's basis multiplies its gains together.
bool gainsOverflow(const Basis& basis);

using Estimating = FunctionRef<std::optional<Estimate>(Plan&, const FitOptions&)>;

// The model of what `estimate` gives. If it gives nothing, throws illConditioned with a degree for which it does.
Model accurateModel(const Shape& shape, const FitOptions& options, Estimating estimate);

}  // namespace polyreg
