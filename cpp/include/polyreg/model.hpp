#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "polyreg/table.hpp"
#include "polyreg/terms.hpp"

namespace polyreg {

struct ModelState;

// As R's lm, AIC and BIC. What is undefined, or does not hold for the method, is NaN.
struct Statistics {
  double n;
  double skipped;
  double degreesOfFreedom;
  double effectiveParameters;  // the trace of the hat matrix
  double rss;
  double rSquared;
  double adjustedRSquared;
  double rmse;  // √(Σwr²/Σw)
  double residualStandardError;
  double aic;
  double bic;
  double fStatistic;
  double chiSquared;
  double ridge;
};

struct CoefficientTest {
  double standardError;
  double tValue;
  double pValue;
};

struct Score {
  double n;
  double rmse;
  double rSquared;
};

enum class BandKind : std::uint8_t { confidence, prediction };

struct BandOptions {
  BandKind kind = BandKind::confidence;
  double level = 0.95;
};

// A fitted polynomial. It is immutable, cheap to copy, and holds none of the data.
// Every value is computed in the solver's stable basis, never from `coefficients()`.
class Model {
 public:
  explicit Model(ModelState state);

  // The curve Σ coefficients[k] xᵏ, with NaN statistics.
  static Model fromCoefficients(std::span<const double> coefficients);
  // Throws invalidArgument unless `saved` came from `save`.
  static Model load(std::span<const double> saved);
  std::vector<double> save() const;

  const Terms& terms() const;
  const std::vector<Range>& domain() const;
  // Terms that depend on earlier ones. Their coefficient is 0 and their standard error NaN.
  std::vector<int> aliasedTerms() const;
  // False if a robust fit was still moving at its last iteration.
  bool converged() const;

  std::vector<double> coefficients() const;
  Statistics statistics() const;
  double fPValue() const;
  std::vector<CoefficientTest> coefficientTests() const;
  std::vector<Range> coefficientIntervals(double level) const;
  // Row-major, terms × terms.
  std::vector<double> covariance() const;

  double predict(double x) const;
  // These write NaN for a row with a missing value.
  void predict(const Table& points, Sink& sink) const;
  // Writes one partial derivative per input.
  void slope(const Table& points, Sink& sink) const;
  // Writes y, lower and upper. The table's weights or sigma describe the new readings.
  void interval(const Table& points, const BandOptions& options, Sink& sink) const;

  Score score(const Table& table) const;
  // Given the rows of the fit, writes residuals, leverage, R's rstudent and Cook's distance. Returns Durbin–Watson.
  double diagnose(const Table& table, Sink& sink) const;

  const ModelState& state() const { return *state_; }

 private:
  std::shared_ptr<const ModelState> state_;
};

}  // namespace polyreg
