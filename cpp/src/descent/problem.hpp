#pragma once

#include "features/feature_map.hpp"
#include "polyreg/descent.hpp"

namespace polyreg {

inline constexpr double momentumDecay = 0.9;

struct DescentProblem {
  DescentOptions options;
  double rows = 0;
  FeatureMap map;
  // 2n · yScale² · loss(θ) is this factor's RSS at yScale · θ.
  Factor quadratic;
  double yScale = 1;
  // The Hessian of the penalty, λPᵀP/n, by column; empty without ridge.
  std::vector<double> penalty;
  std::vector<double> optimal;
  double rate = 0;
  double stableRate = 0;
  double largestRow = 0;  // max ‖q‖

  int size() const { return map.basis.size(); }
  bool fullBatch() const { return options.batchSize == rows; }
};

DescentProblem describeProblem(const Table& table, const DescentOptions& options);

// The gradient of the whole loss, in O(terms²).
std::vector<double> gradientOf(const DescentProblem& problem, std::span<const double> parameters);

double rateAt(const DescentProblem& problem, const DescentPosition& position);

void takeSteps(const DescentProblem& problem, const Table& table, DescentPosition& position, double count);

}  // namespace polyreg
