#include "basis/design.hpp"

namespace polyreg {
namespace {

std::vector<int> familyStarts(const Basis& basis) {
  std::vector<int> starts{0};
  for (const Axis& axis : basis.axes) starts.push_back(starts.back() + axis.degree() + 1);
  return starts;
}

int highestDegree(const Basis& basis) {
  int degree = 0;
  for (const Axis& axis : basis.axes) degree = std::max(degree, axis.degree());
  return degree;
}

template <class V>
V fromNode(const V& t, const Step& step) {
  return t - V(splat(step.node));
}

// next = gain · (t − node) · current − damping · previous.
template <class V>
[[gnu::noinline]] void advance(const Step step, const V* t, const V* previous, const V* current, V* next, int pairs) {
  for (int i = 0; i < pairs; ++i) {
    const V factor = isWide<V> && step.node == 0 ? t[i] : fromNode(t[i], step);
    const V product = scaled(factor * current[i], step.gain);
    next[i] = step.damping == 0 ? product : product - scaled(previous[i], step.damping);
  }
}

template <class V, int Chains>
void sumSeriesAt(const Axis& axis, std::span<const Dd> coefficients, const double* x, V* out) {
  V t[Chains];
  V sum[Chains];
  V carried[Chains] = {};
  for (int i = 0; i < Chains; ++i) {
    t[i] = axis.map<V>(loadPair(x + 2 * i));
    sum[i] = splat(scalarFor<V>(coefficients.back()));
  }
  for (int k = static_cast<int>(coefficients.size()) - 2; k >= 0; --k) {
    const Step step = axis.steps[k];
    const V coefficient = splat(scalarFor<V>(coefficients[k]));
    for (int i = 0; i < Chains; ++i) {
      const V next = scaled(isWide<V> && step.node == 0 ? t[i] : fromNode(t[i], step), step.gain) * sum[i] +
                     (coefficient - carried[i]);
      carried[i] = scaled(sum[i], step.damping);
      sum[i] = next;
    }
  }
  for (int i = 0; i < Chains; ++i) out[i] = sum[i];
}

}  // namespace

template <class V>
[[gnu::cold]] Design<V>::Design(const Basis& basis, int mostRows)
    : basis_(basis),
      series_(basis.isSeries() && basis.axes[0].degree() + 1 == basis.size()),
      rows_(std::min(tileRows((basis.parent ? *basis.parent : basis).size() + 1), mostRows + mostRows % 2)),
      starts_(familyStarts(basis)),
      tile_(rows_, basis.size() + 1),
      families_(rows_, starts_.back() + highestDegree(basis) + 3),
      parent_(basis.parent ? std::make_unique<Design>(*basis.parent, mostRows) : nullptr) {}

template <class V>
void Design<V>::evaluateAxis(const Block& part, int input) {
  const Axis& axis = basis_.axes[input];
  V* t = families_[families_.columns() - 1];
  V* constant = family(input, 0);
  const double* x = part.column(input);
  for (int i = 0, pairs = part.pairs(); i < pairs; ++i) {
    t[i] = axis.map<V>(loadPair(x + 2 * i));
    constant[i] = V(splat(1.0));
  }
  for (int k = 0; k < axis.degree(); ++k) {
    advance(axis.steps[k], t, family(input, std::max(k - 1, 0)), family(input, k), family(input, k + 1), part.pairs());
  }
}

// P′ₖ₊₁ follows the same recurrence, plus gain · scale · Pₖ. It runs just after `evaluateAxis`, which left t.
template <class V>
[[gnu::cold]] void Design<V>::differentiateAxis(const Block& part, int input) {
  const Axis& axis = basis_.axes[input];
  const int start = starts_.back();
  std::fill_n(families_[start], part.pairs(), V{});
  for (int k = 0; k < axis.degree(); ++k) {
    V* next = families_[start + k + 1];
    advance(axis.steps[k], families_[families_.columns() - 1], families_[start + std::max(k - 1, 0)],
            families_[start + k], next, part.pairs());
    addMultiple(next, family(input, k), axis.steps[k].gain * axis.scale, part.pairs());
  }
}

template <class V>
[[gnu::cold]] void Design<V>::evaluateTerm(const Block& part, int term, int differentiate) {
  const int pairs = part.pairs();
  const Term powers = basis_.terms[term];
  V* out = tile_[term];
  const V* product = nullptr;
  bool vanishes = differentiate >= 0;
  for (int position = 0; position < std::ssize(powers); ++position) {
    const auto [input, exponent] = powers[position];
    const int plain = basis_.plainPower(term, position);
    const V* factor = family(input, exponent - plain);
    V* scratch = families_[families_.columns() - 1];
    V* unitX = families_[families_.columns() - 2];
    const double unit = basis_.axes[input].unit;
    for (int i = 0; plain > 0 && i < pairs; ++i) unitX[i] = V(loadPair(part.column(input) + 2 * i) * unit);
    int pending = plain;
    if (input == differentiate) {
      vanishes = false;
      const V* derivative = families_[starts_.back() + exponent - plain];
      if (plain > 0) {  // (uᵖP)′ = uᵖ⁻¹ (u P′ + p · unit · P)
        multiply(scratch, unitX, derivative, pairs);
        addMultiple(scratch, factor, plain * unit, pairs);
        --pending;
      }
      factor = plain > 0 ? scratch : derivative;
    }
    for (; pending > 0; --pending, factor = scratch) multiply(scratch, factor, unitX, pairs);
    if (product != nullptr) {
      multiply(out, product, factor, pairs);
    } else if (factor == scratch || powers.size() == 1) {
      std::copy_n(factor, pairs, out);
    } else {
      product = factor;
      continue;
    }
    product = out;
  }
  if (vanishes || powers.empty()) std::fill_n(out, pairs, V(splat(vanishes ? 0.0 : 1.0)));
}

template <class V>
Tile<V>& Design<V>::evaluate(const Block& part, int differentiate) {
  tile_.useRows(part.count);
  if (parent_) {
    const Tile<V>& parts = parent_->evaluate(part, differentiate);
    for (int term = 0; term < basis_.size(); ++term) std::fill_n(tile_[term], part.pairs(), V{});
    for (const Share& share : basis_.mix)
      addMultiple(tile_[share.from], parts[share.to], scalarFor<V>(share.value), part.pairs());
    return tile_;
  }
  for (int input = 0; input < basis_.terms.inputs(); ++input) {
    evaluateAxis(part, input);
    if (input == differentiate) differentiateAxis(part, input);
  }
  if (series_ && differentiate < 0) return tile_;
  for (int term = 0; term < basis_.size(); ++term) evaluateTerm(part, term, differentiate);
  return tile_;
}

template <class V>
void combine(const Tile<V>& tile, std::span<const Dd> coefficients, V* out) {
  std::fill_n(out, tile.pairs(), V{});
  for (int j = static_cast<int>(coefficients.size()) - 1; j >= 0; --j) {
    if (coefficients[j].hi != 0) addMultiple(out, tile[j], scalarFor<V>(coefficients[j]), tile.pairs());
  }
}

template <class V>
void sumSeries(const Axis& axis, std::span<const Dd> coefficients, const double* x, int pairs, V* out) {
  constexpr int chains = isWide<V> ? 2 : 3;
  int i = 0;
  for (; i + chains <= pairs; i += chains) sumSeriesAt<V, chains>(axis, coefficients, x + 2 * i, out + i);
  for (; chains > 1 && i < pairs; ++i) sumSeriesAt<V, 1>(axis, coefficients, x + 2 * i, out + i);
}

template class Design<Pair>;
template class Design<WidePair>;
template void combine(const Tile<Pair>&, std::span<const Dd>, Pair*);
template void combine(const Tile<WidePair>&, std::span<const Dd>, WidePair*);
template void sumSeries(const Axis&, std::span<const Dd>, const double*, int, Pair*);
template void sumSeries(const Axis&, std::span<const Dd>, const double*, int, WidePair*);

}  // namespace polyreg
