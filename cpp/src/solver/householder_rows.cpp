#include "solver/accumulator.hpp"
#include "solver/householder.hpp"

namespace polyreg {
namespace {

template <class V>
class HouseholderRows : public Accumulator {
 public:
  HouseholderRows(const Frame& frame, int groups, int mostRows)
      : frame_(frame), design_(frame.design, mostRows), factors_(groups, Factor(frame.design.size(), isWide<V>)) {}

  void add(int group, const RowBlock& block) override {
    for (int begin = 0; begin < block.count; begin += design_.rows()) {
      const RowBlock part = block.part(begin, design_.rows());
      Tile<V>& tile = augmentedRows(frame_, design_, part);
      // A basis scaled for the heavy rows can be large at the light ones.
      for (int j = 0; part.weighted && j + 1 < tile.columns(); ++j) {
        for (int i = 0; i < tile.pairs(); ++i) growth_ = greater(growth_, magnitude(high(tile[j][i])));
      }
      for (int j = 0; j < tile.columns(); ++j) weigh(frame_.sqrtWeightScale, part, tile[j]);
      absorb(factors_[group], tile);
    }
  }

  std::optional<Factor> finish(int group) override { return std::move(factors_[group]); }
  double growth() const override { return std::max(growth_[0], growth_[1]); }

 private:
  const Frame& frame_;
  DesignRows<V> design_;
  std::vector<Factor> factors_;
  Pair growth_ = splat(1.0);
};

}  // namespace

std::unique_ptr<Accumulator> householderRows(const Frame& frame, int groups, int mostRows, bool precise) {
  if (precise) return std::make_unique<HouseholderRows<WidePair>>(frame, groups, mostRows);
  return std::make_unique<HouseholderRows<Pair>>(frame, groups, mostRows);
}

}  // namespace polyreg
