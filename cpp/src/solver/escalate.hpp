#pragma once

#include "data/rows.hpp"
#include "solver/folds.hpp"

namespace polyreg {

// The first three are in order of cost and of the conditioning that each can bear.
enum class Method : std::uint8_t {
  moments,  // Chebyshev moments and Cholesky, in doubles
  qr,       // Householder QR in doubles, on Newton's basis at Leja points
  wideQr,   // the same in double-double
  // Moments and Cholesky in double-double. For many terms in a few inputs it is quicker than QR, and is tried before
  // it.
  wideMoments,
};

// Up to this many rows, double-double costs too little to ration.
inline constexpr double smallTable = 256;

// What y is fitted on: the monomials with a coefficient to find, and any further blocks of columns.
struct Regressors {
  Terms terms;
  // Of a polynomial with no constant term.
  double fixedIntercept = 0;
  std::span<const ColumnBlock> blocks{};
  bool polynomialLast = false;
};

struct Attempt {
  Method method = Method::moments;
  Frame frame;
  // One, or one per fold.
  std::vector<Factor> factors;
  // The largest value of a basis function at a row.
  double growth = 1;
  // The nodes of a Newton basis: as many distinct x as the terms could use.
  std::vector<Node> nodes;
  // If there is one, the factors are those of the residuals from it.
  Pilot pilot;
};

// Quicker ways that not every caller can take.
struct Shortcuts {
  // The caller must add the pilot back.
  bool pilot = false;
  // Its factor is too ill-conditioned to take a penalty in doubles.
  bool wideMoments = false;
};

std::unique_ptr<Accumulator> accumulatorFor(Method method, const Frame& frame, int groups, int mostRows,
                                            const Pilot& pilot = noPilot);

// Throws notEnoughData if no row is usable.
void requireRows(const Census& census);

// The relative error that a method leaves in each column of a factor of this many rows.
double roundoffOf(Method method, double rows);

// The largest condition number at which a method's factor still gives covariances to 1e-10.
double conditionLimit(Method method, double rows);

// Factorises by each method in turn until `accept` is true, and returns that attempt or else the last.
// `accept` may change the attempt. Throws notEnoughData if no row is usable.
Attempt escalate(Rows& rows, const Regressors& regressors, Folds* folds, FunctionRef<bool(Attempt&)> accept,
                 Shortcuts shortcuts = {});

}  // namespace polyreg
