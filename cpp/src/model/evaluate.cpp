#include "model/evaluate.hpp"

#include "data/fail.hpp"
#include "data/rows.hpp"

namespace polyreg {
namespace {

// Has `compute` fill the values of each part of the block, and stores `finish` of each.
template <class V, class Compute, class Finish>
void mapParts(const ModelState& model, const Block& block, double* out, const Compute& compute, const Finish& finish) {
  Design<V> design(model.frame.basis, block.count);
  Tile<V> values(design.rows(), 1);
  for (int begin = 0; begin < block.count; begin += design.rows()) {
    const Block part = block.part(begin, design.rows());
    compute(design, part, values[0]);
    for (int i = 0; i < part.pairs(); ++i) storePair(out + begin + 2 * i, finish(values[0][i]));
  }
}

// Far outside the data, intermediate values overflow to NaN. The leading term gives a curve's sign there.
void settleOverflow(const ModelState& model, const Block& block, bool slope, double* out) {
  const Basis& basis = model.frame.basis;
  for (int row = 0; row < block.count; ++row) {
    if (!std::isnan(out[row])) continue;
    if (block.inputs > 1) {
      fail(ErrorCode::invalidArgument, {"The point at row ", block.first + block.position(row),
                                        " is so far from the data that the surface overflows there."});
    }
    int lead = basis.size() - 1;
    while (lead > 0 && model.coefficients[lead].hi == 0) --lead;
    const int degree = degreeOf(basis.terms[lead]) - (slope ? 1 : 0);
    const bool flips = degree % 2 != 0 && block.column(0)[row] < basis.axes[0].centre;
    out[row] = degree > 0 ? std::copysign(infinity, flips ? -model.coefficients[lead].hi : model.coefficients[lead].hi)
               : slope    ? (degree == 0 ? model.coefficients[lead].hi * basis.axes[0].scale / model.frame.yScale : 0)
                          : model.frame.yShift + model.coefficients[0].hi / model.frame.yScale;
  }
}

template <class V>
void predictIn(const ModelState& model, const Block& block, double* out) {
  const Frame& frame = model.frame;
  const double unit = 1 / frame.yScale;
  const Pair shift = splat(frame.yShift * frame.yScale);
  Pair check{};
  const auto finish = [&](const V& value) {
    const Pair y = high(value + V(shift)) * unit;
    check += y;
    return y;
  };
  if (frame.basis.isSeries()) {
    constexpr int stripPairs = 48;
    V values[stripPairs];
    for (int begin = 0; begin < block.count; begin += 2 * stripPairs) {
      const Block part = block.part(begin, 2 * stripPairs);
      sumSeries(frame.basis.axes[0], model.coefficients, part.column(0), part.pairs(), values);
      for (int i = 0; i < part.pairs(); ++i) storePair(out + begin + 2 * i, finish(values[i]));
    }
  } else {
    const auto compute = [&](Design<V>& design, const Block& part, V* values) {
      combine(design.evaluate(part), model.coefficients, values);
    };
    mapParts<V>(model, block, out, compute, finish);
  }
  if (std::isnan(total(check))) settleOverflow(model, block, false, out);
}

}  // namespace

void predictBlock(const ModelState& model, const Block& block, double* out) {
  (model.precise ? predictIn<WidePair> : predictIn<Pair>)(model, block, out);
}

void slopeBlock(const ModelState& model, const Block& block, int input, double* out) {
  withLanes(model.precise, [&]<class V>(V) {
    const auto compute = [&](Design<V>& design, const Block& part, V* values) {
      combine(design.evaluate(part, input), model.coefficients, values);
    };
    mapParts<V>(model, block, out, compute, [&](const V& value) { return high(value) / model.frame.yScale; });
  });
  settleOverflow(model, block, true, out);
}

void residualBlock(const ModelState& model, const Block& block, bool precise, double* out) {
  withLanes(precise || model.precise, [&]<class V>(V) {
    const auto compute = [&](Design<V>& design, const Block& part, V* values) {
      residualsOf(augmentedRows(model.frame, design, part), model.coefficients, values);
    };
    const double unit = 1 / model.frame.yScale;
    mapParts<V>(model, block, out, compute, [&](const V& value) { return high(value) * unit; });
  });
}

void reachBlock(const ModelState& model, const Block& block, double* out) {
  withLanes(model.precise, [&]<class V>(V) {
    const auto compute = [&](Design<V>& design, const Block& part, V* squares) {
      Tile<V>& tile = design.evaluate(part);
      whiten(model.factor, tile);
      std::fill_n(squares, tile.pairs(), V{});
      for (int j = 0; j < model.factor.size(); ++j) {
        const V* column = tile[j];
        for (int i = 0; i < tile.pairs(); ++i) squares[i] += V(high(column[i]) * high(column[i]));
      }
    };
    mapParts<V>(model, block, out, compute, [](const V& value) {
      const Pair squares = high(value) >= 0 ? high(value) : splat(infinity);
      return Pair{std::sqrt(squares[0]), std::sqrt(squares[1])};
    });
  });
}

Points::Points(std::span<const double> x) : storage_(3 * (x.size() + 1), 1.0) {
  block_ = {.data = storage_.data(), .stride = static_cast<int>(x.size()) + 1, .count = static_cast<int>(x.size())};
  std::copy(x.begin(), x.end(), storage_.begin());
  block_.pad();
}

void requireInputs(const ModelState& model, const Shape& shape) {
  if (shape.inputs == model.terms.inputs()) return;
  fail(ErrorCode::invalidArgument,
       {"The model has ", model.terms.inputs(), " inputs, but each row here has ", shape.inputs, "."});
}

}  // namespace polyreg
