// Compiled for speed.

#include "columns/design.hpp"

#include "basis/term_sets.hpp"

namespace polyreg {
namespace {

template <class Block, class V>
concept EvaluatesIn = requires(const Block& block, const Evaluation<V>& request) { block.evaluate(request); };

[[clang::minsize]] int scratchColumnsOf(const Design& design) {
  int columns = 0;
  forEachBlock(design, [&](const auto& block, int) {
    if constexpr (requires { block.scratchColumns(); }) columns = std::max(columns, block.scratchColumns());
  });
  return columns;
}

// For a block that works in doubles alone, whose values are left in the front half of each column.
template <class V>
void widen(TileView<V> columns, int count, int pairs) {
  for (int j = 0; j < count; ++j) {
    const Pair* narrow = columns.narrowed()[j];
    for (int i = pairs - 1; i >= 0; --i) columns[j][i] = V(Pair(narrow[i]));
  }
}

}  // namespace

bool Design::hasConstant() const { return polyreg::hasConstant(polynomial().terms); }

int Design::size() const {
  int size = 0;
  forEachBlock(*this, [&](const auto& block, int) { size += block.size(); });
  return size;
}

[[clang::minsize]] Design designOf(Basis polynomial, std::span<const ColumnBlock> others, bool polynomialLast) {
  Design design{std::vector<ColumnBlock>(1 + others.size())};
  std::ranges::copy(others, design.blocks.begin() + (polynomialLast ? 0 : 1));
  design.polynomial() = std::move(polynomial);
  return design;
}

template <class V>
[[clang::minsize]] DesignRows<V>::DesignRows(const Design& design, int mostRows)
    : design_(design),
      rows_(std::min(tileRows(design.size() + 1), mostRows + mostRows % 2)),
      tile_(rows_, design.size() + 1),
      scratch_(rows_, scratchColumnsOf(design)) {}

template <class V>
[[gnu::noinline]] void DesignRows<V>::fill(const RowBlock& part, int byInput, bool withSpline) {
  tile_.useRows(part.count);
  forEachBlock(design_, [&]<class Block>(const Block& block, int first) {
    if (std::is_same_v<Block, Spline> && !withSpline) return;
    const TileView<V> out = tile_.view().from(first);
    if constexpr (EvaluatesIn<Block, V>) {
      block.evaluate(Evaluation<V>{part, byInput, out, scratch_.view()});
    } else {
      block.evaluate(Evaluation<Pair>{part, byInput, out.narrowed(), scratch_.view().narrowed()});
      widen(out, block.size(), part.pairs());
    }
  });
}

template <class V>
Tile<V>& DesignRows<V>::evaluate(const RowBlock& part, int byInput) {
  fill(part, byInput, true);
  return tile_;
}

template <class V>
void DesignRows<V>::sum(const RowBlock& part, std::span<const Dd> coefficients, V* out, int byInput) {
  fill(part, byInput, false);
  const Spline* spline = design_.spline();
  if (spline == nullptr) return combine(tile_, coefficients, out);
  std::fill_n(out, part.pairs(), V{});
  const auto add = [&](int j) { addMultiple(out, tile_[j], scalarFor<V>(coefficients[j]), part.pairs()); };
  for (int j = spline->size() + 1; j < std::ssize(coefficients); ++j) add(j);
  spline->addSum(Evaluation<V>{part, byInput, {out, 0}, scratch_.view()}, coefficients.subspan(1), splineMemo_);
  add(0);
}

template <class V>
void combine(const Tile<V>& tile, std::span<const Dd> coefficients, V* out) {
  std::fill_n(out, tile.pairs(), V{});
  for (int j = static_cast<int>(coefficients.size()) - 1; j >= 0; --j) {
    if (coefficients[j].hi != 0) addMultiple(out, tile[j], scalarFor<V>(coefficients[j]), tile.pairs());
  }
}

template class DesignRows<Pair>;
template class DesignRows<WidePair>;
template void combine(const Tile<Pair>&, std::span<const Dd>, Pair*);
template void combine(const Tile<WidePair>&, std::span<const Dd>, WidePair*);

}  // namespace polyreg
