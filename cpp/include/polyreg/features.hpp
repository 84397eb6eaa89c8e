#pragma once

#include <cstdint>
#include <vector>

#include "polyreg/table.hpp"
#include "polyreg/terms.hpp"

namespace polyreg {

enum class BasisKind : std::uint8_t {
  raw,           // powers of x
  standardized,  // powers of the z-score
  scaled,        // powers of x mapped to [−1, 1]
  chebyshev,
  legendre,
  hermite,     // the probabilists' polynomials of the z-score
  orthogonal,  // QᵀQ = nI on the data
};

struct FeatureOptions {
  int degree = 1;
  Interactions interactions = Interactions::all;
  bool intercept = true;
  BasisKind basis = BasisKind::raw;
};

// The columns that `expand` gives. Throws limitExceeded past 200 million cells.
Terms featureTerms(const Shape& shape, const FeatureOptions& options);

// Writes the design matrix, row-major, to the sink's one column. A row with a missing value is NaN.
void expand(const Table& table, const FeatureOptions& options, Sink& sink);

// The design matrix's largest singular value over its smallest: accurate far past 1e16, infinite if singular.
double conditionNumber(const Table& table, const FeatureOptions& options);

enum class TextbookSolver : std::uint8_t { normalEquations, qr, svd };

struct TextbookFit {
  std::vector<double> parameters;    // in the chosen basis
  std::vector<double> coefficients;  // of the powers of x: the constant first, even without an intercept
  double rmse;
};

// What a plain solver yields in doubles, with no safeguards. Writes the fitted values.
TextbookFit textbookFit(const Table& table, const FeatureOptions& options, TextbookSolver solver, Sink& sink);

}  // namespace polyreg
