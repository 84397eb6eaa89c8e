// Compiled for speed.

#include "polyreg/smooth.hpp"
#include "smooth/local_fit.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

using namespace smooth;

// Results per block: with its values, it stays in the first-level cache.
constexpr int blockRows = 2048;
// Pairs of results that are summed at once, in registers.
constexpr int chains = 6;

[[clang::minsize]] void check(const Shape& shape, const SavitzkyGolayOptions& options) {
  const auto& [window, degree, derivative, spacing] = options;
  if (shape.inputs != 1 || (shape.hasY && shape.rows > 0)) failInvalid("savitzkyGolay takes one column of values.");
  if (degree < 0 || derivative < 0) failInvalid("degree and derivative must be at least 0.");
  if (!std::isfinite(spacing) || spacing == 0) failInvalid("spacing must be a finite number other than 0.");
  if (window > filterWindowLimit || degree > filterDegreeLimit) {
    fail(ErrorCode::limitExceeded, {"savitzkyGolay takes a window of at most ", filterWindowLimit,
                                    " and a degree of at most ", filterDegreeLimit, "."});
  }
  if (window <= degree) {
    fail(ErrorCode::invalidArgument,
         {"A window of ", window, " is too small for degree ", degree, ". Make the window larger than the degree."});
  }
  if (window % 2 == 0) {
    fail(ErrorCode::invalidArgument,
         {"window must be odd, so that it has a centre; got ", window, ". Try ", window + 1, "."});
  }
  if (derivative > degree) {
    fail(ErrorCode::invalidArgument, {"Derivative ", derivative, " of a polynomial of degree ", degree,
                                      " is always 0. Raise the degree to at least ", derivative, "."});
  }
  if (shape.rows < static_cast<std::size_t>(window)) {
    fail(ErrorCode::notEnoughData,
         {"The window of ", window, " is longer than the ", shape.rows, " values. Use a smaller window."});
  }
}

// out[i] = taps[0] · y[i] + Σ taps[j] · (y[i + j] ± y[i − j]), with the minus for an odd derivative. It reads and
// writes up to 2 · chains past `count`. Returns whether every result is finite.
template <bool Odd>
bool convolve(std::span<const double> taps, const double* y, int count, double* out) {
  Pair zeroIfFinite{};
  for (int i = 0; i < count; i += 2 * chains) {
    Pair sums[chains];
    for (int chain = 0; chain < chains; ++chain) sums[chain] = taps[0] * loadPair(y + i + 2 * chain);
    const double* before = y + i;
    const double* after = y + i;
    for (const double tap : taps.subspan(1)) {
      --before;
      ++after;
      for (int chain = 0; chain < chains; ++chain) {
        const Pair a = loadPair(after + 2 * chain);
        const Pair b = loadPair(before + 2 * chain);
        sums[chain] += tap * (Odd ? a - b : a + b);
      }
    }
    for (int chain = 0; chain < chains; ++chain) {
      storePair(out + i + 2 * chain, sums[chain]);
      zeroIfFinite += 0.0 * sums[chain];
    }
  }
  return total(zeroIfFinite) == 0;
}

// A whole window, away from the ends, is a fixed weighted sum. Any other gets a fit of its own.
class Filter {
 public:
  [[clang::minsize]] Filter(const Table& table, const SavitzkyGolayOptions& options)
      : table_(table), options_(options), half_(options.window / 2), taps_(half_ + 1) {
    for (int offset = -half_; offset <= half_; ++offset) rows_.add(offset, 0);
    const LocalPolynomial kernel = equivalentKernel(rows_, options.degree, options.derivative);
    for (int offset = 0; offset <= half_; ++offset) taps_[offset] = perSpacing(kernel.at(offset));
    if (odd()) taps_[0] = 0;
  }

  void run(Sink& sink) {
    const std::size_t rows = table_.shape.rows;
    const std::size_t capacity = std::min<std::size_t>(rows, std::max(blockRows, options_.window));
    values_.resize(capacity + options_.window + 2 * chains);
    std::vector<double> results(capacity + 2 * chains);
    for (std::size_t first = 0; first < rows; first += capacity) {
      const int count = static_cast<int>(std::min(capacity, rows - first));
      filterBlock(first, count, results.data());
      sink.write(0, first, std::span(results).first(count));
    }
  }

 private:
  bool odd() const { return options_.derivative % 2 != 0; }

  double perSpacing(double value) const {
    for (int k = 0; k < options_.derivative; ++k) value /= options_.spacing;
    return value;
  }

  std::size_t windowStart(std::size_t row) const {
    return std::min(row - std::min<std::size_t>(row, half_), table_.shape.rows - options_.window);
  }

  void filterBlock(std::size_t first, int count, double* results) {
    const std::size_t start = windowStart(first);
    const int length = static_cast<int>(windowStart(first + count - 1) - start) + options_.window;
    table_.read(0, start, std::span(values_).first(length));

    // Result i is of values_[lead + i]. Those in [from, to) have their windows centred on them.
    const int lead = static_cast<int>(first - start);
    const int from = std::clamp(half_ - lead, 0, count);
    const int to = std::clamp(length - half_ - lead, from, count);
    const bool finite =
        (odd() ? convolve<true> : convolve<false>)(taps_, &values_[lead + from], to - from, results + from);
    if (finite && to - from == count) return;

    int fitted = -1;
    for (int i = 0; i < count; ++i) {
      if (i >= from && i < to && std::isfinite(results[i])) continue;
      const int window = static_cast<int>(windowStart(first + i) - start);
      results[i] = notANumber;
      if (!isPresent(values_[lead + i])) continue;
      if (window != fitted) fitWindow(fitted = window);
      if (rows_.size() > options_.derivative) results[i] = perSpacing(fit_.at(lead + i, options_.derivative));
    }
  }

  // The first value that is not finite has the whole table checked, which refuses by name what it should.
  bool isPresent(double value) {
    if (std::isfinite(value)) return true;
    if (!checked_) countRows(table_);
    checked_ = true;
    return false;
  }

  void fitWindow(int start) {
    rows_.clear();
    for (int i = start; i < start + options_.window; ++i) {
      if (isPresent(values_[i])) rows_.add(i, values_[i]);
    }
    fit_ = fitLocally(rows_, options_.degree, (rows_.x.front() + rows_.x.back()) / 2);
  }

  const Table& table_;
  SavitzkyGolayOptions options_;
  int half_;
  std::vector<double> taps_;
  std::vector<double> values_;
  LocalRows rows_;
  LocalPolynomial fit_;
  bool checked_ = false;
};

}  // namespace

void savitzkyGolay(const Table& table, const SavitzkyGolayOptions& options, Sink& sink) {
  check(table.shape, options);
  Filter(table, options).run(sink);
}

std::vector<double> savitzkyGolay(std::span<const double> y, const SavitzkyGolayOptions& options) {
  Collector collector;
  savitzkyGolay(Columns(y), options, collector);
  return std::move(collector.columns[0]);
}

}  // namespace polyreg
