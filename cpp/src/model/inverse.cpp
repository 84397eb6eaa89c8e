// Compiled for speed.

#include <numeric>

#include "data/rows.hpp"
#include "model/band.hpp"
#include "model/evaluate.hpp"
#include "model/root_finder.hpp"
#include "model/scales.hpp"
#include "polyreg/calculus.hpp"
#include "support/fail.hpp"

// x from y, with the interval that comes from inverting the prediction band.

namespace polyreg {
namespace {

// The work on one root, on the fitted scale.
struct Search {
  double y;
  double sqrtWeight;
  Crossing crossing;
  int row = 0;
  double root = 0;
  // The band's half-width at the root.
  double margin = 0;
  Range interval{notANumber, notANumber};
  // Where to evaluate next.
  double x = 0;
  // The walk to an edge of the interval: the last place where the band held y, and the next stride, or 0 once it is
  // over.
  Probe held{};
  double stride = 0;
};

// Each stage takes one step of every unfinished search at a time, so the curve is evaluated on blocks of rows.
class Inversion {
 public:
  [[clang::minsize]] Inversion(const Model& model, const SolveOptions& options, Weighting weighting, const char* caller)
      : model_(model.state()),
        callersDomain_(model.domain()[0]),
        weighting_(weighting),
        finder_(model, options.range, caller),
        band_(model_, {BandKind::prediction, options.level}, weighting),
        finestStride_(std::min(halfWidthOf(model_.sample.domain[0]) / 16, finder_.profile().shortestPeriod() / 8)) {}

  const RootFinder& finder() const { return finder_; }

  // A search still to be given its crossing. A known sigma goes to the fitted scale by the derivative.
  Search start(double y, double sqrtWeight) const {
    const Transform transform = model_.transforms.y;
    if (weighting_ == Weighting::sigma) sqrtWeight /= std::abs(derivative(transform, y));
    return {forward(transform, y), sqrtWeight, {}};
  }

  Root rootOf(const Search& search) const {
    const Transform transform = model_.transforms.of(0);
    const double x = callersValue(transform, search.root, callersDomain_);
    return {x, backward(transform, search.interval, search.root), holds(callersDomain_, x)};
  }

  void complete(std::span<Search> searches) const {
    for (Search& search : searches) search.x = search.crossing.bracket.x();
    iterate(searches, false, [](Search& search, double residual, double) { return narrow(search, residual); });
    for (Search& search : searches) search.x = search.root = finder_.snapped(search.x, search.y);
    if (!band_.exists()) return;
    iterate(searches, true, [](Search& search, double, double margin) {
      search.margin = margin;
      return false;
    });
    for (const double direction : {-1, 1}) {
      for (Search& search : searches) {
        search.held = {search.root, -search.margin};
        search.stride = direction * std::max(1e-9 * finestStride_, 1.1 * search.margin * search.crossing.runPerRise);
        stride(search);
      }
      iterate(searches, true, [&](Search& search, double residual, double margin) {
        return seekEdge(search, std::abs(residual) - margin);
      });
      for (Search& search : searches) (direction < 0 ? search.interval.min : search.interval.max) = search.x;
    }
  }

 private:
  // Gives `step` each search's residual and margin at its x, until it returns false.
  [[gnu::noinline]] void iterate(std::span<Search> searches, bool withBand,
                                 FunctionRef<bool(Search&, double, double)> step) const {
    std::vector<int> active(searches.size());
    std::iota(active.begin(), active.end(), 0);
    std::vector<double> residuals(searches.size() + 1);
    std::vector<double> margins(searches.size() + 1);
    const Points points(residuals);
    RowBlock block = points.block();
    for (block.count = static_cast<int>(searches.size()); block.count > 0;) {
      for (int i = 0; i < block.count; ++i) {
        const Search& search = searches[active[i]];
        block.column(0)[i] = search.x;
        block.y()[i] = search.y;
        block.sqrtWeights()[i] = search.sqrtWeight;
      }
      block.pad();
      residualRows(finder_.curve(), block, !withBand, residuals.data());
      if (withBand) band_.margins(block, margins.data());
      int kept = 0;
      for (int i = 0; i < block.count; ++i) {
        if (step(searches[active[i]], residuals[i], margins[i])) active[kept++] = active[i];
      }
      block.count = kept;
    }
  }

  static bool narrow(Search& search, double value) {
    Bracket& bracket = search.crossing.bracket;
    if (!bracket.done()) bracket.take({search.x, value});
    search.x = bracket.x();
    return !bracket.done();
  }

  // Strides double, within a share of the way already come. They stop at each turn of the curve, where a brief miss
  // is likeliest. False, with an infinite x, once the walk is hopelessly far out.
  bool stride(Search& search) const {
    const Range domain = model_.sample.domain[0];
    const double from = search.held.x;
    const double width = std::max(halfWidthOf(domain), std::abs(search.root - middleOf(domain)));
    const double come = std::abs(from - search.root);
    if (!(come < 1e12 * width && std::abs(from) < wholeLine.max)) {
      search.x = std::copysign(infinity, search.stride);
      return false;
    }
    const double length =
        std::min(std::abs(search.stride), std::max(finestStride_, come / (come < 10 * width ? 20 : 2)));
    const double step = std::copysign(std::max(length, 4 * roundoff * std::abs(from)), search.stride);
    search.x = std::clamp(from + step, wholeLine.min, wholeLine.max);
    const std::vector<double>& turns = finder_.turns();
    const auto next =
        std::ranges::partition_point(turns, [&](double turn) { return step > 0 ? turn <= from : turn < from; });
    if (step > 0 && next != turns.end()) search.x = std::min(search.x, *next);
    if (step < 0 && next != turns.begin()) search.x = std::max(search.x, *(next - 1));
    search.stride = 2 * step;
    return true;
  }

  // `excess` is above 0 where the band misses y.
  bool seekEdge(Search& search, double excess) const {
    if (search.stride == 0) return narrow(search, excess);
    if (!(excess > 0)) {
      search.held = {search.x, excess};
      return stride(search);
    }
    search.stride = 0;
    const double tolerance = 1e-11 * search.margin + 2 * roundoff * model_.curve.fittedRange;
    const Bracket& bracket = search.crossing.bracket = Bracket(search.held, {search.x, excess}, tolerance);
    search.x = bracket.x();
    return !bracket.done();
  }

  const ModelState& model_;
  Range callersDomain_;
  Weighting weighting_;
  RootFinder finder_;
  Band band_;
  double finestStride_;
};

}  // namespace

[[clang::minsize]] std::vector<Root> solve(const Model& model, double y, const SolveOptions& options) {
  if (!std::isfinite(y)) failInvalid("solve needs a finite y.");
  if (!(options.weight > 0)) failInvalid("The new reading's weight or sigma must be above 0.");
  const Inversion inversion(model, options, options.weighting, "solve");
  Search search =
      inversion.start(y, options.weighting == Weighting::sigma ? 1 / options.weight : std::sqrt(options.weight));
  if (inversion.finder().isFlatAt(search.y)) {
    failInvalid("The curve is flat at this y, so every x solves it. There is no x to read from y.");
  }
  std::vector<Crossing> crossings;
  inversion.finder().bracketRoots(search.y, crossings);
  std::vector<Search> searches(crossings.size());
  for (std::size_t i = 0; i < searches.size(); ++i) {
    search.crossing = crossings[i];
    searches[i] = search;
  }
  inversion.complete(searches);
  std::vector<Root> roots(searches.size());
  for (std::size_t i = 0; i < searches.size(); ++i) roots[i] = inversion.rootOf(searches[i]);
  if (model.transforms().of(0) == Transform::reciprocal) std::ranges::reverse(roots);
  return roots;
}

[[clang::minsize]] void inverse(const Model& model, const Table& readings, const SolveOptions& options, Sink& sink) {
  const Inversion inversion(model, options, readings.shape.weighting, "inverse");
  if (readings.shape.inputs != 1) failInvalid("inverse needs one column of readings.");
  Rows rows(readings);
  Eigen::MatrixXd values(rows.capacity(), 3);
  std::vector<Crossing> crossings;
  std::vector<Search> searches(rows.capacity());
  rows.forEach([&](const RowBlock& block) {
    std::size_t count = 0;
    for (int row = 0; row < block.count; ++row) {
      Search& search = searches[count] = inversion.start(block.column(0)[row], block.sqrtWeights()[row]);
      inversion.finder().bracketRoots(search.y, crossings);
      if (crossings.size() != 1 || inversion.finder().isFlatAt(search.y)) continue;
      search.crossing = crossings[0];
      search.row = row;
      ++count;
    }
    inversion.complete({searches.data(), count});
    std::fill_n(values.data(), values.size(), notANumber);
    for (const Search& search : std::span(searches.data(), count)) {
      const Root root = inversion.rootOf(search);
      values(search.row, 0) = root.x;
      values(search.row, 1) = root.interval.min;
      values(search.row, 2) = root.interval.max;
    }
    for (int column = 0; column < 3; ++column) writeRows(block, &values(0, column), column, sink);
  });
}

}  // namespace polyreg
