#include "solver/escalate.hpp"

#include "basis/leja.hpp"
#include "basis/reduction.hpp"
#include "basis/term_sets.hpp"
#include "solver/piecewise.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// The digits that a covariance is held to. Its error is uκ² from moments, and uκ from QR.
constexpr double covarianceError = 1e-10;
// Below the √(1e-10/u) of 950, since κ is estimated from below.
constexpr double mostMomentsCondition = 500;
// The same in double-double, for moments and for QR.
constexpr double mostWideMomentsCondition = 2e10;
constexpr double mostWideCondition = 1e22;
// QR's roundings add up as a random walk over the tiles, and pass one unit at about this many rows.
constexpr double rowsPerRounding = 1024;

// A domain that was guessed from a sample lets the basis pass 1 at other rows. Past this much, the factor is not used.
constexpr double mostGrowth = 1e4;
// Past this much, a factor that was refused is worth making again on the true domain.
constexpr double mostGrowthToGiveUp = 2;
// Scales that are wrong by less than this still keep every square far from overflow and underflow.
constexpr double mostScaleError = 1e30;
// Rows this much heavier than the sample's would have been centred elsewhere.
constexpr double mostUnseenSqrtWeight = 16;

// One moment in double-double takes about as long as this many entries of a triangle do in QR.
constexpr double wideMomentCost = 7;
// Evaluating a term in double-double takes about as long as this many moments.
constexpr double wideTermCost = 3;

// False if the method broke down.
bool factorise(Attempt& attempt, Rows& rows, Folds* folds) {
  const Frame& frame = attempt.frame;
  if (Piecewise::suits(frame.design, rows)) {
    Piecewise pieces(frame, frame.design.spline()->breaks());
    if (!pieces.factorise(rows, attempt.method)) return false;
    attempt.factors.clear();
    attempt.factors.push_back(pieces.joined(frame.design));
    return true;
  }
  const int groups = folds == nullptr ? 1 : folds->count();
  const auto accumulator = accumulatorFor(attempt.method, frame, groups, rows.capacity(), attempt.pilot);
  if (folds == nullptr) {
    rows.forEach([&](const RowBlock& block) { accumulator->add(0, block); });
  } else {
    folds->deal(rows, *accumulator);
  }
  attempt.growth = accumulator->growth();
  attempt.factors.clear();
  for (int group = 0; group < groups; ++group) {
    std::optional<Factor> factor = accumulator->finish(group);
    if (!factor) return false;
    attempt.factors.push_back(std::move(*factor));
  }
  return true;
}

// The largest Chebyshev function on a domain that may overhang [−1, 1].
double growthOn(const Basis& basis, std::span<const Range> domain) {
  double growth = 1;
  for (std::size_t input = 0; input < domain.size(); ++input) {
    const Axis& axis = basis.axes[input];
    const double t = std::max(domain[input].max - axis.centre, axis.centre - domain[input].min) * axis.scale;
    if (t > 1) growth = std::max(growth, std::pow(t + std::sqrt(t * t - 1), axis.degree()));
  }
  return growth;
}

// Whether units chosen from a sample suit all the rows.
bool suits(const Frame& frame, const Census& census) {
  const Frame exact = frameFor(designOf({}), census, frame.yShift);
  const auto near = [](double a, double b) { return a < b * mostScaleError && b < a * mostScaleError; };
  const double offCentre = std::abs(census.meanY - frame.yShift);
  return near(frame.yScale, exact.yScale) && frame.sqrtWeightScale < mostUnseenSqrtWeight * exact.sqrtWeightScale &&
         near(frame.sqrtWeightScale, exact.sqrtWeightScale) && offCentre <= halfWidthOf(census.y);
}

// Moments take one sum for each term of twice the degree, where QR takes the square of the terms.
bool favoursWideMoments(const Terms& terms) {
  if (terms.inputs() == 1 || 2 * terms.degree() > degreeLimit) return false;
  const double size = terms.size();
  return wideMomentCost * (termCount(terms.inputs(), 2 * terms.degree()) + wideTermCost * size) < size * size;
}

// Nothing refines a factor from wide moments, so its RSS, which errs by u(‖Φ‖‖θ‖)², must be right as it is.
bool isAccurateUnrefined(const Factor& factor) {
  const Conditioning conditioning = conditioningOf(factor, factor.size());
  double squares = 0;
  for (const Dd& coefficient : solution(factor, factor.size())) squares += coefficient.hi * coefficient.hi;
  return conditioning.number() <= mostWideMomentsCondition &&
         wideRoundoff * conditioning.largest * conditioning.largest * squares <=
             covarianceError * factor.squaresFrom(factor.size());
}

// A basis that suits the rows however they are spread: Newton's, unless gaps in the terms call for a reduced one.
Basis carefulBasis(Rows& rows, const Terms& terms, std::vector<Node>& nodes) {
  const Census& census = rows.census();
  std::vector<Axis> axes = chebyshevAxes(terms, census.x);
  std::optional<Basis> reduced = reducedBasis(terms, axes);
  if (terms.inputs() > 1) {
    if (reduced) return std::move(*reduced);
    for (int input = 0; input < terms.inputs(); ++input) {
      const int degree = axes[input].degree();
      if (degree > 1) axes[input] = newtonAxis(census.x[input], lejaPoints(rows, input, degree + 1, 0), degree);
    }
    return spanningBasis(terms, std::move(axes));
  }
  const int degree = terms.degree();
  int zeros = degree;
  for (int j = 0; j < terms.size(); ++j) zeros = std::min(zeros, degreeOf(terms[j]));
  nodes = lejaPoints(rows, 0, degree + 1 - zeros, zeros);
  return reduced ? std::move(*reduced) : spanningBasis(terms, {newtonAxis(census.x[0], nodes, degree)});
}

}  // namespace

std::unique_ptr<Accumulator> accumulatorFor(Method method, const Frame& frame, int groups, int mostRows,
                                            const Pilot& pilot) {
  if (method == Method::qr || method == Method::wideQr)
    return householderRows(frame, groups, mostRows, method == Method::wideQr);
  return frame.design.isSeries() ? seriesMoments(frame, groups, pilot)
                                 : crossMoments(frame, groups, mostRows, method == Method::wideMoments);
}

void requireRows(const Census& census) {
  if (census.used > 0) return;
  fail(ErrorCode::notEnoughData, {"There is no row to fit: ", census.skipped,
                                  " had a missing value, and none was complete with a weight above 0."});
}

double roundoffOf(Method method, double rows) {
  if (method == Method::moments) return roundoff;
  return (method == Method::qr ? roundoff : wideRoundoff) * (1 + std::sqrt(rows / rowsPerRounding));
}

double conditionLimit(Method method, double rows) {
  if (method == Method::wideQr) return mostWideCondition;
  if (method == Method::wideMoments) return mostWideMomentsCondition;
  return method == Method::moments ? mostMomentsCondition : covarianceError / roundoffOf(method, rows);
}

Attempt escalate(Rows& rows, const Regressors& regressors, Folds* folds, FunctionRef<bool(Attempt&)> accept,
                 Shortcuts shortcuts) {
  const auto& [terms, fixedIntercept, blocks, polynomialLast] = regressors;
  Attempt attempt;
  const bool closed = isClosed(terms);
  const auto frameOn = [&](const Census& census) {
    return frameFor(designOf({regressors.terms, chebyshevAxes(regressors.terms, census.x)}, regressors.blocks), census,
                    regressors.fixedIntercept);
  };
  // The first try takes its domain from a sample, so that well-spread data are read only once.
  for (bool again = closed && (blocks.empty() || !polynomialLast); again;) {
    const Census& guess = rows.preview();
    const bool sampled = !rows.counted();
    requireRows(guess);
    if (!sampled && guess.used < terms.size()) break;
    attempt.frame = frameOn(guess);
    if (sampled && shortcuts.pilot && attempt.frame.design.isSeries()) attempt.pilot = pilotFor(attempt.frame, rows);
    const bool factorised = factorise(attempt, rows, folds);
    if (sampled) attempt.growth = growthOn(attempt.frame.basis(), rows.census().x);
    const bool sound = !sampled || (attempt.growth <= mostGrowth && suits(attempt.frame, rows.census()));
    if (factorised && sound && accept(attempt)) return attempt;
    again = sampled && (!sound || attempt.growth > mostGrowthToGiveUp);
    attempt.pilot = {};
  }
  requireRows(rows.census());
  if (shortcuts.wideMoments && closed && blocks.empty() && rows.census().used > smallTable &&
      favoursWideMoments(terms)) {
    attempt.method = Method::wideMoments;
    attempt.frame = frameOn(rows.census());
    if (factorise(attempt, rows, folds) && isAccurateUnrefined(attempt.factors[0]) && accept(attempt)) return attempt;
  }
  attempt.frame = frameFor(designOf(carefulBasis(rows, terms, attempt.nodes), blocks, polynomialLast), rows.census(),
                           fixedIntercept);
  for (const Method method : {Method::qr, Method::wideQr}) {
    if (method == Method::qr && rows.census().used <= smallTable) continue;
    attempt.method = method;
    factorise(attempt, rows, folds);
    if (accept(attempt)) break;
  }
  return attempt;
}

}  // namespace polyreg
