// Compiled for speed.
#include "solver/piecewise.hpp"

namespace polyreg {
namespace {

// A little over a block, so that the pieces' columns do not share cache sets.
constexpr int stride = mostTileRows + 8;

// Copies rows from `row` to their pieces' blocks, until one is full. Returns the next row.
[[gnu::noinline]] int scatter(const RowBlock& block, int row, const int* places, RowBlock* waiting) {
  const RowBlock from = block;
  const int columns = from.inputs + (from.weighted ? 2 : 1);
  while (row < from.count) {
    RowBlock& to = waiting[places[row]];
    const int count = to.count++;
    double* out = to.data + count;
    out[0] = from.column(0)[row];
    out[stride] = from.column(1)[row];
    if (columns > 2) {
      for (int column = 2; column < columns; ++column) out[column * stride] = from.column(column)[row];
      if (from.keepsWeights) to.weights()[count] = from.weights()[row];
    }
    ++row;
    if (count + 1 == mostTileRows) break;
  }
  return row;
}

// Sorted rows mostly come in blocks of one piece, which need no copying.
bool isOnePiece(const Locator& locator, const double* x, int pairs) {
  if (locator.locate(x[0]) != locator.locate(x[2 * pairs - 1])) return false;
  Pair least = loadPair(x);
  Pair most = least;
  for (int i = 1; i < pairs; ++i) {
    least = lesser(least, loadPair(x + 2 * i));
    most = greater(most, loadPair(x + 2 * i));
  }
  return locator.locate(std::min(least[0], least[1])) == locator.locate(std::max(most[0], most[1]));
}

}  // namespace

[[clang::minsize]] void Piecewise::deal(Rows& rows, FunctionRef<void(int, const RowBlock&)> visit) const {
  const Shape& shape = rows.shape();
  const std::size_t each = static_cast<std::size_t>(shape.foldColumn() + 2) * stride;
  const Buffer storage(each, count(), true);
  std::vector<RowBlock> waiting(count());
  for (int piece = 0; piece < count(); ++piece) {
    waiting[piece] = {.data = storage.data() + piece * each,
                      .stride = stride,
                      .inputs = shape.inputs,
                      .weighted = shape.weighting != Weighting::none,
                      .keepsWeights = shape.weighting == Weighting::weights};
    std::fill_n(waiting[piece].sqrtWeights(), stride, 1.0);
  }
  rows.forEachPart(mostTileRows, [&](const RowBlock& part) {
    const double* x = part.column(input_);
    if (isOnePiece(locator_, x, part.pairs())) return visit(locator_.locate(x[0]), part);
    int places[mostTileRows];
    locator_.locate(x, part.count, places);
    for (int row = 0; row < part.count;) {
      row = scatter(part, row, places, waiting.data());
      RowBlock& last = waiting[places[row - 1]];
      if (last.count < mostTileRows) continue;
      visit(places[row - 1], last);
      last.count = 0;
    }
  });
  for (int piece = 0; piece < count(); ++piece) {
    waiting[piece].pad();
    if (waiting[piece].count > 0) visit(piece, waiting[piece]);
  }
}

}  // namespace polyreg
