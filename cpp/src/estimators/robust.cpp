// Compiled for speed.

#include "estimators/robust.hpp"

#include <utility>

#include "data/row_store.hpp"
#include "estimators/least_squares.hpp"
#include "model/evaluate.hpp"
#include "numeric/median.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// The usual tuning: 95% efficient on normal noise, whose median absolute value is 0.6745σ.
constexpr double huberBend = 1.345;
constexpr double normalMedian = 0.6745;
// A scale that still shrinks by this factor, in one of every so many rounds, may be on its way to 0.
constexpr double collapseRate = 0.995;
constexpr int collapseRounds = 8;
// The fit has settled once no residual moves by this share of the scale, or by more than this many roundings.
constexpr double settledShare = 1e-9;
constexpr double settledRoundings = 64;

// From about this many rows, every stretch of x has its share of large residuals, as Newton's steps assume.
constexpr double leastRowsForNewton = 1000;
// Reweighting does as well as steps that shrink more slowly than this.
constexpr double slowestNewtonRate = 0.4;
// The steps leave out how the scale moves with the curve, so no quicker rate is counted on.
constexpr double quickestNewtonRate = 0.05;
// If the scale falls by more than this, the plain fit was so far off that its units would cost the curve digits.
constexpr double mostScaleFall = 100;

// 1 − (u/c)², or 0 past the cut.
Pair insideBisquare(Pair u) { return greater(1 - u * u * (1 / (bisquareCut * bisquareCut)), splat(0.0)); }

// ψ(u)/u.
Pair influenceWeight(Robust robust, Pair u) {
  if (robust == Robust::huber) return huberBend / greater(magnitude(u), splat(huberBend));
  return insideBisquare(u) * insideBisquare(u);
}

// Over the rows: Σψ², Σψ′ and Σψ′².
struct InfluenceSums {
  double squares;
  double slopes;
  double slopeSquares;
};

class Reweighting {
 public:
  [[clang::minsize]] Reweighting(Rows& rows, Robust robust)
      : store_(rows),
        robust_(robust),
        count_(static_cast<Eigen::Index>(store_.shape.rows)),
        priors_(store_.weights()),
        sqrtPriors_(priors_.cwiseSqrt()),
        residuals_(Eigen::VectorXd::Zero(priors_.size())),
        next_(priors_.size()),
        influences_(static_cast<int>(count_), 1) {
    store_.shape.weighting = Weighting::weights;
  }

  // Takes the residuals of `curve` and their scale. True once they have stopped moving.
  [[gnu::noinline]] bool measure(const Curve& curve) {
    residualRows(curve, store_.block(), false, next_.data());
    Pair moved{};
    Pair heaviest{};
    const double* sqrtPriors = sqrtPriors_.data();
    const double* next = next_.data();
    double* residuals = residuals_.data();
    for (Eigen::Index row = 0, end = next_.size(); row < end; row += 2) {
      const Pair sqrtWeight = loadPair(sqrtPriors + row);
      const Pair residual = sqrtWeight > 0 ? loadPair(next + row) * sqrtWeight : sqrtWeight;
      moved = greater(moved, magnitude(residual - loadPair(residuals + row)) - 4 * roundoff * magnitude(residual));
      heaviest = greater(heaviest, sqrtWeight);
      storePair(residuals + row, residual);
    }
    change_ = std::max(moved[0], moved[1]);
    // No residual moved by more than the change, so neither did their median.
    scale_ =
        medianMagnitude({residuals_.data(), residuals_.data() + count_}, scale_ * normalMedian, change_) / normalMedian;
    const double size = curve.fittedRange + (curve.frame.design.hasConstant() ? 0 : curve.fittedSize);
    unitRounding_ = settledRoundings * roundoff * std::max(heaviest[0], heaviest[1]);
    return scale_ == 0 || change_ <= settledShare * scale_ + unitRounding_ * size;
  }

  double scale() const { return scale_; }

  // Reweighting solves Φᵀψ(r/s) = 0 at about a digit a round, each a whole fit. On a large table the derivative of that
  // sum is near (mean ψ′)·ΦᵀΦ, whose factor the plain fit has. So Newton's steps gain more digits, each for less work.
  // Empty if they do not, as when the outliers sit together.
  [[clang::minsize]] std::optional<Estimate> solveByNewton(const Estimate& plain) {
    if (plain.sample.rows < leastRowsForNewton || plain.curve.precise || !plain.curve.frame.design.hasConstant())
      return std::nullopt;
    Estimate estimate = plain;
    const Factor& factor = plain.inference.covariance.factor;
    if (measure(estimate.curve)) return std::nullopt;
    const double leastScale = scale_ / mostScaleFall;
    double lastChange = infinity;
    for (bool settled = false; !settled; lastChange = change_) {
      takeNewtonStep(factor, estimate.curve);
      settled = measure(estimate.curve);
      const double rate = change_ / lastChange;
      if (!(scale_ > leastScale && (settled || rate < slowestNewtonRate))) return std::nullopt;
      // Once the steps are small their rate is steady, so it tells the size of the next.
      settled = settled || change_ * std::max(rate, quickestNewtonRate) <= settledShare * scale_;
    }
    setFittedSpread(estimate.curve, spreadOf(factor, estimate.curve.coefficients), 1);
    if (estimate.sample.weighting == Weighting::sigma) estimate.sample.weighting = Weighting::weights;
    infer(estimate, plain);
    return estimate;
  }

  // If most rows lie exactly on one curve, the scale shrinks toward 0 without end. This goes straight to that limit,
  // by fitting the nearer rows alone. False, with no change, if they are not on one curve.
  [[clang::minsize]] bool jumpToExactFit(Plan plan, Curve& curve) {
    for (Eigen::Index row = 0; row < count_; ++row) {
      store_.weights()[row] = std::abs(residuals_[row]) <= scale_ ? priors_[row] : 0;
    }
    Rows rows(store_);
    std::optional<Estimate> exact;
    if (!hasEnoughData([&] { exact = leastSquares(rows, plan, Purpose::curve); }) || !exact) return false;
    if (!(exact->curve.frame.unscaled(exact->inference.noise) <= unitRounding_ * exact->curve.fittedSize)) return false;
    curve = std::move(exact->curve);
    measure(curve);
    return true;
  }

  [[gnu::noinline]] std::optional<Estimate> refit(Plan plan) {
    double* weights = store_.weights().data();
    for (Eigen::Index row = 0; row < residuals_.size(); row += 2) {
      storePair(weights + row, loadPair(&priors_[row]) * influenceWeight(robust_, loadPair(&residuals_[row]) / scale_));
    }
    Rows rows(store_);
    return leastSquares(rows, plan, Purpose::curve);
  }

  // The covariance is on the rows' own weights, so the curve is fitted once more on those, to its own values.
  [[clang::minsize]] std::optional<Estimate> finish(Plan& plan, const Estimate& plain, Curve last) {
    // Without their shift, the values are not rounded at the magnitude of y.
    const double shift = std::exchange(last.frame.yShift, 0);
    plan.fixedIntercept = 0;
    for (Equality& equality : plan.restrictions.through) equality.value -= equality.isSlope ? 0 : shift;
    predictRows(last, store_.block(), next_.data());
    store_.y() = next_;
    store_.weights() = priors_;
    // The noise is estimated, so sigma counts only as relative weights.
    if (plain.sample.weighting == Weighting::none) store_.shape.weighting = Weighting::none;
    Rows rows(store_);
    std::optional<Estimate> estimate = leastSquares(rows, plan, Purpose::curve);
    if (!estimate) return estimate;
    auto& [curve, sample, inference] = *estimate;
    if (curve.frame.design.hasConstant()) curve.coefficients[0] += curve.frame.yShift * curve.frame.yScale;
    curve.frame.yShift = shift;
    curve.fittedSize = last.fittedSize;
    sample.skipped = plain.sample.skipped;
    infer(*estimate, plain);
    return estimate;
  }

 private:
  // Replaces the inference of least squares on the rows' own weights by the robust one.
  [[clang::minsize]] void infer(Estimate& estimate, const Estimate& plain) {
    auto& [curve, sample, inference] = estimate;
    const double unit = curve.frame.yScale * curve.frame.sqrtWeightScale;
    const double plainUnit = plain.curve.frame.unscaled(unit);
    const double total = (plain.inference.explainedSquares + plain.inference.residualSquares) * plainUnit * plainUnit;
    const double squares = (residuals_ * unit).squaredNorm();
    const double noise = inference.freedom > 0 ? scale_ * unit : notANumber;
    const double deviation = scale_ > 0 ? noise * huberFactor(inference.parameters) : noise;
    inference = {.estimator = Estimator::robust,
                 .parameters = inference.parameters,
                 .freedom = inference.freedom,
                 .residualSquares = squares,
                 .explainedSquares = total - squares,
                 .noise = noise,
                 .covariance = {std::move(inference.covariance.factor), deviation, inference.covariance.givesLeverage}};
  }

  // Leaves ψ(u)·√prior in `influences_`, for the scaled residuals u.
  [[gnu::noinline]] InfluenceSums takeInfluences() {
    const double inverseScale = 1 / scale_;
    const bool huber = robust_ == Robust::huber;
    const double* residuals = residuals_.data();
    const double* sqrtPriors = sqrtPriors_.data();
    Pair* out = influences_[0];
    Pair squares{};
    Pair slopes{};
    Pair slopeSquares{};
    for (Eigen::Index row = 0, end = next_.size(); row < end; row += 2) {
      const Pair u = loadPair(residuals + row) * inverseScale;
      Pair influence = lesser(greater(u, splat(-huberBend)), splat(huberBend));
      Pair slope = influence == u ? splat(1.0) : Pair{};
      if (!huber) {
        const Pair inside = insideBisquare(u);
        influence = inside > 0 ? u * inside * inside : Pair{};
        slope = inside * (5 * inside - 4);
      }
      squares += influence * influence;
      slopes += slope;
      slopeSquares += slope * slope;
      out[row / 2] = influence * loadPair(sqrtPriors + row);
    }
    // The row that pads an odd count has a residual of 0, and so a slope of 1.
    const auto padding = static_cast<double>(next_.size() - count_);
    return {total(squares), total(slopes) - padding, total(slopeSquares) - padding};
  }

  // Solves (mean ψ′)·RᵀR·Δθ = s·Φᵀψ, and adds the step to the curve.
  [[clang::minsize]] void takeNewtonStep(const Factor& factor, Curve& curve) {
    const double meanSlope = takeInfluences().slopes / static_cast<double>(count_);
    const Frame& frame = curve.frame;
    const RowBlock all = store_.block();
    DesignRows<Pair> design(frame.design, all.count);
    Eigen::VectorXd step = Eigen::VectorXd::Zero(factor.size());
    for (int begin = 0; begin < all.count; begin += design.rows()) {
      const Tile<Pair>& tile = design.evaluate(all.part(begin, design.rows()));
      const Pair* influences = influences_[0] + begin / 2;
      for (int j = 0; j < factor.size(); ++j) step[j] += dot(tile[j], influences, tile.pairs()) * frame.sqrtWeightScale;
    }
    solveLower(factor, step);
    solveUpper(factor, step);
    const double unit = scale_ * frame.yScale * frame.sqrtWeightScale / meanSlope;
    for (int j = 0; j < factor.size(); ++j) curve.coefficients[j] += step[j] * unit;
  }

  // Huber's (1981) correction, as in R's summary.rlm: κ · √(Σψ²/(n − p)) / mean ψ′, with κ = 1 + p·var ψ′/(n·mean² ψ′).
  [[clang::minsize]] double huberFactor(double parameters) {
    const auto rows = static_cast<double>(count_);
    const auto [squares, slopes, slopeSquares] = takeInfluences();
    const double mean = slopes / rows;
    const double variance = (slopeSquares - slopes * mean) / (rows - 1);
    return (1 + parameters * variance / (rows * mean * mean)) * std::sqrt(squares / (rows - parameters)) / mean;
  }

  RowStore store_;
  Robust robust_;
  Eigen::Index count_;
  Eigen::VectorXd priors_;
  Eigen::VectorXd sqrtPriors_;
  Eigen::VectorXd residuals_;  // weighted by the priors
  Eigen::VectorXd next_;
  Tile<Pair> influences_;
  double scale_ = 0;
  double change_ = 0;        // the most that a residual moved in the last round
  double unitRounding_ = 0;  // of a weighted residual, where y is near 1
};

}  // namespace

[[clang::minsize]] std::optional<Estimate> robust(Rows& rows, Plan& plan, Robust kind, int roundLimit) {
  std::optional<Estimate> plain = leastSquares(rows, plan, Purpose::curve);
  if (!plain) return plain;
  Reweighting reweighting(rows, kind);
  // A step visits every column at every row, where a spline is refitted piece by piece.
  if (!plan.restrictions.any() && plain->curve.frame.design.spline() == nullptr) {
    if (std::optional<Estimate> quick = reweighting.solveByNewton(*plain)) return quick;
  }
  Curve curve = plain->curve;
  int round = 0;
  for (double lastScale = 0; !reweighting.measure(curve) && round < roundLimit; ++round) {
    const bool shrinking = reweighting.scale() < collapseRate * std::exchange(lastScale, reweighting.scale());
    if (shrinking && round % collapseRounds == 0 && reweighting.jumpToExactFit(plan, curve)) break;
    std::optional<Estimate> next;
    if (!hasEnoughData([&] { next = reweighting.refit(plan); })) {
      fail(ErrorCode::notEnoughData,
           {"robust set so many rows aside that too few distinct x remain. Use 'huber' or a lower degree."});
    }
    if (!next) return next;
    curve = std::move(next->curve);
  }
  std::optional<Estimate> estimate = reweighting.finish(plan, *plain, std::move(curve));
  if (estimate) estimate->inference.converged = round < roundLimit;
  return estimate;
}

}  // namespace polyreg
