#pragma once

#include <optional>

#include "basis/axis.hpp"
#include "data/rows.hpp"

namespace polyreg {

// Up to `count` distinct values in Leja order: each maximises root × ∏|x − earlier|. Fewer if the values run out.
std::vector<Landmark> lejaOrder(std::span<const Landmark> candidates, int count);

// The same for one input of the rows, in one pass: each block competes with the winners so far.
// Roots are multiplied by |x|^zeros, as if that many nodes at 0 came first. Without `zeros`, all rows weigh the same.
std::vector<Landmark> lejaPoints(Rows& rows, int input, int count, std::optional<int> zeros);

// Leja points that stand for rows spread over all of `range`.
std::vector<Landmark> spreadPoints(Range range, int count);

}  // namespace polyreg
