#include "model/profile.hpp"

#include "basis/conversion.hpp"
#include "numeric/bracket.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

constexpr int periodLimit = 100'000;
// Two turns nearer than this share of a period differ in height by under 1e-13 of its amplitude.
constexpr int finestSplit = 16;

// The absolute error of a coefficient.
double noiseOf(const Curve& curve) {
  return (2 * roundoff * curve.fittedSize + 8 * roundoff * curve.fittedRange) * curve.frame.yScale;
}

// The polynomial block along one input. Expanded about the point in the others, their powers vanish.
Series seriesAlong(const Curve& curve, int input, std::span<const double> point) {
  const Basis& basis = curve.frame.basis();
  Basis line{Terms(basis.terms.inputs()), basis.axes};
  for (int other = 0; other < std::ssize(point); ++other) {
    if (other != input) line.axes[other] = powerAxis(point[other], basis.axes[other].scale, basis.axes[other].degree());
  }
  line.terms.add({});
  for (Power power{input, 1}; power.exponent <= basis.terms.highestPower(input); ++power.exponent) {
    line.terms.add({&power, 1});
  }
  return {basis.axes[input], convert(express(basis, line), curve.coefficients, line.size()), noiseOf(curve)};
}

// A block's piece on top of a constant, in a t that spans about 1 over the piece's part of the domain.
Segment segmentOf(const Piece& piece, const Series& constant, Range domain) {
  const double half = halfWidthOf(overlap(piece.range, domain));
  const double width = binade(half > 0 ? half : halfWidthOf(domain));
  const int degree = static_cast<int>(piece.coefficients.size()) - 1;
  Series series{powerAxis(piece.origin, 1 / width, degree), piece.coefficients, constant.noise};
  for (int k = 1; k <= degree; ++k) {
    for (int j = k; j <= degree; ++j) series.coefficients[j] = scaled(series.coefficients[j], width);
  }
  series.coefficients[0] += constant.coefficients[0];
  return {overlap(piece.range, wholeLine), series};
}

int soleInput(const Model& model, const char* caller) {
  const int inputs = model.terms().inputs();
  if (inputs != 1)
    fail(ErrorCode::invalidArgument, {caller, " needs a model of one input; this one has ", inputs, "."});
  if (levelCount(model, 0) > 0) fail(ErrorCode::invalidArgument, {caller, " needs a numeric input, not a category."});
  return 0;
}

// What turns a wave's derivative by its angle into a Taylor coefficient in the series' t.
double taylorFactor(const Wave& wave, const Series& series, int order) {
  double factor = 1;
  for (int k = 1; k <= order; ++k) factor *= wave.frequency() / series.axis.scale / k;
  return factor;
}

}  // namespace

std::vector<Wave> wavesOf(const Curve& curve) {
  std::vector<Wave> waves;
  forEachBlock(curve.frame.design, [&](const auto& block, int first) {
    const std::span<const Dd> own = std::span(curve.coefficients).subspan(first, block.size());
    if constexpr (requires { block.waves(own); }) {
      for (const Wave& wave : block.waves(own)) {
        if (wave.amplitude() > noiseOf(curve)) waves.push_back(wave);
      }
    }
  });
  return waves;
}

int levelCount(const Model& model, int input) {
  for (const BlockLabel& block : model.blocks()) {
    if (block.kind == BlockKind::indicators && block.input == input) return block.columns + 1;
  }
  return 0;
}

Profile::Profile(const Model& model, const char* caller) : Profile(model.state(), soleInput(model, caller), {}) {}

Profile::Profile(const ModelState& model, int input, std::span<const double> point) {
  const Curve& curve = model.curve;
  const Series polynomial = seriesAlong(curve, input, point);
  forEachBlock(curve.frame.design, [&](const auto& block, int first) {
    const std::span<const Dd> own = std::span(curve.coefficients).subspan(first, block.size());
    if constexpr (requires { block.pieces(own); }) {
      if (block.label().input != input) return;
      for (const auto& piece : block.pieces(own)) {
        segments_.push_back(segmentOf(piece, polynomial, model.sample.domain[input]));
      }
    }
  });
  if (segments_.empty()) segments_.push_back({wholeLine, polynomial});
  for (auto& [range, series] : segments_) {
    while (series.degree() > 0 && std::abs(series.coefficients.back().hi) <= series.noise)
      series.coefficients.pop_back();
  }
  for (const Wave& wave : wavesOf(curve)) {
    if (wave.input == input) waves_.push_back(wave);
  }
}

double Profile::shortestPeriod() const {
  double shortest = infinity;
  for (const Wave& wave : waves_) shortest = std::min(shortest, wave.period / wave.harmonic);
  return shortest;
}

const Series& Profile::segmentAt(double x) const {
  return std::partition_point(segments_.begin(), segments_.end() - 1,
                              [&](const Segment& segment) { return segment.range.max <= x; })
      ->series;
}

Reading Profile::read(const Series& series, double x, int order) const {
  Reading reading = series.read(x, order);
  for (const Wave& wave : waves_) {
    const double factor = taylorFactor(wave, series, order);
    reading.value += wave.at(x, order) * factor;
    reading.noise += series.noise * factor;
  }
  return reading;
}

// Whether the derivative of this order is too far from 0 at both ends to reach it between them. The series' next
// derivative must be monotone in the cell, so that its ends bound it.
bool Profile::keepsSign(const Series& series, Range cell, int order) const {
  double steepest =
      std::max(std::abs(series.read(cell.min, order + 1).value), std::abs(series.read(cell.max, order + 1).value));
  for (const Wave& wave : waves_) steepest += wave.amplitude() * taylorFactor(wave, series, order + 1);
  const double ends = read(series, cell.min, order).value + read(series, cell.max, order).value;
  return std::abs(ends) >= steepest * (order + 1) * (cell.max - cell.min) * series.axis.scale;
}

// Halves the cell until the slope keeps its sign or is monotone.
void Profile::splitCell(const Series& series, Range cell, int depth, std::vector<double>& found) const {
  const auto slope = [&](double x) { return Probe{x, read(series, x, 1).value}; };
  const Probe first = slope(cell.min);
  const Probe last = slope(cell.max);
  const bool crosses = (first.value < 0) != (last.value < 0);
  if (!crosses && keepsSign(series, cell, 1)) return;
  if (depth > 0 && !keepsSign(series, cell, 2)) {
    splitCell(series, {cell.min, middleOf(cell)}, depth - 1, found);
    splitCell(series, {middleOf(cell), cell.max}, depth - 1, found);
  } else if (crosses) {
    Bracket bracket(first, last, 0);
    while (!bracket.done()) bracket.take(slope(bracket.x()));
    found.push_back(bracket.x());
  }
}

// Cuts the range where the series' derivatives of orders 4 and 3 change sign, as `keepsSign` needs, and then into
// cells of a quarter of a period.
void Profile::addWavyTurns(const Series& series, Range range, int order, std::vector<double>& found) const {
  std::vector<double> ends;
  if (order > 2) {
    if (series.degree() > order) ends = crossings(series, order, range);
  } else {
    const int cells = static_cast<int>(8 * halfWidthOf(range) / shortestPeriod()) + 1;
    for (int i = 1; i < cells; ++i) ends.push_back(range.min + halfWidthOf(range) / cells * 2 * i);
  }
  ends.push_back(range.max);
  for (const double end : ends) {
    if (order > 2) {
      addWavyTurns(series, {range.min, end}, order - 1, found);
    } else {
      splitCell(series, {range.min, end}, finestSplit, found);
    }
    range.min = end;
  }
}

std::vector<double> Profile::breaks(Range range) const {
  if (!waves_.empty() && !(halfWidthOf(range) / shortestPeriod() <= periodLimit / 2.0)) {
    fail(ErrorCode::limitExceeded, {"A curve with cycles can be searched over at most ", periodLimit,
                                    " of its shortest period. Give a narrower range."});
  }
  std::vector<double> found;
  for (const auto& [own, series] : segments_) {
    const Range part = overlap(own, range);
    if (part.min > part.max) continue;
    if (part.min > range.min) found.push_back(part.min);
    if (!waves_.empty()) {
      addWavyTurns(series, part, 4, found);
    } else if (series.degree() > 1) {
      for (const double turn : crossings(series, 1, part)) found.push_back(turn);
    }
  }
  return found;
}

std::vector<double> Profile::turns(Range range) const {
  std::vector<double> places = breaks(range);
  if (segments_.size() == 1) return places;
  places.push_back(range.max);
  std::vector<double> found;
  double before = 0;
  for (const double end : places) {
    const double x = middleOf({range.min, end});
    const auto [slope, noise] = read(segmentAt(x), x, 1);
    if (std::abs(slope) > noise) {
      if (before != 0 && (slope < 0) != (before < 0)) found.push_back(range.min);
      before = slope;
    }
    range.min = end;
  }
  return found;
}

std::vector<double> Profile::stationaryPoints(Range range) const {
  const Series& series = segments_[0].series;
  return segments_.size() == 1 && waves_.empty() && series.degree() > 1 ? zeros(series, 1, range) : turns(range);
}

}  // namespace polyreg
