#pragma once

#include <memory>
#include <optional>

#include "solver/pilot.hpp"

namespace polyreg {

// Turns rows into one factor for each group of them, in memory that does not grow with the rows.
class Accumulator {
 public:
  virtual ~Accumulator() = default;

  virtual void add(int group, const RowBlock& block) = 0;
  // Empty if the method broke down.
  virtual std::optional<Factor> finish(int group) = 0;
  // The largest unweighted value of a basis function at a row, if the accumulator watched it.
  virtual double growth() const { return 1; }
};

// Both take a closed Chebyshev basis, and form its Gram matrix from the few sums that determine it.
// O(degree) per row for one input; for several, one product per distinct moment.
// With a pilot, the factor is that of the residuals from it. The pilot must outlive the accumulator.
std::unique_ptr<Accumulator> seriesMoments(const Frame& frame, int groups, const Pilot& pilot);
std::unique_ptr<Accumulator> crossMoments(const Frame& frame, int groups, int mostRows, bool precise);

// Householder QR on any basis: O(terms²) per row.
std::unique_ptr<Accumulator> householderRows(const Frame& frame, int groups, int mostRows, bool precise);

}  // namespace polyreg
