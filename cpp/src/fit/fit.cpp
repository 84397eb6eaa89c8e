#include "basis/leja.hpp"
#include "estimators/least_squares.hpp"
#include "estimators/ridge.hpp"
#include "estimators/robust.hpp"
#include "fit/blocks.hpp"
#include "fit/fit_rows.hpp"
#include "fit/short_fit.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

void restrict(Plan& plan, const Restrictions& restrictions) {
  if (!restrictions.any()) return;
  const int columns = static_cast<int>(plan.free.size()) + designOf({}, plan.blocks).size();
  if (columns > constrainedTermLimit) {
    fail(ErrorCode::limitExceeded, {"This model has ", columns, " coefficients; with through, shape or minimax the ",
                                    "limit is ", constrainedTermLimit, "."});
  }
  plan.restrictions = restrictions;
}

// Each estimator has its line here.
std::optional<Estimate> estimateFor(Rows& rows, Plan& plan, const FitOptions& options, bool mayBeShort) {
  if (ShortSeries series; mayBeShort && isPlainPolynomial(options) && fitShort(rows, options.degree, series)) {
    return leastSquares(summaryOf(series), Weighting::none);
  }
  if (isPenalised(options)) return ridge(rows, plan, options);
  if (options.robust != Robust::none) return robust(rows, plan, options.robust);
  // Restrictions go on to solve with the triangle.
  return leastSquares(rows, plan, plan.restrictions.any() ? Purpose::curve : Purpose::model);
}

// An equation must hold at every row alike. For one input the solver's nodes serve, unless they favour heavy rows or
// those far from 0. Several inputs need nodes only if their terms cancel.
void chooseEquationNodes(Estimate& estimate, const Terms& terms, Rows& rows) {
  std::vector<double>& nodes = estimate.sample.nodes;
  const int inputs = terms.inputs();
  const bool even = estimate.sample.weighting == Weighting::none && estimate.curve.frame.design.hasConstant();
  if (inputs == 1 ? nodes.empty() || even : !estimate.curve.precise || terms.degree() < 2) return;
  const int count = terms.degree() + 1;
  nodes.clear();
  for (int input = 0; input < inputs; ++input) {
    const std::vector<Node> points = lejaPoints(rows, input, count, std::nullopt);
    for (std::size_t k = 0; k < (inputs == 1 ? points.size() : count); ++k)
      nodes.push_back(points[k % points.size()].x);
  }
}

}  // namespace

Model fitRows(Rows& rows, const FitOptions& options, bool mayBeShort) {
  const Restrictions restrictions = restrictionsOf(rows.shape().inputs, options);
  return accurateModel(rows.shape(), options, [&](Plan& plan, const FitOptions& tried) {
    addBlocks(plan, rows, tried);
    restrict(plan, restrictions);
    std::optional<Estimate> estimate = estimateFor(rows, plan, tried, mayBeShort);
    if (!estimate) return estimate;
    requireNoPole(estimate->curve, estimate->sample.domain[0], tried);
    chooseEquationNodes(*estimate, plan.listed, rows);
    return estimate;
  });
}

Model fitFromDegree(Rows& rows, FitOptions& options, int highest) {
  // Hermite's interpolation meets any values and slopes with two coefficients a point. A shape may need a few more.
  constexpr int spareDegrees = 10;
  const int points = static_cast<int>(options.through.size());
  for (highest = std::min(highest, options.degree + 2 * points + spareDegrees);; ++options.degree) {
    if (points == 0 || options.degree >= highest) return fitRows(rows, options);
    std::optional<Model> model;
    const std::optional<Error> error = attempt([&] { model = fitRows(rows, options); });
    if (model) return std::move(*model);
    if (error && error->code() != ErrorCode::invalidArgument) raise(*error);
  }
}

Model inCallersUnits(Model fitted, const Transformed& rows) {
  if (!rows.transforms().any()) return fitted;
  ModelState state = fitted.state();
  state.transforms = rows.transforms();
  state.callersDomain = rows.domain();
  return Model(std::move(state));
}

Model fit(const Table& table, const FitOptions& options) {
  checkInputs(table.shape);
  const Transformed transformed(table, options.transforms);
  Rows rows(transformed.table());
  return inCallersUnits(fitRows(rows, options), transformed);
}

}  // namespace polyreg
