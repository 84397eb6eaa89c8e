#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "polyreg/fit.hpp"

namespace polyreg {

enum class Criterion : std::uint8_t { crossValidation, leaveOneOut, aic, bic };

struct SelectOptions {
  // Default 10. Scoring stops earlier where the rows or the conditioning require.
  std::optional<int> maxDegree{};
  Criterion criterion = Criterion::crossValidation;
  // Default 10, or the row count if less. A table's own fold column comes first.
  std::optional<int> folds{};
  std::uint64_t seed = 0;
};

struct DegreeScore {
  int degree;
  double trainingRmse;
  double score;          // pooled held-out RMSE, AIC or BIC
  double standardError;  // across folds
};

struct Selection {
  int degree;
  Model model;
  std::vector<DegreeScore> scores;
};

// Cross-validation takes the lowest degree within one standard error of the best; the others take the best.
// One factor per fold holds every degree, so the cost is about that of two fits.
Selection selectDegree(const Table& table, const SelectOptions& selection, const FitOptions& options = {});

}  // namespace polyreg
