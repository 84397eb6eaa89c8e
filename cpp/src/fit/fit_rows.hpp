#pragma once

#include "data/rows.hpp"
#include "data/transform.hpp"
#include "polyreg/fit.hpp"

namespace polyreg {

// `fit`, on rows that are already on the transformed scale, and may have been read. `mayBeShort` is false once
// `fitShort` has given up on them.
Model fitRows(Rows& rows, const FitOptions& options, bool mayBeShort = true);

// The same, but raises the options' degree, up to `highest`, until `through` can be met.
Model fitFromDegree(Rows& rows, FitOptions& options, int highest);

// The model that was fitted to those rows, made to take and give the untransformed values.
Model inCallersUnits(Model fitted, const Transformed& rows);

}  // namespace polyreg
