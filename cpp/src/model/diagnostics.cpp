#include "data/fail.hpp"
#include "data/rows.hpp"
#include "model/evaluate.hpp"

// How a model does on rows.

namespace polyreg {
namespace {

// Residuals this small beside y would lose digits in doubles.
bool fitsClosely(const ModelState& model) { return model.residualSquares < 1e-10 * model.explainedSquares; }

// The norm of values × scaled roots, whatever their size.
double weightedNorm(double* values, const Block& block, double rootScale) {
  double largest = 0;
  for (int row = 0; row < block.count; ++row) {
    values[row] *= block.roots()[row] * rootScale;
    largest = std::max(largest, std::abs(values[row]));
  }
  const double scale = unitScale(largest);
  return (Eigen::Map<Eigen::VectorXd>(values, block.count) * scale).norm() / scale;
}

void requireOwnRows(const ModelState& model, Rows& rows) {
  if (model.estimator == Estimator::byHand || model.estimator == Estimator::decayed) return;
  if (model.weighting != Weighting::none && rows.shape().weighting == Weighting::none) {
    fail(ErrorCode::invalidArgument,
         {"diagnostics needs the ", model.weighting == Weighting::sigma ? "sigma" : "weights",
          " of the fit in its options."});
  }
  if (rows.census().used != model.rows) {
    fail(ErrorCode::invalidArgument, {"diagnostics needs the ", model.rows, " rows of the fit, but got ",
                                      rows.census().used, " usable rows. For other data, use score."});
  }
}

}  // namespace

Score Model::score(const Table& table) const {
  requireInputs(*state_, table.shape);
  Rows rows(table);
  const Census& census = rows.census();
  if (census.used == 0) fail(ErrorCode::notEnoughData, {"There is no row to score: none is complete."});
  const double rootScale = 1 / census.rootNorm;
  double residual = 0;
  double total = 0;
  double offset = 0;  // of the true mean from the census's
  Eigen::VectorXd values(rows.capacity());
  rows.forEach([&](const Block& block) {
    residualBlock(*state_, block, fitsClosely(*state_), values.data());
    residual = std::hypot(residual, weightedNorm(values.data(), block, rootScale));
    for (int row = 0; row < block.count; ++row) values[row] = block.y()[row] - census.meanY;
    total = std::hypot(total, weightedNorm(values.data(), block, rootScale));
    for (int row = 0; row < block.count; ++row) offset += values[row] * (block.roots()[row] * rootScale);
  });
  if (std::isnan(residual)) residual = infinity;
  const double unexplained = (residual / total) * (residual / total) / (1 - (offset / total) * (offset / total));
  return {census.used, residual, total > 0 ? 1 - unexplained : notANumber};
}

double Model::diagnose(const Table& table, Sink& sink) const {
  const ModelState& model = *state_;
  requireInputs(model, table.shape);
  Rows rows(table);
  requireOwnRows(model, rows);
  const bool classical = model.estimator == Estimator::leastSquares;
  const bool hasLeverage = model.estimator != Estimator::byHand && model.estimator != Estimator::decayed;
  Eigen::MatrixXd values(rows.capacity(), 4);
  double previous = notANumber;
  double steps = 0;
  double squares = 0;
  rows.forEach([&](const Block& block) {
    residualBlock(model, block, fitsClosely(model), &values(0, 0));
    if (hasLeverage) reachBlock(model, block, &values(0, 1));
    for (int row = 0; row < block.count; ++row) {
      const double root = block.roots()[row] * model.frame.rootScale;
      const double residual = values(row, 0) * model.frame.yScale * root;
      const double reach = hasLeverage ? root * values(row, 1) : notANumber;
      const double leverage = std::min(reach * reach, 1.0);
      // A row that alone decides a term has no deleted residual.
      const double gap = classical && leverage < 1 - 1e-13 ? 1 - leverage : notANumber;
      const double without = std::max(0.0, model.residualSquares - residual * residual / gap);
      const double standardized = residual / (model.noise * gap);
      values(row, 1) = leverage;
      values(row, 2) = model.freedom > 1 ? residual / std::sqrt(without / (model.freedom - 1) * gap) : notANumber;
      values(row, 3) = standardized * standardized * leverage / model.parameters;
      if (!std::isnan(previous)) steps += (residual - previous) * (residual - previous);
      squares += residual * residual;
      previous = residual;
    }
    for (int column = 0; column < 4; ++column) writeRows(block, &values(0, column), column, sink);
  });
  const double slack = 1e-7 * (model.fittedRange + 1e-7 * model.fittedSize) * model.frame.yScale * model.constantNorm;
  const double expected = std::sqrt(model.residualSquares);
  if (hasLeverage && std::abs(std::sqrt(squares) - expected) > 1e-6 * expected + slack) {
    failInvalid(
        "diagnostics needs the rows and weights of the fit, but these give other residuals. For other data, use "
        "score.");
  }
  return steps / squares;
}

}  // namespace polyreg
