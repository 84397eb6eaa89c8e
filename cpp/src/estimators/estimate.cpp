#include "estimators/estimate.hpp"

#include "basis/term_sets.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// Leaves room below the 1e300 at which a double-double product overflows.
constexpr double largestGain = 1e240;
// A basis no larger than this at any row magnifies double-double rounding by too little to check.
constexpr double harmlessGrowth = 1e4;
// A tenth of the 1e-9 that fitted values are promised to.
constexpr double mostErrorAtLightRows = 1e-10;
// A hundredth of that promise, since the sum of the terms' sizes is only a rough bound on a prediction's rounding.
constexpr double mostRoundingOfRange = 1e-11;

double equilibratedCondition(Factor factor) {
  for (int j = 0; j < factor.size(); ++j) factor.high().col(j) *= unitScale(factor.high().col(j).norm());
  return conditioningOf(factor, factor.size()).number();
}

Model assemble(Plan& plan, Estimate& estimate) {
  const int monomials = plan.listed.size();
  const int free = static_cast<int>(plan.free.size());
  const int columns = static_cast<int>(estimate.curve.coefficients.size());
  std::vector<int> columnOf(monomials + columns - free, -1);
  for (int column = 0; column < columns; ++column) {
    columnOf[column < free ? plan.free[column] : monomials + column - free] = column;
  }
  return Model(ModelState{std::move(plan.listed), std::move(columnOf), std::move(estimate.curve),
                          std::move(estimate.sample), std::move(estimate.inference)});
}

std::optional<Model> tryModel(const Shape& shape, const FitOptions& options, Estimating estimate) {
  Plan plan = planFit(shape, options);
  std::optional<Estimate> found = estimate(plan, options);
  const auto isFinite = [](const Dd& value) { return std::isfinite(value.hi); };
  if (!found || !std::ranges::all_of(found->curve.coefficients, isFinite)) return std::nullopt;
  return assemble(plan, *found);
}

}  // namespace

Estimate startEstimate(Summary& summary, Weighting weighting) {
  Census& census = summary.census;
  Sample sample{.domain = std::move(census.x),
                .weighting = weighting,
                .rows = census.used,
                .skipped = census.skipped,
                .constantNorm = constantNorm(summary.frame, census),
                .logSqrtWeightSum = census.logSqrtWeightSum};
  for (const Node& node : summary.nodes) sample.nodes.push_back(node.x);
  return {{std::move(summary.frame), {}}, std::move(sample)};
}

void countParameters(Estimate& estimate, double parameters) {
  Inference& inference = estimate.inference;
  inference.parameters = parameters;
  inference.freedom = estimate.sample.rows - parameters;
  inference.noise = inference.freedom > 0 ? std::sqrt(inference.residualSquares / inference.freedom) : notANumber;
}

void setFittedExtent(Curve& curve, double range, double size, double growth) {
  curve.fittedRange = std::min(range, std::numeric_limits<double>::max());
  curve.fittedSize = size;
  const double yScale = curve.frame.yScale;
  if (termsCancel(curve.coefficients, curve.frame.design.hasConstant(), range * yScale, size * yScale, growth)) {
    curve.precise = true;
  }
}

bool termsCancel(std::span<const Dd> coefficients, bool hasConstant, double range, double size, double growth) {
  double terms = 0;
  for (const Dd& coefficient : coefficients.subspan(hasConstant ? 1 : 0)) terms += std::abs(coefficient.hi);
  // The constant can cancel too, against a shift that is only near the mean.
  const double constant = hasConstant ? std::abs(coefficients[0].hi) : 0;
  return roundoff * (terms * growth + std::max(0.0, constant - size)) > mostRoundingOfRange * range;
}

void setFittedSpread(Curve& curve, Spread spread, double growth) {
  const double deviation = spread.deviation / curve.frame.yScale;
  const double mean = curve.frame.yShift + spread.mean / curve.frame.yScale;
  setFittedExtent(curve, 2 * deviation, std::max(std::abs(mean), deviation), growth);
}

Summary summariseDistinct(Plan& plan, FunctionRef<Summary(const Regressors&)> summarise) {
  for (;;) {
    Summary summary = summarise(plan.regressors());
    if (summary.aliased.empty()) return summary;
    plan.drop(summary.aliased);
  }
}

void requireDistinct(const Summary& summary, bool penalised) {
  const Terms& terms = summary.frame.basis().terms;
  const bool carefulBasis = !summary.nodes.empty() || !hasConstant(terms);
  const int distinct = static_cast<int>(summary.nodes.size());
  if (terms.inputs() > 1 || !carefulBasis || distinct >= (penalised ? std::min(2, terms.size()) : terms.size())) return;
  fail(ErrorCode::notEnoughData,
       {"x has ", distinct, hasConstant(terms) ? " distinct " : " distinct nonzero ",
        distinct == 1 ? "value" : "values", " in ", summary.census.used, " usable rows, and ", terms.size(),
        " coefficients need ", penalised ? 2 : terms.size(), ". The highest that fits is degree ",
        hasConstant(terms) ? distinct - 1 : distinct, "."});
}

bool isTrustworthy(const Summary& summary) {
  const int size = summary.frame.design.curveSize();
  const double limit = conditionLimit(Method::wideQr, summary.census.used);
  if (!(summary.conditioning.number() <= limit ||
        (summary.columnwise && equilibratedCondition(summary.factor) <= limit))) {
    return false;
  }
  if (summary.factor.rank(size) + std::ssize(summary.aliased) < size || gainsOverflow(summary.frame.basis()))
    return false;
  if (summary.growth <= harmlessGrowth) return true;
  // Very light rows see the rounding of heavy ones magnified, unless the curve is as large there itself.
  const double error = wideRoundoff * std::sqrt(summary.factor.squaresFrom(0)) * errorAmplification(summary);
  return error <= mostErrorAtLightRows * std::max(1.0, std::abs(summary.coefficients[size - 1].hi) * summary.growth);
}

bool gainsOverflow(const Basis& basis) {
  return std::ranges::any_of(basis.axes, [](const Axis& axis) {
    double gains = 1;
    for (const Step& step : axis.steps) gains *= std::max(step.gain, 1.0);
    return gains > largestGain;
  });
}

Model accurateModel(const Shape& shape, const FitOptions& options, Estimating estimate) {
  if (std::optional<Model> model = tryModel(shape, options, estimate)) return std::move(*model);
  const char* cause = " cannot be computed accurately: the rows, as weighted, barely tell the terms apart. ";
  if (!options.terms.empty()) fail(ErrorCode::illConditioned, {"These terms", cause, "Use fewer or lower ones."});
  if (options.knots) fail(ErrorCode::illConditioned, {"This spline", cause, "Use fewer knots, or transform x."});
  FitOptions lower = options;
  int works = 0;
  for (int fails = options.degree; fails - works > 1;) {
    lower.degree = (works + fails) / 2;
    (tryModel(shape, lower, estimate) ? works : fails) = lower.degree;
  }
  fail(ErrorCode::illConditioned, {"This fit", cause, "Use degree ", works, ", which works, or a lower one."});
}

}  // namespace polyreg
