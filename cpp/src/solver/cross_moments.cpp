// Compiled for speed.

#include "basis/term_sets.hpp"
#include "solver/accumulator.hpp"

// The product of two tensor Chebyshev functions is the mean of the functions with exponents |α ± β|, input by input.
// So of all the pairs with one sum α + β, only the first is summed over the rows: 8,008 of 41,041 at 10 inputs,
// degree 3. The moment of α + β follows from that sum and from lower moments.

namespace polyreg {
namespace {

struct Product {
  int left;
  int right;
};

// sums[j] += left · rights[j], for four columns that share the loads of the first.
[[gnu::noinline]] void addFourDots(const Pair* left, const Pair* const (&rights)[4], int pairs, Dd* sums) {
  Pair partial[4] = {};
  for (int i = 0; i < pairs; ++i) {
    for (int j = 0; j < 4; ++j) partial[j] += left[i] * rights[j][i];
  }
  for (int j = 0; j < 4; ++j) sums[j] += total(partial[j]);
}

// The keys of the functions whose mean is the product of two terms. The first is that of their sum.
[[clang::minsize]] void keysOfProduct(Term a, Term b, std::vector<TermKey>& keys) {
  keys.assign(1, keyOf(a) + keyOf(b));
  for (const Power& first : a) {
    for (const Power& second : b) {
      if (first.input != second.input) continue;
      const TermKey drop = keyOf(Power{first.input, 2 * std::min(first.exponent, second.exponent)});
      for (std::size_t i = 0, count = keys.size(); i < count; ++i) keys.push_back(keys[i] - drop);
    }
  }
}

class CrossMoments : public Accumulator {
 public:
  [[clang::minsize]] CrossMoments(const Frame& frame, int groups, int mostRows, bool precise) : frame_(frame) {
    if (precise) {
      wide_.emplace(frame.design, mostRows);
    } else {
      design_.emplace(frame.design, mostRows);
    }
    const Terms& terms = frame.basis().terms;
    std::vector<TermKey> keys(terms.size());
    for (int a = 0; a < terms.size(); ++a) {
      keys[a] = keyOf(terms[a]);
      for (int b = 0; b <= a; ++b) {
        if (moments_.add(keys[a] + keys[b], static_cast<int>(products_.size()))) products_.push_back({a, b});
      }
    }
    // The other blocks' columns, and y, have no such identity.
    const auto pairWithEarlier = [&](int column, int earlier) {
      for (int b = 0; b < earlier; ++b) products_.push_back({column, b});
      products_.push_back({column, column});
    };
    forEachBlock(frame.design, [&]<class Block>(const Block& block, int first) {
      for (int j = first; first > 0 && j < first + block.size(); ++j)
        pairWithEarlier(j, requires { Block::disjoint; } ? first : j);
    });
    pairWithEarlier(frame.design.size(), frame.design.size());
    sums_.resize(products_.size() * groups);
  }

  // NOLINTBEGIN(bugprone-unchecked-optional-access): the constructor makes one of the two designs.
  void add(int group, const RowBlock& block) override {
    Dd* sums = sums_.data() + products_.size() * group;
    const int rows = wide_ ? wide_->rows() : design_->rows();
    for (int begin = 0; begin < block.count; begin += rows) {
      const RowBlock part = block.part(begin, rows);
      if (wide_) {
        const Tile<WidePair>& tile = weightedRows(frame_, *wide_, part);
        for (Dd* sum = sums; const auto [left, right] : products_) *sum++ += dot(tile[left], tile[right], tile.pairs());
        continue;
      }
      const Tile<Pair>& tile = weightedRows(frame_, *design_, part);
      for (std::size_t i = 0; i < products_.size();) {
        const Product* next = &products_[i];
        if (i + 4 <= products_.size() && next[3].left == next[0].left) {
          addFourDots(tile[next->left],
                      {tile[next[0].right], tile[next[1].right], tile[next[2].right], tile[next[3].right]},
                      tile.pairs(), sums + i);
          i += 4;
        } else {
          sums[i++] += dot(tile[next->left], tile[next->right], tile.pairs());
        }
      }
    }
  }
  // NOLINTEND(bugprone-unchecked-optional-access)

  [[clang::minsize]] std::optional<Factor> finish(int group) override {
    const Terms& terms = frame_.basis().terms;
    const int size = terms.size();
    const Dd* sums = sums_.data() + products_.size() * group;
    std::vector<Dd> moments;
    std::vector<TermKey> keys;
    Factor gram(frame_.design.size(), wide_.has_value());
    for (int a = 0; a < size; ++a) {
      for (int b = 0; b <= a; ++b) {
        keysOfProduct(terms[a], terms[b], keys);
        const auto count = static_cast<double>(keys.size());
        Dd lower;
        for (std::size_t i = 1; i < keys.size(); ++i) lower += moments[moments_.find(keys[i])];
        const std::size_t own = moments_.find(keys[0]);
        if (own == moments.size()) moments.push_back(scaled(sums[own], count) - lower);
        gram.set(b, a, scaled(moments[own] + lower, 1 / count));
      }
    }
    for (std::size_t i = moments.size(); i < products_.size(); ++i)
      gram.set(products_[i].right, products_[i].left, wide_ ? sums[i] : sums[i].hi);
    return cholesky(std::move(gram));
  }

 private:
  const Frame& frame_;
  // One of these two is set.
  std::optional<DesignRows<Pair>> design_;
  std::optional<DesignRows<WidePair>> wide_;
  KeyIndex moments_;
  std::vector<Product> products_;
  std::vector<Dd> sums_;
};

}  // namespace

std::unique_ptr<Accumulator> crossMoments(const Frame& frame, int groups, int mostRows, bool precise) {
  return std::make_unique<CrossMoments>(frame, groups, mostRows, precise);
}

}  // namespace polyreg
