#include "boundary/calls.hpp"
#include "descent/problem.hpp"
#include "polyreg/polyreg.hpp"

namespace polyreg::bindings {
namespace {

// What depends on the rows but not on the steps.
struct DescentReport {
  Descent descent;
  Terms terms;
  std::vector<double> optimalParameters;
  double optimalLoss;
  double largestStableRate;
};

struct PositionReport {
  DescentPosition position;
  std::vector<double> batch;
  DescentStatus status;
  double learningRate;
};

PositionReport reportOnPosition(const Descent& descent, const DescentPosition& position) {
  return {position, descent.lastBatch(position), descent.status(position), descent.learningRate(position)};
}

DescentReport createDescent(const Table& table, const DescentOptions& options) {
  const Descent descent(table, options);
  return {descent, descent.terms(), descent.optimalParameters(), descent.optimalLoss(), descent.largestStableRate()};
}

PositionReport startDescent(const Descent& descent) { return reportOnPosition(descent, descent.start()); }

PositionReport stepDescent(const Descent& descent, const Table& table, DescentPosition& position, double count) {
  descent.step(table, position, count);
  return reportOnPosition(descent, position);
}

PositionReport placeDescent(const Descent& descent, DescentPosition& position, const std::vector<double>& parameters) {
  descent.place(position, parameters);
  return reportOnPosition(descent, position);
}

PositionReport adoptCurve(const Descent& descent, DescentPosition& position, const Model& curve) {
  descent.adopt(position, curve);
  return reportOnPosition(descent, position);
}

double descentLoss(const Descent& descent, const std::vector<double>& parameters) { return descent.loss(parameters); }

std::vector<double> descentGradient(const Descent& descent, const std::vector<double>& parameters) {
  return descent.gradient(parameters);
}

Model descentCurve(const Descent& descent, const std::vector<double>& parameters) { return descent.curve(parameters); }

}  // namespace

EMSCRIPTEN_BINDINGS(descent) {
  declareCall<createDescent>("createDescent", "table, options");
  declareCall<startDescent>("startDescent", "descent");
  declareCall<stepDescent>("stepDescent", "descent, table, position, count");
  declareCall<placeDescent>("placeDescent", "descent, position, parameters");
  declareCall<adoptCurve>("adoptCurve", "descent, position, curve");
  declareCall<descentLoss>("descentLoss", "descent, parameters");
  declareCall<descentGradient>("descentGradient", "descent, parameters");
  declareCall<descentCurve>("descentCurve", "descent, parameters");
}

}  // namespace polyreg::bindings
