#pragma once

#include "model/state.hpp"

// Each of these fills one value per row of a block, and needs room for an even count.

namespace polyreg {

void predictBlock(const ModelState& model, const Block& block, double* out);
void slopeBlock(const ModelState& model, const Block& block, int input, double* out);
// y − the curve, without rounding the curve at the magnitude of y.
void residualBlock(const ModelState& model, const Block& block, bool precise, double* out);
// ‖R⁻ᵀφ(x)‖: the curve's standard error over the coefficient noise.
void reachBlock(const ModelState& model, const Block& block, double* out);

// Values of x for a one-input model, as a block.
class Points {
 public:
  explicit Points(std::span<const double> x);
  const Block& block() const { return block_; }

 private:
  std::vector<double> storage_;
  Block block_;
};

void requireInputs(const ModelState& model, const Shape& shape);

}  // namespace polyreg
