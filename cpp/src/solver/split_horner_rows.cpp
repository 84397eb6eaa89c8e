// Compiled for speed.

#include "solver/split_horner.hpp"

namespace polyreg {

void SplitHorner::residuals(const RowBlock& part, Pair* out) const {
  const double* xs = part.column(0);
  const double* ys = part.y();
  const std::span<const Stage> stages = stages_;
  const int last = part.pairs() - 1;
  for (int i = 0; i <= last; i += chains) {
    Pair u[chains];
    Pair uLeading[chains];
    Pair uRest[chains];
    Pair leading[chains];
    Pair rest[chains];
    for (int c = 0; c < chains; ++c) {
      const Pair x = loadPair(xs + 2 * std::min(i + c, last)) * xScale_;
      u[c] = x - centre_;
      uLeading[c] = u[c] + xRounder_ - xRounder_;
      uRest[c] = x - (uLeading[c] + centre_);
      leading[c] = splat(stages[0].leading);
      rest[c] = splat(stages[0].rest);
    }
    for (const Stage& stage : stages.subspan(1)) {
      for (int c = 0; stage.rounder != 0 && c < chains; ++c) {
        const Pair shortened = leading[c] + stage.rounder - stage.rounder;
        rest[c] += leading[c] - shortened;
        leading[c] = shortened;
      }
      for (int c = 0; c < chains; ++c) {
        rest[c] = rest[c] * u[c] + (leading[c] * uRest[c] + stage.rest);
        leading[c] = leading[c] * uLeading[c] + stage.leading;
      }
    }
    for (int c = 0; c < chains; ++c) {
      out[i + c] = loadPair(ys + 2 * std::min(i + c, last)) * yScale_ - yShift_ - leading[c] - rest[c];
    }
  }
}

}  // namespace polyreg
