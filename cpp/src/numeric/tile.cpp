#include "numeric/tile.hpp"

namespace polyreg {
namespace {

// Independent chains hide the latency of an addition.
template <class V, int Chains>
ScalarOf<V> dotOf(const V* a, const V* b, int pairs) {
  V sums[Chains] = {};
  int i = 0;
  for (; i + Chains <= pairs; i += Chains) {
    for (int chain = 0; chain < Chains; ++chain) sums[chain] += a[i + chain] * b[i + chain];
  }
  for (; i < pairs; ++i) sums[0] += a[i] * b[i];
  for (int chain = 1; chain < Chains; ++chain) sums[0] += sums[chain];
  return total(sums[0]);
}

template <class V, int Unroll>
void addMultipleOf(V* to, const V* from, const V factor, int pairs) {
  int i = 0;
  for (; i + Unroll <= pairs; i += Unroll) {
    for (int j = 0; j < Unroll; ++j) to[i + j] += factor * from[i + j];
  }
  for (; i < pairs; ++i) to[i] += factor * from[i];
}

template <class V>
void multiplyOf(V* to, const V* a, const V* b, int pairs) {
  for (int i = 0; i < pairs; ++i) to[i] = a[i] * b[i];
}

}  // namespace

double dot(const Pair* a, const Pair* b, int pairs) { return dotOf<Pair, 4>(a, b, pairs); }
Dd dot(const WidePair* a, const WidePair* b, int pairs) { return dotOf<WidePair, 1>(a, b, pairs); }

void addMultiple(Pair* to, const Pair* from, double factor, int pairs) {
  addMultipleOf<Pair, 4>(to, from, splat(factor), pairs);
}
void addMultiple(WidePair* to, const WidePair* from, const Dd& factor, int pairs) {
  addMultipleOf<WidePair, 1>(to, from, splat(factor), pairs);
}

void multiply(Pair* to, const Pair* a, const Pair* b, int pairs) { multiplyOf(to, a, b, pairs); }
void multiply(WidePair* to, const WidePair* a, const WidePair* b, int pairs) { multiplyOf(to, a, b, pairs); }

}  // namespace polyreg
