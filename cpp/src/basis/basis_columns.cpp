// Compiled for speed.

#include "basis/basis.hpp"

// The values and derivatives of a basis at rows.

namespace polyreg {
namespace {

// Of the scratch columns: t, unit · x, and a product in the making. Each input's P₀, P₁, … follow, and then the
// derivatives of one input's.
constexpr int workColumns = 3;

// next = gain · (t − node) · current − damping · previous.
template <class V>
[[gnu::noinline]] void advance(const Step step, const V* t, const V* previous, const V* current, V* next, int pairs) {
  for (int i = 0; i < pairs; ++i) {
    const V product = scaled(step.fromNode(t[i]) * current[i], step.gain);
    next[i] = step.damping == 0 ? product : product - scaled(previous[i], step.damping);
  }
}

template <class V>
void evaluateAxis(const Axis& axis, const double* x, int pairs, V* t, TileView<V> family) {
  V* constant = family[0];
  for (int i = 0; i < pairs; ++i) {
    t[i] = axis.map<V>(loadPair(x + 2 * i));
    constant[i] = V(splat(1.0));
  }
  for (int k = 0; k < axis.degree(); ++k) {
    advance(axis.steps[k], t, family[std::max(k - 1, 0)], family[k], family[k + 1], pairs);
  }
}

// P′ₖ₊₁ follows the same recurrence, plus gain · scale · Pₖ.
template <class V>
[[clang::minsize]] void differentiateAxis(const Axis& axis, int pairs, const V* t, TileView<V> family,
                                          TileView<V> slopes) {
  std::fill_n(slopes[0], pairs, V{});
  for (int k = 0; k < axis.degree(); ++k) {
    advance(axis.steps[k], t, slopes[std::max(k - 1, 0)], slopes[k], slopes[k + 1], pairs);
    addMultiple(slopes[k + 1], family[k], axis.steps[k].gain * axis.scale, pairs);
  }
}

// `starts` locates each input's family among the scratch columns, and then the derivatives.
template <class V>
[[gnu::noinline]] void evaluateTerm(const Basis& basis, int term, const Evaluation<V>& request, const int* starts) {
  const int pairs = request.rows.pairs();
  const Term powers = basis.terms[term];
  V* out = request.out[term];
  V* unitX = request.scratch[1];
  V* scratch = request.scratch[2];
  const V* product = nullptr;
  bool vanishes = request.byInput >= 0;
  for (int position = 0; position < std::ssize(powers); ++position) {
    const auto [input, exponent] = powers[position];
    const int plain = basis.plainPower(term, position);
    const V* factor = request.scratch[starts[input] + exponent - plain];
    const double unit = basis.axes[input].unit;
    for (int i = 0; plain > 0 && i < pairs; ++i) unitX[i] = V(loadPair(request.rows.column(input) + 2 * i) * unit);
    int pending = plain;
    if (input == request.byInput) {
      vanishes = false;
      const V* derivative = request.scratch[starts[basis.axes.size()] + exponent - plain];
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
[[clang::minsize]] void evaluateProducts(const Basis& basis, const Evaluation<V>& request) {
  std::vector<int> starts{workColumns};
  for (const Axis& axis : basis.axes) starts.push_back(starts.back() + axis.degree() + 1);
  const int pairs = request.rows.pairs();
  V* t = request.scratch[0];
  for (int input = 0; input < basis.terms.inputs(); ++input) {
    const TileView<V> family = request.scratch.from(starts[input]);
    evaluateAxis(basis.axes[input], request.rows.column(input), pairs, t, family);
    if (input == request.byInput) {
      differentiateAxis(basis.axes[input], pairs, t, family, request.scratch.from(starts.back()));
    }
  }
  for (int term = 0; term < basis.size(); ++term) evaluateTerm(basis, term, request, starts.data());
}

template <class V>
[[clang::minsize]] void evaluateMixtures(const Basis& basis, const Evaluation<V>& request) {
  const int pairs = request.rows.pairs();
  const TileView<V> parts = request.scratch;
  evaluateProducts<V>(*basis.parent, {request.rows, request.byInput, parts, parts.from(basis.parent->size())});
  for (int term = 0; term < basis.size(); ++term) std::fill_n(request.out[term], pairs, V{});
  for (const ConversionEntry& entry : basis.mix) {
    addMultiple(request.out[entry.from], parts[entry.to], scalarFor<V>(entry.value), pairs);
  }
}

template <class V>
void evaluateBasis(const Basis& basis, const Evaluation<V>& request) {
  if (request.byInput < 0 && basis.isSeries() && basis.axes[0].degree() + 1 == basis.size()) {
    evaluateAxis(basis.axes[0], request.rows.column(0), request.rows.pairs(), request.scratch[0], request.out);
  } else {
    (basis.parent ? evaluateMixtures<V> : evaluateProducts<V>)(basis, request);
  }
}

}  // namespace

[[clang::minsize]] int Basis::scratchColumns() const {
  int columns = workColumns + (parent ? parent->size() : 0);
  int highest = 0;
  for (const Axis& axis : axes) {
    columns += axis.degree() + 1;
    highest = std::max(highest, axis.degree());
  }
  return columns + highest + 1;
}

void Basis::evaluate(const Evaluation<Pair>& request) const { evaluateBasis(*this, request); }
void Basis::evaluate(const Evaluation<WidePair>& request) const { evaluateBasis(*this, request); }

}  // namespace polyreg
