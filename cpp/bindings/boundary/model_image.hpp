#pragma once

#include "boundary/residents.hpp"
#include "data/rows.hpp"
#include "polyreg/fit.hpp"

// A model's image starts with what JavaScript's `Model` shows as plain fields, which it reads in place: a header, the
// flat curve, the coefficients, each input's range, and the aliased terms. The state follows.

namespace polyreg::bindings {

struct ModelHeader {
  Statistics statistics;
  double degree;
  double converged;
  // How many of each follow.
  double flatLength;
  double coefficients;
  double inputs;
  double aliased;
  // Whether the state is that of a `ShortSeries`.
  double isShort;
};

template <>
struct Image<Model> {
  static Model read(Mailbox& from);
  static void write(Mailbox& to, const Model& model);
};

// Writes the model that `fit` gives for the rows' table, without building it if it is a short series.
void writeFit(Mailbox& to, Rows& rows, const FitOptions& options);

}  // namespace polyreg::bindings
