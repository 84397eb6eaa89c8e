// Compiled for speed.

#include <array>

#include "descent/feeder.hpp"

namespace polyreg {
namespace {

constexpr double adamFirstDecay = 0.9;
constexpr double adamSecondDecay = 0.999;
constexpr double adamEpsilon = 1e-8;

// Plain SGD one row at a time is a single chain of dependent operations, so the parameters stay in registers and
// all that does not depend on them runs alongside. Returns the steps taken before any that diverges.
template <int Width>
[[gnu::noinline]] int singleRowSteps(const Visits& visits, Pair* parameters, double rate, double residualLimit) {
  Pair theta[Width];
  for (int j = 0; j < Width; ++j) theta[j] = parameters[j];
  int row = 0;
  for (; row < visits.count; ++row) {
    const Pair* q = visits.features + std::size_t{visits.order[row]} * Width;
    Pair parts[Width + 1];
    for (int j = 0; j < Width; ++j) parts[j] = q[j] * theta[j];
    parts[Width] = Pair{-visits.y[visits.order[row]], 0};
    for (int stride = 1; stride <= Width; stride *= 2) {
      for (int j = 0; j + stride <= Width; j += 2 * stride) parts[j] += parts[j + stride];
    }
    const Pair residual = parts[0] + Pair{parts[0][1], parts[0][0]};
    if (!(std::abs(residual[0]) <= residualLimit)) break;
    for (int j = 0; j < Width; ++j) theta[j] -= residual * (rate * q[j]);
  }
  for (int j = 0; j < Width; ++j) parameters[j] = theta[j];
  return row;
}

constexpr std::array singleRowKernels{singleRowSteps<1>, singleRowSteps<2>, singleRowSteps<3>, singleRowSteps<4>};

// Vectors of parameters, padded with 0 to whole pairs.
class Stepper {
 public:
  [[clang::minsize]] Stepper(const DescentProblem& problem, DescentPosition& position)
      : problem_(problem), position_(position), vectors_(Tile<Pair>::zero(problem.size(), columnCount)) {
    std::ranges::copy(position.parameters, values(theta));
    std::ranges::copy(position.velocity, values(velocity));
    std::ranges::copy(position.squares, values(squares));
  }

  [[clang::minsize]] void store() {
    std::copy_n(values(theta), problem_.size(), position_.parameters.data());
    std::copy_n(values(velocity), problem_.size(), position_.velocity.data());
    std::copy_n(values(squares), problem_.size(), position_.squares.data());
  }

  // Takes some of the next `most` steps, all within one epoch, and returns how many. It stops at a step that
  // diverges, with the parameters as they were.
  int advance(Feeder* feeder, int most, double rate) {
    const DescentOptions& options = problem_.options;
    const bool plain = options.optimizer == Optimizer::sgd && options.batchSize == 1 && problem_.penalty.empty();
    if (feeder != nullptr && plain && vectors_.pairs() <= std::ssize(singleRowKernels)) {
      const Visits visits = feeder->next(most);
      const double residualLimit = position_.limit / rate / problem_.largestRow;
      const int taken = singleRowKernels[vectors_.pairs() - 1](visits, vectors_[theta], rate, residualLimit);
      position_.diverged = taken < visits.count;
      return taken;
    }
    const int rows = static_cast<int>(std::min(options.batchSize, problem_.rows - position_.visited));
    position_.diverged = !(feeder != nullptr ? batchStep(*feeder, rows, rate) : fullStep(rate));
    return position_.diverged ? 0 : 1;
  }

 private:
  enum Column : std::uint8_t { theta, velocity, squares, gradient, columnCount };

  [[clang::minsize]] bool fullStep(double rate) {
    std::ranges::copy(gradientOf(problem_, {values(theta), position_.parameters.size()}), values(gradient));
    return update(rate);
  }

  bool batchStep(Feeder& feeder, int rows, double rate) {
    const int width = vectors_.pairs();
    const Pair* parameters = vectors_[theta];
    Pair* sum = vectors_[gradient];
    const double perRow = 1 / problem_.options.batchSize;
    for (int j = 0; j < width; ++j) sum[j] = Pair{};
    for (int left = rows; left > 0;) {
      const Visits visits = feeder.next(left);
      for (int row = 0; row < visits.count; ++row) {
        const Pair* q = visits.features + std::size_t{visits.order[row]} * width;
        Pair prediction = q[0] * parameters[0];
        for (int j = 1; j < width; ++j) prediction += q[j] * parameters[j];
        const double residual = (total(prediction) - visits.y[visits.order[row]]) * perRow;
        for (int j = 0; j < width; ++j) sum[j] += residual * q[j];
      }
      left -= visits.count;
    }
    // Each row carries an equal part of the penalty, so a short batch does not tilt the optimum.
    const int size = problem_.size();
    for (int j = 0; j < size && !problem_.penalty.empty(); ++j) {
      const double share = values(theta)[j] * (rows * perRow);
      for (int i = 0; i < size; ++i) values(gradient)[i] += problem_.penalty[j * size + i] * share;
    }
    return update(rate);
  }

  double* values(Column column) { return reinterpret_cast<double*>(vectors_[column]); }

  // Turns the gradient into the optimiser's direction, in place.
  void steer() {
    Pair* g = vectors_[gradient];
    Pair* v = vectors_[velocity];
    Pair* s = vectors_[squares];
    if (problem_.options.optimizer == Optimizer::momentum) {
      for (int j = 0; j < vectors_.pairs(); ++j) g[j] = v[j] = momentumDecay * v[j] + g[j];
      return;
    }
    // Flushed to 0 before they turn subnormal and slow.
    position_.firstDecay = position_.firstDecay > 1e-30 ? position_.firstDecay * adamFirstDecay : 0;
    position_.secondDecay = position_.secondDecay > 1e-30 ? position_.secondDecay * adamSecondDecay : 0;
    // The moments are kept in units of y, so their squares stay in range. So is ε, when the rate is ours to choose.
    const double epsilon = adamEpsilon * (problem_.options.learningRate > 0 ? problem_.yScale : 1);
    for (int j = 0; j < vectors_.pairs(); ++j) {
      const Pair unit = g[j] * problem_.yScale;
      v[j] = adamFirstDecay * v[j] + (1 - adamFirstDecay) * unit;
      s[j] = adamSecondDecay * s[j] + (1 - adamSecondDecay) * unit * unit;
      const Pair second = s[j] / (1 - position_.secondDecay);
      g[j] = v[j] / (1 - position_.firstDecay) / (Pair{std::sqrt(second[0]), std::sqrt(second[1])} + epsilon);
    }
  }

  bool update(double rate) {
    if (problem_.options.optimizer != Optimizer::sgd) steer();
    const int width = vectors_.pairs();
    const Pair* direction = vectors_[gradient];
    Pair* parameters = vectors_[theta];
    Pair length{};
    for (int j = 0; j < width; ++j) length += magnitude(direction[j]);
    if (!(total(length) * rate <= position_.limit)) return false;
    for (int j = 0; j < width; ++j) parameters[j] -= rate * direction[j];
    return true;
  }

  const DescentProblem& problem_;
  DescentPosition& position_;
  Tile<Pair> vectors_;
};

}  // namespace

void takeSteps(const DescentProblem& problem, const Table& table, DescentPosition& position, double count) {
  const double batch = problem.options.batchSize;
  const double perEpoch = std::ceil(problem.rows / batch);
  const double lastStep = position.visited / batch + count;
  const double epochs = std::floor(lastStep / perEpoch);
  std::optional<Feeder> feeder;
  if (!problem.fullBatch()) {
    feeder.emplace(problem, table, position,
                   epochs * problem.rows + (lastStep - epochs * perEpoch) * batch - position.visited);
  }
  Stepper stepper(problem, position);
  double rate = rateAt(problem, position);
  while (count > 0) {
    const double left = problem.rows - position.visited;
    const int taken = stepper.advance(feeder ? &*feeder : nullptr, static_cast<int>(std::min(count, left)), rate);
    position.step += taken;
    if (position.diverged) {
      position.visited = position.cursor = position.batchRows = 0;
      break;
    }
    count -= taken;
    position.batchRows = std::min(batch, left);
    position.visited += taken * position.batchRows;
    if (position.visited < problem.rows) continue;
    ++position.epoch;
    position.visited = 0;
    rate = rateAt(problem, position);
  }
  stepper.store();
}

}  // namespace polyreg
