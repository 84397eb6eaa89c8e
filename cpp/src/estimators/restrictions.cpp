#include "estimators/restrictions.hpp"

#include "data/transform.hpp"
#include "estimators/plan.hpp"
#include "model/evaluate.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

CurveShape transformedShape(CurveShape shape, Transform ofX, Transform ofY) {
  if (shape == CurveShape::any || (ofX == Transform::none && ofY == Transform::none)) return shape;
  if (shape == CurveShape::convex || shape == CurveShape::concave) {
    failInvalid("A convex or concave shape cannot be combined with a transform, which bends the curve. Leave out one.");
  }
  // Only the reciprocal falls.
  const bool flips = (ofX == Transform::reciprocal) != (ofY == Transform::reciprocal);
  return (shape == CurveShape::increasing) != flips ? CurveShape::increasing : CurveShape::decreasing;
}

// By the chain rule, which under a transform of y needs y at that x.
double transformedSlope(const Constraint& constraint, const FitOptions& options, int entry) {
  const double given = constraint.slope.value_or(0);
  const double slope = given / derivative(options.transforms.of(0), constraint.x);
  if (options.transforms.y == Transform::none || given == 0) return slope;
  for (const Constraint& other : options.through) {
    if (other.x == constraint.x && other.y) return slope * derivative(options.transforms.y, *other.y);
  }
  fail(ErrorCode::invalidArgument, {"With yTransform, the slope of through[", entry, "] needs a y at the same x."});
}

void addEquality(std::vector<Equality>& equalities, const Equality& next) {
  if (!std::isfinite(next.x) || !std::isfinite(next.value.hi)) {
    fail(ErrorCode::invalidArgument, {next.name(), " is not finite, or is outside the range of a transform."});
  }
  for (const Equality& earlier : equalities) {
    if (earlier.x != next.x || earlier.isSlope != next.isSlope) continue;
    fail(ErrorCode::invalidArgument, {next.name(), earlier.value.hi == next.value.hi ? " repeats " : " contradicts ",
                                      earlier.name(), " at the same x. Leave out one."});
  }
  equalities.push_back(next);
}

}  // namespace

std::string Equality::name() const { return messageOf({"through[", entry, isSlope ? "].slope" : "].y"}); }

Restrictions restrictionsOf(int inputs, const FitOptions& options) {
  if (options.through.empty() && options.shape == CurveShape::any && !options.minimax) return {};
  const char* option = options.minimax ? "minimax" : options.through.empty() ? "shape" : "through";
  if (inputs > 1) fail(ErrorCode::invalidArgument, {option, " needs one input; there are ", inputs, "."});
  if (isPenalised(options))
    fail(ErrorCode::invalidArgument, {"ridge cannot be combined with ", option, ". Choose one."});
  if (options.minimax && options.robust != Robust::none) {
    failInvalid("minimax cannot be combined with robust: one follows the worst rows, and the other sets them aside.");
  }
  if (std::ssize(options.through) > constrainedTermLimit) {
    fail(ErrorCode::limitExceeded,
         {"through has ", options.through.size(), " entries; the limit is ", constrainedTermLimit, "."});
  }
  const Transform ofX = options.transforms.of(0);
  const Transform ofY = options.transforms.y;
  Restrictions result{{}, transformedShape(options.shape, ofX, ofY), options.minimax};
  int entry = 0;
  for (const Constraint& constraint : options.through) {
    const double x = forward(ofX, constraint.x);
    if (constraint.y) addEquality(result.through, {x, forward(ofY, *constraint.y), false, entry});
    if (constraint.slope) {
      // A square root's own slope is infinite at 0.
      const bool isSmooth = std::isfinite(derivative(ofX, constraint.x));
      addEquality(result.through,
                  {x, isSmooth ? transformedSlope(constraint, options, entry) : notANumber, true, entry});
    }
    ++entry;
  }
  return result;
}

void requireNoPole(const Curve& curve, Range domain, const FitOptions& options) {
  if (options.shape == CurveShape::any) return;
  const std::array<double, 2> ends{domain.min, domain.max};
  std::array<double, 2> values{};
  predictRows(curve, Points(ends).block(), values.data());
  const bool ofX = options.transforms.of(0) == Transform::reciprocal && (ends[0] < 0) != (ends[1] < 0);
  if (ofX || (options.transforms.y == Transform::reciprocal && (values[0] < 0) != (values[1] < 0))) {
    fail(ErrorCode::invalidArgument, {"shape cannot hold, since ", ofX ? "x" : "the fitted reciprocal of y",
                                      " passes through 0 in the domain. Use another transform."});
  }
}

}  // namespace polyreg
