#include "descent/problem.hpp"
#include "descent/shuffle.hpp"

namespace polyreg {
namespace {

constexpr double adamFirstDecay = 0.9;
constexpr double adamSecondDecay = 0.999;
constexpr double adamEpsilon = 1e-8;

// Hands out the visited rows' features and y, in the shuffled order, a tile at a time.
class Feeder {
 public:
  Feeder(const DescentProblem& problem, const Table& table, DescentPosition& position, double wanted)
      : problem_(problem),
        table_(table),
        cursor_(position.cursor),
        epoch_(position.epoch),
        visited_(position.visited),
        wanted_(wanted),
        features_(problem.map, static_cast<int>(std::min(wanted, 256.0))),
        width_((problem.size() + 1) / 2),
        indices_(features_.rows()),
        columns_(Eigen::MatrixXd::Zero(features_.rows(), table.shape.inputs + 2)),
        rows_(Tile<Pair>::zero(2 * width_ * features_.rows(), 1)) {}

  // The rows at hand, after fetching more if there are none.
  int available() {
    if (next_ == count_) fetch();
    return count_ - next_;
  }
  const Pair* features() const { return rows_[0] + std::ptrdiff_t{next_} * width_; }
  const double* y() const { return &columns_(next_, table_.shape.yColumn()); }
  void consume(int rows) { next_ += rows; }

 private:
  void fetch() {
    count_ = static_cast<int>(std::min<double>(features_.rows(), wanted_));
    wanted_ -= count_;
    next_ = 0;
    for (int filled = 0; filled < count_;) {
      const int run = static_cast<int>(std::min<double>(count_ - filled, problem_.rows - visited_));
      cursor_ = Shuffle(problem_.rows, problem_.options.seed, epoch_)
                    .take(static_cast<std::uint32_t>(cursor_), std::span(indices_).subspan(filled, run));
      filled += run;
      visited_ += run;
      if (visited_ < problem_.rows) continue;
      ++epoch_;
      visited_ = cursor_ = 0;
    }
    for (int column = 0; column <= table_.shape.yColumn(); ++column) {
      table_.gather(column, std::span(indices_).first(count_), &columns_(0, column));
    }
    const Block block{
        .data = columns_.data(), .stride = features_.rows(), .inputs = table_.shape.inputs, .count = count_};
    copyRows(features_.evaluate(block), 0, reinterpret_cast<double*>(rows_[0]), 2 * width_);
  }

  const DescentProblem& problem_;
  const Table& table_;
  double& cursor_;
  double epoch_;
  double visited_;
  double wanted_;
  FeatureRows features_;
  int width_;
  std::vector<std::uint32_t> indices_;
  Eigen::MatrixXd columns_;
  Tile<Pair> rows_;
  int next_ = 0;
  int count_ = 0;
};

// Vectors of parameters, padded with 0 to whole pairs.
class Stepper {
 public:
  Stepper(const DescentProblem& problem, DescentPosition& position)
      : problem_(problem), position_(position), vectors_(Tile<Pair>::zero(problem.size(), columnCount)) {
    std::ranges::copy(position.parameters, values(theta));
    std::ranges::copy(position.velocity, values(velocity));
    std::ranges::copy(position.squares, values(squares));
  }

  void store() {
    std::copy_n(values(theta), problem_.size(), position_.parameters.data());
    std::copy_n(values(velocity), problem_.size(), position_.velocity.data());
    std::copy_n(values(squares), problem_.size(), position_.squares.data());
  }

  // Each returns false, leaving the parameters as they were, if the step diverges.
  bool fullStep(double rate) {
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
      const int run = std::min(left, feeder.available());
      const Pair* q = feeder.features();
      const double* y = feeder.y();
      for (int row = 0; row < run; ++row, q += width) {
        Pair prediction = q[0] * parameters[0];
        for (int j = 1; j < width; ++j) prediction += q[j] * parameters[j];
        const double residual = (total(prediction) - y[row]) * perRow;
        for (int j = 0; j < width; ++j) sum[j] += residual * q[j];
      }
      feeder.consume(run);
      left -= run;
    }
    // Each row carries an equal part of the penalty, so a short batch does not tilt the optimum.
    const int size = problem_.size();
    for (int j = 0; j < size && !problem_.penalty.empty(); ++j) {
      const double share = values(theta)[j] * (rows * perRow);
      for (int i = 0; i < size; ++i) values(gradient)[i] += problem_.penalty[j * size + i] * share;
    }
    return update(rate);
  }

 private:
  enum Column : std::uint8_t { theta, velocity, squares, gradient, columnCount };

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
  for (; count > 0; --count) {
    const double rows = std::min(batch, problem.rows - position.visited);
    position.diverged = !(feeder ? stepper.batchStep(*feeder, static_cast<int>(rows), rate) : stepper.fullStep(rate));
    if (position.diverged) {
      position.visited = position.cursor = position.batchRows = 0;
      break;
    }
    ++position.step;
    position.batchRows = rows;
    position.visited += rows;
    if (position.visited < problem.rows) continue;
    ++position.epoch;
    position.visited = 0;
    rate = rateAt(problem, position);
  }
  stepper.store();
}

}  // namespace polyreg
