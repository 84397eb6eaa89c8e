#pragma once

#include "numeric/room.hpp"
#include "solver/summary.hpp"

// The commonest fit: a polynomial of low degree in one input, on unweighted rows that fill one block at most. Setting
// up the general solver would take several times as long as the arithmetic. So this takes the same first steps on the
// stack: moments, Cholesky and a pass in split arithmetic. It gives up on whatever needs more.

namespace polyreg {

// A Chebyshev series on the rows' domain.
struct ShortSeries {
  static constexpr int mostTerms = 16;

  int terms = 0;
  double rows = 0;
  double skipped = 0;
  Range domain;
  SeriesUnits units{};
  Room<Dd, mostTerms> coefficients;
  Room<double, (mostTerms + 1) * (mostTerms + 1)> factor;
  // Of the powers of the caller's x.
  Room<double, mostTerms> plain;

  Triangle triangle() const { return {const_cast<double*>(factor.data()), terms}; }
};

// False unless the solution keeps every promise, and its residuals are far from rounding.
bool solveShortSeries(Rows& rows, int degree, ShortSeries& series);

// As the general solver would have left it.
Summary summaryOf(const ShortSeries& series);

}  // namespace polyreg
