#include "basis/term_sets.hpp"
#include "model/state.hpp"
#include "numeric/distributions.hpp"
#include "numeric/spectrum.hpp"
#include "solver/accuracy.hpp"

// The coefficients of the powers of the caller's x, and their uncertainty.

namespace polyreg {
namespace {

class PlainBasis {
 public:
  explicit PlainBasis(const ModelState& model)
      : model_(model),
        monomials_(monomialsFor(model.frame.basis)),
        conversion_(express(model.frame.basis, monomials_)) {}

  std::vector<double> coefficients() const {
    const std::vector<Dd> plain = convert(conversion_, model_.coefficients, monomials_.size());
    // After an exact fit, what is within the solver's rounding of 0 is 0.
    std::vector<double> rounding(plain.size());
    if (model_.residualSquares == 0) {
      double largest = 0;
      for (const Dd& coefficient : model_.coefficients) largest = std::max(largest, std::abs(coefficient.hi));
      for (const Share& share : conversion_) rounding[share.to] += 1e-27 * largest * std::abs(share.value.hi);
    }
    std::vector<double> result(model_.terms.size());
    for (int j = 0; j < model_.terms.size(); ++j) {
      const int slot = model_.slots[j];
      const double shift = model_.terms[j].empty() ? model_.frame.yShift : 0;
      const double value = slot < 0     ? shift
                           : shift == 0 ? unscaled(plain[slot].hi, slot)
                                        : (scaled(plain[slot], 1 / model_.frame.yScale) + shift).hi;
      const bool isRounding = slot >= 0 && std::abs(value) < unscaled(rounding[slot], slot) && isNegligible(value, j);
      result[j] = std::isnan(value) ? infinity : isRounding ? 0 : value;
    }
    return result;
  }

  // Unit columns whose products are the coefficients' correlations. `sizes` receives the standard errors.
  Eigen::MatrixXd directions(const Model& owner, std::vector<double>& sizes) const {
    const int terms = model_.terms.size();
    sizes.assign(terms, notANumber);
    Eigen::MatrixXd result = Eigen::MatrixXd::Zero(monomials_.size(), terms);
    const bool known = !std::isnan(model_.coefficientNoise);
    const Eigen::MatrixXd all = known ? sensitivities(conversion_, model_.factor, model_.precise) : Eigen::MatrixXd();
    for (int j = 0; j < terms; ++j) {
      const int slot = model_.slots[j];
      if (slot < 0) sizes[j] = 0;
      if (slot < 0 || !known) continue;
      const double scale = unitScale(all.col(slot).cwiseAbs().maxCoeff());
      result.col(j) = all.col(slot) * scale;
      const double norm = result.col(j).norm();
      result.col(j) /= norm;
      sizes[j] = std::isnan(norm) ? infinity : unscaled(model_.coefficientNoise * norm / scale, slot);
    }
    for (const int j : owner.aliasedTerms()) sizes[j] = notANumber;
    return result;
  }

 private:
  // Whether the term moves no fitted value beyond its own rounding.
  bool isNegligible(double coefficient, int term) const {
    double size = std::abs(coefficient);
    for (const Power& power : model_.terms[term]) {
      for (int k = 0; k < power.exponent; ++k) size *= largestOf(model_.domain[power.input]);
    }
    return size <= 1e-14 * model_.fittedSize;
  }

  double unscaled(double value, int slot) const {
    return std::ldexp(value, binaryExponent(monomials_, slot) - std::ilogb(model_.frame.yScale));
  }

  const ModelState& model_;
  Basis monomials_;
  Conversion conversion_;
};

}  // namespace

std::vector<double> Model::coefficients() const { return PlainBasis(*state_).coefficients(); }

std::vector<CoefficientTest> Model::coefficientTests() const {
  const PlainBasis plain(*state_);
  const std::vector<double> values = plain.coefficients();
  std::vector<double> errors;
  plain.directions(*this, errors);
  std::vector<CoefficientTest> tests(values.size());
  for (std::size_t j = 0; j < values.size(); ++j) {
    const double t = state_->slots[j] < 0 ? notANumber : values[j] / errors[j];
    tests[j] = {errors[j], t, studentTail(t, state_->testFreedom())};
  }
  return tests;
}

std::vector<Range> Model::coefficientIntervals(double level) const {
  const double critical = studentCritical(level, state_->testFreedom());
  const std::vector<double> values = coefficients();
  std::vector<Range> intervals;
  for (const CoefficientTest& test : coefficientTests()) {
    const double value = values[intervals.size()];
    const double margin = test.standardError == 0 ? 0 : critical * test.standardError;
    intervals.push_back({value - margin, value + margin});
  }
  return intervals;
}

std::vector<double> Model::covariance() const {
  std::vector<double> errors;
  const Eigen::MatrixXd correlations = gramOf(PlainBasis(*state_).directions(*this, errors));
  const int size = terms().size();
  std::vector<double> matrix(static_cast<std::size_t>(size) * size);
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j <= i; ++j) {
      const double correlation = i == j ? 1 : correlations(i, j);
      matrix[i * size + j] = matrix[j * size + i] = errors[i] * correlation * errors[j];
    }
  }
  return matrix;
}

}  // namespace polyreg
