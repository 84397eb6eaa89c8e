// Compiled for speed.

#include "model/evaluate.hpp"

#include "basis/clenshaw.hpp"
#include "data/rows.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// Has `compute` fill the values of each part of the block, and stores `finish` of each.
template <class V, class Compute, class Finish>
void mapParts(const Curve& curve, const RowBlock& block, double* out, const Compute& compute, const Finish& finish) {
  DesignRows<V> design(curve.frame.design, block.count);
  Tile<V> values(design.rows(), 1);
  for (int begin = 0; begin < block.count; begin += design.rows()) {
    const RowBlock part = block.part(begin, design.rows());
    compute(design, part, values[0]);
    for (int i = 0; i < part.pairs(); ++i) storePair(out + begin + 2 * i, finish(values[0][i]));
  }
}

// Far outside the data, intermediate values overflow to NaN. The leading term gives a curve's sign there.
[[clang::minsize]] void settleOverflow(const Curve& curve, const RowBlock& block, bool slope, double* out) {
  const Basis& basis = curve.frame.basis();
  for (int row = 0; row < block.count; ++row) {
    if (!std::isnan(out[row])) continue;
    if (block.inputs > 1 || !curve.frame.design.isPolynomial()) {
      fail(ErrorCode::invalidArgument, {"The point at row ", block.first + block.position(row),
                                        " is so far from the data that the surface overflows there."});
    }
    int lead = basis.size() - 1;
    while (lead > 0 && curve.coefficients[lead].hi == 0) --lead;
    const int degree = degreeOf(basis.terms[lead]) - (slope ? 1 : 0);
    const bool flips = degree % 2 != 0 && block.column(0)[row] < basis.axes[0].centre;
    out[row] = degree > 0 ? std::copysign(infinity, flips ? -curve.coefficients[lead].hi : curve.coefficients[lead].hi)
               : slope    ? (degree == 0 ? curve.coefficients[lead].hi * basis.axes[0].scale / curve.frame.yScale : 0)
                          : curve.frame.yShift + curve.coefficients[0].hi / curve.frame.yScale;
  }
}

// The norm of a row whose squares overflow.
template <class V>
[[clang::minsize]] double farNorm(const Tile<V>& tile, int columns, int pair, int lane) {
  double norm = 0;
  for (int j = 0; j < columns; ++j) norm = std::hypot(norm, high(tile[j][pair])[lane]);
  return std::isnan(norm) ? infinity : norm;
}

// Stores (curve − y) × unit for each row, in the frame's units, where a null `y` stands for 0. Returns the sum of what
// it stored.
template <class V>
double curveMinusY(const Curve& curve, const RowBlock& block, const double* y, double unit, double* out) {
  const Frame& frame = curve.frame;
  std::optional<DesignRows<V>> design;
  if (!frame.design.isSeries()) design.emplace(frame.design, block.count);
  const int rows = design ? design->rows() : mostTileRows;
  const double yScale = frame.yScale;
  const double shift = frame.yShift * yScale;
  Tile<V> scratch(std::min(rows, block.count), 1);
  V* values = scratch[0];
  Pair sum{};
  for (int begin = 0; begin < block.count; begin += rows) {
    const RowBlock part = block.part(begin, rows);
    const int pairs = part.pairs();
    if (design) {
      design->sum(part, curve.coefficients, values);
    } else {
      sumSeries(frame.basis().axes[0], curve.coefficients, part.column(0), pairs, values);
    }
    for (int i = 0; i < pairs; ++i) {
      const V level = y == nullptr ? V(splat(-shift)) : difference<V>(loadPair(y + begin + 2 * i) * yScale, shift);
      const Pair result = high(values[i] - level) * unit + 0.0;  // never −0
      storePair(out + begin + 2 * i, result);
      sum += result;
    }
  }
  return total(sum);
}

}  // namespace

[[clang::minsize]] std::vector<double> flatCurve(const ModelState& model) {
  const Curve& curve = model.curve;
  const Frame& frame = curve.frame;
  if (curve.precise || model.transforms.any() || curve.coefficients.size() < 2 || !frame.design.isSeries()) return {};
  const Axis& axis = frame.basis().axes[0];
  const bool isLine = axis.degree() == 1 && axis.steps[0].gain == 1 && axis.steps[0].node == 0;
  if (!isLine && !axis.isChebyshev()) return {};
  std::vector<double> series(firstCoefficient + curve.coefficients.size());
  flatten(frame.seriesUnits(), curve.coefficients, series.data());
  return series;
}

void flatten(const SeriesUnits& units, std::span<const Dd> coefficients, double* flat) {
  flat[centreField] = units.centre;
  flat[scaleField] = units.scale;
  flat[shiftField] = units.yShift * units.yScale;
  flat[unitField] = 1 / units.yScale;
  for (std::size_t k = 0; k < coefficients.size(); ++k) flat[firstCoefficient + k] = coefficients[k].hi;
}

double predictFlat(std::span<const double> series, double x) {
  Pair sum;
  sumChebyshev<1>(series.subspan(firstCoefficient), {splat((x - series[centreField]) * series[scaleField])}, &sum);
  return (sum[0] + series[shiftField]) * series[unitField] + 0 * x + 0.0;
}

void predictRows(const Curve& curve, const RowBlock& block, double* out) {
  const double sum =
      (curve.precise ? curveMinusY<WidePair> : curveMinusY<Pair>)(curve, block, nullptr, 1 / curve.frame.yScale, out);
  if (std::isnan(sum)) settleOverflow(curve, block, false, out);
}

[[clang::minsize]] void slopeRows(const Curve& curve, const RowBlock& block, int input, double* out) {
  withLanes(curve.precise, [&]<class V>(V) {
    const auto compute = [&](DesignRows<V>& design, const RowBlock& part, V* values) {
      design.sum(part, curve.coefficients, values, input);
    };
    mapParts<V>(curve, block, out, compute, [&](const V& value) { return high(value) / curve.frame.yScale; });
  });
  settleOverflow(curve, block, true, out);
}

void residualRows(const Curve& curve, const RowBlock& block, bool precise, double* out) {
  (precise || curve.precise ? curveMinusY<WidePair> : curveMinusY<Pair>)(curve, block, block.y(),
                                                                         -1 / curve.frame.yScale, out);
}

void unitStandardErrors(const Curve& curve, const Factor& factor, const RowBlock& block, double* out) {
  withLanes(curve.precise, [&]<class V>(V) {
    const auto compute = [&](DesignRows<V>& design, const RowBlock& part, V* norms) {
      Tile<V>& tile = design.evaluate(part);
      whiten(factor, tile);
      std::fill_n(norms, tile.pairs(), V{});
      for (int j = 0; j < factor.size(); ++j) {
        const V* column = tile[j];
        for (int i = 0; i < tile.pairs(); ++i) norms[i] += V(high(column[i]) * high(column[i]));
      }
      for (int i = 0; i < tile.pairs(); ++i) {
        const auto norm = [&](int lane) {
          const double squares = high(norms[i])[lane];
          return squares < infinity ? std::sqrt(squares) : farNorm(tile, factor.size(), i, lane);
        };
        norms[i] = V(Pair{norm(0), norm(1)});
      }
    };
    mapParts<V>(curve, block, out, compute, [](const V& value) { return high(value); });
  });
}

[[clang::minsize]] Points::Points(std::span<const double> x) : storage_(3 * (x.size() + 1), 1.0) {
  block_ = {.data = storage_.data(), .stride = static_cast<int>(x.size()) + 1, .count = static_cast<int>(x.size())};
  for (int row = 0; row < block_.count; ++row) storage_[row] = x[row];
  block_.pad();
}

[[clang::minsize]] void requireInputs(const ModelState& model, const Shape& shape) {
  if (shape.inputs == model.terms.inputs()) return;
  fail(ErrorCode::invalidArgument,
       {"The model has ", model.terms.inputs(), " inputs, but each row here has ", shape.inputs, "."});
}

}  // namespace polyreg
