// Compiled for speed.

#include "solver/series_moments.hpp"

#include "basis/clenshaw.hpp"
#include "numeric/room.hpp"
#include "polyreg/error.hpp"
#include "solver/accumulator.hpp"

// TᵢTⱼ = (Tᵢ₊ⱼ + T|ᵢ₋ⱼ|)/2, so the sums of Tₖ², TₖTₖ₋₁ and yTₖ give the whole Gram matrix. That is four products
// and four additions per degree, which fills both kinds of floating-point unit evenly.

namespace polyreg {
namespace {

// Short enough that its sums in doubles stay within a rounding or two, and that its lanes stay in the cache.
constexpr int stripRows = mostTileRows;

// Two rows between sweeps. Starting the recurrence from √w weights every later polynomial for free.
struct Lane {
  Pair twiceT;
  Pair previous;
  Pair current;
  Pair y;
};

// Strips are summed in doubles and joined in double-double, so error does not grow with the rows.
struct Sums {
  WidePair square;  // Σ Tₖ²
  WidePair cross;   // Σ TₖTₖ₋₁; for k = 0, Σ y²
  WidePair withY;   // Σ yTₖ
};

// What is fitted: values · scale − shift, less a line in t where the sweep takes one.
struct Response {
  const double* values;
  double scale = 1;
  double shift = 0;
  double constant = 0;
  double slope = 0;
};

// Degrees 0 and 1. If it `Continues`, it leaves the lanes for the later sweeps.
template <bool Weighted, bool Continues, bool LessLine = false>
[[gnu::noinline]] void firstSweep(const SeriesUnits& units, const RowBlock& strip, const Response& response,
                                  Lane* lanes, Sums* sums) {
  const Pair centre = splat(units.centre);
  const Pair scale = splat(units.scale);
  const Pair yScale = splat(response.scale);
  const Pair yShift = splat(response.shift);
  const Pair constant = splat(response.constant);
  const Pair slope = splat(response.slope);
  const Pair sqrtWeightScale = splat(units.sqrtWeightScale);
  const double* xs = strip.column(0);
  const double* ys = response.values;
  const double* sqrtWeights = strip.sqrtWeights();
  Pair weights{};
  Pair yy{};
  Pair y0{};
  Pair square{};
  Pair cross{};
  Pair y1{};
  const int pairs = strip.pairs();
#pragma GCC unroll 2
  for (int i = 0; i < pairs; ++i) {
    const Pair t = (loadPair(xs + 2 * i) - centre) * scale;
    const Pair sqrtWeight = Weighted ? loadPair(sqrtWeights + 2 * i) * sqrtWeightScale : splat(1.0);
    const Pair centred = loadPair(ys + 2 * i) * yScale - yShift;
    const Pair y = (LessLine ? centred - (constant + slope * t) : centred) * sqrtWeight;
    const Pair first = t * sqrtWeight;
    if constexpr (Weighted) weights += sqrtWeight * sqrtWeight;
    yy += y * y;
    y0 += y * sqrtWeight;
    square += first * first;
    cross += first * sqrtWeight;
    y1 += y * first;
    if constexpr (Continues) lanes[i] = {t + t, sqrtWeight, first, y};
  }
  sums[0].square += Weighted ? weights : splat(strip.count / 2.0);
  sums[0].cross += yy;
  sums[0].withY += y0;
  sums[1].square += square;
  sums[1].cross += cross;
  sums[1].withY += y1;
}

// Two degrees a sweep is as many sums as stay in sixteen registers.
template <int Degrees, bool Continues>
[[gnu::noinline]] void laterSweep(Lane* lanes, int pairs, Sums* sums) {
  Pair square[Degrees] = {};
  Pair cross[Degrees] = {};
  Pair withY[Degrees] = {};
  for (Lane* lane = lanes; lane != lanes + pairs; ++lane) {
    Pair previous = lane->previous;
    Pair current = lane->current;
    for (int k = 0; k < Degrees; ++k) {
      const Pair next = lane->twiceT * current - previous;
      square[k] += next * next;
      cross[k] += next * current;
      withY[k] += next * lane->y;
      previous = current;
      current = next;
    }
    if constexpr (Continues) {
      lane->previous = previous;
      lane->current = current;
    }
  }
  for (int k = 0; k < Degrees; ++k) {
    sums[k].square += square[k];
    sums[k].cross += cross[k];
    sums[k].withY += withY[k];
  }
}

[[gnu::noinline]] void addStrip(const SeriesUnits& units, const RowBlock& strip, const Response& response, int degree,
                                Sums* sums) {
  Lane lanes[stripRows / 2];
  const auto sweep = strip.needsWeighing() ? firstSweep<true, true>
                     : degree > 1          ? firstSweep<false, true>
                                           : firstSweep<false, false>;
  sweep(units, strip, response, lanes, sums);
  int k = 2;
  for (; k + 1 < degree; k += 2) laterSweep<2, true>(lanes, strip.pairs(), sums + k);
  if (k <= degree) (k < degree ? laterSweep<2, false> : laterSweep<1, false>)(lanes, strip.pairs(), sums + k);
}

double rounded(const WidePair& sum) { return total(sum).hi; }

[[gnu::noinline]] void fillGram(const Sums* sums, Triangle gram) {
  // Σ Tⱼ for j up to twice the degree, from 2Tₖ² = T₂ₖ + T₀ and 2TₖTₖ₋₁ = T₂ₖ₋₁ + T₁.
  double moments[2 * degreeLimit + 2];
  moments[0] = rounded(sums[0].square);
  moments[1] = rounded(sums[1].cross);
  for (int j = 0; j < gram.size; ++j) {
    if (j > 0) {
      moments[2 * j - 1] = 2 * rounded(sums[j].cross) - moments[1];
      moments[2 * j] = 2 * rounded(sums[j].square) - moments[0];
    }
    for (int i = 0; i <= j; ++i) gram.column(j)[i] = (moments[j + i] + moments[j - i]) / 2;
    gram.z()[j] = rounded(sums[j].withY);
  }
  gram.corner() = rounded(sums[0].cross);
}

Response yOf(const SeriesUnits& units, const RowBlock& strip) {
  return {strip.y(), units.yScale, units.yShift * units.yScale};
}

class SeriesMoments : public Accumulator {
 public:
  [[clang::minsize]] SeriesMoments(const Frame& frame, int groups, const Pilot& pilot)
      : frame_(frame),
        pilot_(pilot),
        degree_(frame.design.size() - 1),
        sums_(Tile<WidePair>::zero(2 * sizeof(Sums) / sizeof(WidePair) * (degree_ + 2), groups)) {}

  void add(int group, const RowBlock& block) override {
    const SeriesUnits units = frame_.seriesUnits();
    const std::span<const Dd> curve = pilot_.curve;
    Sums* sums = reinterpret_cast<Sums*>(sums_[group]);
    Pair residuals[stripRows / 2 + SplitHorner::chains];
    for (int begin = 0; begin < block.count; begin += stripRows) {
      const RowBlock strip = block.part(begin, stripRows);
      const Response y = yOf(units, strip);
      if (pilot_.split) {
        pilot_.split->residuals(strip, residuals);
      } else if (degree_ == 1 && curve.size() == 2 && !strip.needsWeighing()) {
        // A line is so quick to fit that a sweep of its own for the residuals would show.
        firstSweep<false, false, true>(units, strip, {y.values, y.scale, y.shift, curve[0].hi, curve[1].hi}, nullptr,
                                       sums);
        continue;
      } else if (!curve.empty()) {
        sumSeries(frame_.basis().axes[0], curve, strip.column(0), strip.pairs(), residuals);
        subtractFromY(frame_, strip, residuals, residuals);
      }
      addStrip(units, strip, curve.empty() ? y : Response{reinterpret_cast<const double*>(residuals)}, degree_, sums);
    }
  }

  [[clang::minsize]] std::optional<Factor> finish(int group) override {
    Factor gram(degree_ + 1, false);
    fillGram(reinterpret_cast<const Sums*>(sums_[group]), gram.triangle());
    return cholesky(std::move(gram));
  }

 private:
  const Frame& frame_;
  const Pilot& pilot_;
  int degree_;
  Tile<WidePair> sums_;
};

}  // namespace

[[clang::minsize]] std::unique_ptr<Accumulator> seriesMoments(const Frame& frame, int groups, const Pilot& pilot) {
  return std::make_unique<SeriesMoments>(frame, groups, pilot);
}

void seriesGram(const SeriesUnits& units, const RowBlock& block, Triangle gram) {
  Room<Sums, degreeLimit + 1> sums;
  for (int k = 0; k < gram.size; ++k) sums[k] = {};
  for (int begin = 0; begin < block.count; begin += stripRows) {
    const RowBlock strip = block.part(begin, stripRows);
    addStrip(units, strip, yOf(units, strip), gram.size - 1, sums.data());
  }
  fillGram(sums.data(), gram);
}

}  // namespace polyreg
