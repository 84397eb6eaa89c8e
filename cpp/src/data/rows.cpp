// Compiled for speed.

#include "data/rows.hpp"

#include <array>

#include "numeric/lanes.hpp"
#include "numeric/random.hpp"
#include "support/fail.hpp"

namespace polyreg {
namespace {

// A sample of this many leaves out under 1% of evenly spread x, which the Chebyshev basis bears.
constexpr int previewRows = 256;
// A block of up to 256 KB stays in the second-level cache. Past 2,048 rows, the cost of asking for it no longer shows.
constexpr int mostBlockCells = 32768;
constexpr int mostBlockRows = 2048;
// Keeps both σ and 1/σ normal numbers, with room for the frame's scaling.
constexpr double largestSigma = 1e300;
constexpr double leastSigma = 1e-300;

int capacityFor(const Shape& shape) {
  const std::size_t most =
      std::clamp(mostBlockCells / (shape.foldColumn() + 1) / mostTileRows * mostTileRows, previewRows, mostBlockRows);
  return static_cast<int>(std::min(most, shape.rows + 2 - shape.rows % 2));
}

// Marks what is out of range as infinite, which is refused by name later. NaN stays missing.
void takeSqrtWeights(double* values, int count, Weighting weighting) {
  values[count - 1 + count % 2] = values[count - 1];
  for (int row = 0; row < count; row += 2) {
    const Pair value = loadPair(values + row);
    if (weighting == Weighting::sigma) {
      storePair(values + row, value < leastSigma || value > largestSigma ? splat(infinity) : 1 / value);
    } else {
      storePair(values + row, value < 0 ? splat(infinity) : Pair{std::sqrt(value[0]), std::sqrt(value[1])});
    }
  }
}

}  // namespace

Rows::Rows(const Table& table)
    : table_(table), capacity_(capacityFor(table.shape)), buffer_(capacity_, table.shape.foldColumn() + 2) {
  block_ = {.data = buffer_.data(),
            .stride = capacity(),
            .inputs = shape().inputs,
            .weighted = shape().weighting != Weighting::none,
            .keepsWeights = shape().weighting == Weighting::weights};
  if (!shape().hasY) std::fill_n(block_.y(), capacity(), 0.0);
  std::fill_n(block_.sqrtWeights(), capacity(), 1.0);
}

// Has `read` fill each column that the table has, and turns weights into their square roots.
void Rows::fill(std::size_t first, int span, FunctionRef<void(int)> read) {
  if (block_.count % 2 != 0) block_.sqrtWeights()[block_.count] = 1;
  block_.first = first;
  block_.count = block_.span = span;
  block_.positions = nullptr;
  for (int column = 0; column < shape().inputs + (shape().hasY ? 1 : 0); ++column) read(column);
  if (shape().hasFolds) read(shape().foldColumn());
  if (block_.weighted) {
    read(shape().weightColumn());
    if (block_.keepsWeights) std::copy_n(block_.sqrtWeights(), span, block_.weights());
    takeSqrtWeights(block_.sqrtWeights(), span, shape().weighting);
  }
  block_.pad();
}

void Rows::load(std::size_t first) {
  const std::size_t span = std::min<std::size_t>(capacity(), shape().rows - first);
  fill(first, static_cast<int>(span), [&](int column) { table_.read(column, first, {block_.column(column), span}); });
  if (!counted_) {
    screen(true);
    // Most tables are one block, whose census needs no copying.
    if (first == 0 && blockCensus_.used > 0) return std::swap(census_, blockCensus_);
    if (first == 0) census_ = {};
    census_.join(blockCensus_);
  } else if (census_.used != static_cast<double>(shape().rows)) {
    dropUnusable(true);
  }
}

// Takes the block's census, which also shows whether any row must go. Unless `strict`, bad values count as missing.
void Rows::screen(bool strict) {
  blockCensus_.skipped = 0;
  if (takeCensus(block_, blockCensus_) && !shape().hasFolds) return;
  dropUnusable(strict);
  takeCensus(block_, blockCensus_);
}

// Moves the complete rows with a weight above 0 to the front, and notes where each came from.
void Rows::dropUnusable(bool strict) {
  const int columns = block_.inputs + (shape().hasFolds ? 3 : block_.weighted ? 2 : 1);
  positions_.resize(capacity());
  int* positions = positions_.data();
  const RowBlock block = block_;
  int kept = 0;
  for (int row = 0; row < block.span; row += 2) {
    // The √weight itself if the row is finite, and otherwise NaN.
    Pair sqrtWeight = loadPair(block.sqrtWeights() + row);
    for (int column = 0; column < columns; ++column) sqrtWeight += 0 * loadPair(block.column(column) + row);
    positions[kept] = row;
    kept += static_cast<int>(sqrtWeight[0] > 0);
    positions[kept] = row + 1;
    kept += static_cast<int>(sqrtWeight[1] > 0);
    if (!std::isnan(total(sqrtWeight))) continue;
    if (std::isnan(sqrtWeight[0])) inspect(row, columns, strict);
    if (std::isnan(sqrtWeight[1]) && row + 1 < block.span) inspect(row + 1, columns, strict);
  }
  if (!shape().hasY && strict && block.weighted) requireReadings();
  if (kept == block_.span) return;
  if (block_.count % 2 != 0) block_.sqrtWeights()[block_.count] = 1;
  for (int column = 0; column < columns + (block.keepsWeights ? 1 : 0); ++column) {
    double* values = column < columns ? block.column(column) : block.weights();
    for (int row = 0; row < kept; ++row) values[row] = values[positions[row]];
  }
  block_.count = kept;
  block_.positions = positions_.data();
  block_.pad();
}

// Counts or refuses a row that is not finite.
[[clang::minsize]] void Rows::inspect(int row, int columns, bool strict) {
  const bool weightless = block_.sqrtWeights()[row] == 0;
  for (int column = 0; strict && column < columns; ++column) {
    const double value = block_.column(column)[row];
    if (std::isinf(value)) reject(column, row, nullptr);
    if (std::isnan(value) && !weightless && !shape().skipMissing) {
      reject(column, row, " is missing. Fill it in, or use missing: 'skip'.");
    }
  }
  if (!weightless) ++blockCensus_.skipped;
}

// Without y, the weights are those of new readings.
[[clang::minsize]] void Rows::requireReadings() const {
  for (int row = 0; row < block_.span; ++row) {
    if (block_.sqrtWeights()[row] == 0)
      reject(shape().weightColumn(), row, " is 0. A new reading needs a weight above 0.");
  }
}

[[clang::minsize]] void Rows::reject(int column, int row, const char* problem) const {
  if (problem == nullptr) {
    problem = column != shape().weightColumn() ? " is infinite. Values must be finite; NaN or null marks a missing one."
              : shape().weighting == Weighting::sigma
                  ? " is out of range. A standard deviation must be positive and finite (1e-300 to 1e300)."
                  : " is negative or infinite. A weight must be finite and at least 0.";
  }
  fail(ErrorCode::invalidArgument, {table_.name(column), " at row ", block_.first + row, problem});
}

void Rows::forEach(FunctionRef<void(const RowBlock&)> visit) {
  const bool resident = counted_ && shape().rows <= static_cast<std::size_t>(capacity());
  if (shape().rows == 0) census_.used = census_.skipped = 0;
  for (std::size_t first = 0; first < shape().rows; first += capacity()) {
    if (!resident) load(first);
    visit(block_);
  }
  counted_ = true;
}

void Rows::forEachPart(int rows, FunctionRef<void(const RowBlock&)> visit) {
  forEach([&](const RowBlock& block) {
    for (int begin = 0; begin < block.count; begin += rows) visit(block.part(begin, rows));
  });
}

const Census& Rows::census() {
  if (!counted_) forEach([](const RowBlock&) {});
  return census_;
}

[[clang::minsize]] const Census& Rows::preview() {
  if (counted_ || shape().rows <= static_cast<std::size_t>(capacity())) return census();
  // Scattered rows, which no period in the data can alias, and both ends, which bound sorted data.
  std::array<std::uint32_t, previewRows> picks{};
  Random random(0);
  for (std::uint32_t& pick : picks) pick = static_cast<std::uint32_t>((random.bits() >> 32) * shape().rows >> 32);
  picks.front() = 0;
  picks.back() = static_cast<std::uint32_t>(shape().rows - 1);
  fill(0, previewRows, [&](int column) { table_.gather(column, picks, block_.column(column)); });
  screen(false);
  // A sample that is mostly missing says too little.
  return blockCensus_.used < previewRows / 2.0 ? census() : blockCensus_;
}

void writeRows(const RowBlock& block, double* values, int column, Sink& sink) {
  if (block.positions != nullptr) {
    int from = block.count - 1;
    for (int to = block.span - 1; to >= 0; --to) {
      values[to] = from >= 0 && block.positions[from] == to ? values[from--] : notANumber;
    }
  }
  sink.write(column, block.first, {values, values + block.span});
}

}  // namespace polyreg
