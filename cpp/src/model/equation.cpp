#include "polyreg/equation.hpp"

#include "basis/conversion.hpp"
#include "basis/leja.hpp"
#include "basis/term_sets.hpp"
#include "data/fail.hpp"
#include "model/evaluate.hpp"
#include "solver/summary.hpp"

namespace polyreg {
namespace {

// digits × 10^exponent as the double that the decimal parses to (exactly so within 10^±22).
double decimal(double digits, int exponent) {
  return exponent < 0 ? digits / std::pow(10.0, -exponent) : digits * std::pow(10.0, exponent);
}

// Round numbers near the middle and the half-width of a range.
EquationVariable centredOn(Range range) {
  const double half = halfWidthOf(range);
  if (half < 1e-290) return {.centre = range.min};
  const int exponent = static_cast<int>(std::floor(std::log10(half)));
  return {.centre = decimal(std::round(decimal(middleOf(range), 1 - exponent)), exponent - 1),
          .scale = decimal(std::round(decimal(half, -exponent)), exponent)};
}

EquationVariable newtonOn(Range range, std::vector<double> nodes, int degree) {
  for (const Landmark& point : spreadPoints(range, 2 * degree + 2)) {
    if (std::ssize(nodes) <= degree && std::ranges::find(nodes, point.x) == nodes.end()) nodes.push_back(point.x);
  }
  for (std::size_t k = 0; std::ssize(nodes) <= degree; ++k) nodes.push_back(double{nodes[k]});
  return {.scale = 0.5 / unitScale(halfWidthOf(range)), .nodes = std::move(nodes)};
}

// The variable's functions, and the largest magnitude of each on the data.
Axis axisOf(const EquationVariable& variable, Range range, int degree, std::vector<double>& peaks) {
  Axis axis = powerAxis(variable.centre, 1 / variable.scale, degree);
  const std::vector<double> probes = variable.nodes.empty() ? std::vector{range.min, range.max} : variable.nodes;
  for (int k = 0; k < degree && !variable.nodes.empty(); ++k) axis.steps[k].node = variable.nodes[k] * axis.scale;
  peaks.assign(degree + 1, 1.0);
  std::vector<double> values(probes.size(), 1.0);
  for (int k = 0; k < degree; ++k) {
    peaks[k + 1] = 0;
    for (std::size_t i = 0; i < probes.size(); ++i) {
      values[i] *= (probes[i] - axis.centre) * axis.scale - axis.steps[k].node;
      peaks[k + 1] = std::max(peaks[k + 1], std::abs(values[i]));
    }
  }
  return axis;
}

Equation inForm(const Model& model, EquationForm form) {
  const ModelState& state = model.state();
  const Basis& basis = state.frame.basis;
  Equation result{form, std::vector<EquationVariable>(basis.axes.size()), model.terms(), {}, {}};
  for (int input = 0; form != EquationForm::powers && input < basis.terms.inputs(); ++input) {
    const Range range = state.domain[input];
    const std::size_t each = state.landmarks.size() / state.domain.size();
    const double* nodes = state.landmarks.data() + input * each;
    result.variables[input] = form == EquationForm::centred
                                  ? centredOn(range)
                                  : newtonOn(range, {nodes, nodes + each}, basis.axes[input].degree());
  }
  if (form != EquationForm::powers) result.terms = closureOf(basis.terms);
  return result;
}

// Divided differences of the curve's values at the nodes. A change of basis would cancel at an isolated x; this
// cannot. Empty unless the nodes are distinct.
std::vector<Dd> interpolated(const ModelState& state, const Axis& axis, std::span<const double> nodes) {
  const Points points(nodes.first(axis.degree() + 1));
  std::fill_n(points.block().y(), points.block().count, state.frame.yShift);
  std::vector<double> gaps(nodes.size() + 1);
  residualBlock(state, points.block(), true, gaps.data());
  std::vector<Dd> coefficients;
  for (int k = 0; k <= axis.degree(); ++k) {
    Dd rest = -gaps[k] * state.frame.yScale;
    for (int j = 0; j < k; ++j) {
      if (nodes[j] == nodes[k]) return {};
      rest = (rest - coefficients[j]) / Dd::sum(nodes[k] * axis.scale, -axis.steps[j].node);
    }
    coefficients.push_back(rest);
  }
  return coefficients;
}

// Skewed inputs seldom peak on the same row. No function exceeds its own norm over the rows, which the factor holds.
void tightenPeaks(const ModelState& state, const Basis& basis, std::vector<double>& peaks) {
  const bool plainFactor = state.weighting == Weighting::none && state.estimator != Estimator::decayed;
  if (basis.axes.size() == 1 || !plainFactor || !isClosed(state.frame.basis.terms)) return;
  // What an aliased term's column has beyond the others is below the tolerance, but is not in the factor.
  const double dropped =
      state.factor.rank(state.factor.size()) < state.factor.size() ? aliasTolerance * state.constantNorm : 0;
  const Tile<WidePair> columns = reframed(state.factor, state.frame, {.basis = basis});
  for (int j = 0; j < basis.size(); ++j) {
    peaks[j] = std::min(peaks[j], std::sqrt(dot(columns[j], columns[j], columns.pairs()).hi) + dropped * peaks[j]);
  }
}

// Fills in the coefficients and their allowances. Returns the worst rounding error as a share of `budget`.
double complete(const Model& model, Equation& equation, double budget) {
  const ModelState& state = model.state();
  Basis basis{equation.terms, {}};
  std::vector<std::vector<double>> peaks(state.domain.size());
  for (int input = 0; input < basis.terms.inputs(); ++input) {
    basis.axes.push_back(
        axisOf(equation.variables[input], state.domain[input], basis.terms.highestPower(input), peaks[input]));
  }
  if (equation.form == EquationForm::powers) {
    equation.coefficients = model.coefficients();
  } else {
    std::vector<Dd> values;
    if (equation.form == EquationForm::newton && basis.axes.size() == 1) {
      values = interpolated(state, basis.axes[0], equation.variables[0].nodes);
    }
    if (values.empty()) values = convert(express(state.frame.basis, basis), state.coefficients, basis.size());
    for (const Dd& value : values) {
      const double shift = equation.coefficients.empty() ? state.frame.yShift : 0;
      equation.coefficients.push_back((scaled(value, 1 / state.frame.yScale) + shift).hi);
    }
  }
  const int count = basis.size();
  equation.allowances.assign(count, 0);
  std::vector<double> termPeaks(count, 1.0);
  for (int j = 0; j < count; ++j) {
    for (const Power& power : basis.terms[j]) termPeaks[j] *= peaks[power.input][power.exponent];
  }
  if (equation.form == EquationForm::newton) tightenPeaks(state, basis, termPeaks);
  double rounding = 0;
  for (int j = 0; j < count; ++j) {
    // Each factor rounds up to four times, and so does each sum; a coefficient that underflowed is off by more.
    const double size = std::abs(equation.coefficients[j]);
    rounding += (size * roundoff * (4 * degreeOf(basis.terms[j]) + 2 + std::sqrt(count)) + 0x1p-1074) * termPeaks[j];
    if (termPeaks[j] > 0 && termPeaks[j] < 1e-290) rounding = infinity;
  }
  if (budget == 0 && rounding < 1e-300) return 0;
  // Newton's peaks are known only at its nodes, so it keeps every digit.
  for (int j = 0; equation.form != EquationForm::newton && rounding <= budget && j < count; ++j) {
    const double share = (budget - rounding) / count;
    const double noise = 1e-13 * state.fittedRange + 4 * roundoff * state.fittedSize;
    if (std::abs(equation.coefficients[j]) * termPeaks[j] <= std::min(share, noise)) equation.coefficients[j] = 0;
    equation.allowances[j] = share / termPeaks[j];
  }
  return std::isnan(rounding) ? infinity : rounding / budget;
}

}  // namespace

Equation equation(const Model& model, double tolerance) {
  const ModelState& state = model.state();
  if (state.estimator == Estimator::byHand) {
    Equation exact = inForm(model, EquationForm::powers);
    exact.coefficients = model.coefficients();
    exact.allowances.assign(exact.coefficients.size(), 0);
    return exact;
  }
  const double budget = tolerance * state.fittedRange + 1e-14 * state.fittedSize;
  for (const EquationForm form : {EquationForm::powers, EquationForm::centred, EquationForm::newton}) {
    Equation candidate = inForm(model, form);
    const double excess = complete(model, candidate, budget);
    // The bound has every rounding at its worst at once; over many terms, real errors stay some 50 times below it.
    // On one input's Leja points, Newton's form is as stable as the data allow.
    const double lastResort = state.terms.inputs() == 1 ? std::numeric_limits<double>::max() : 10;
    if (excess <= (form == EquationForm::newton ? lastResort : 1)) return candidate;
  }
  fail(ErrorCode::illConditioned,
       {"No formula in double precision reproduces this model, because its terms nearly cancel. Use predict, or "
        "lower the degree, remove a nearly redundant input or add ridge."});
}

}  // namespace polyreg
