// Compiled for speed.

#include "numeric/tile.hpp"

#include "support/attempt.hpp"

namespace polyreg {
namespace {

template <class V, int Unroll>
void addMultipleOf(V* to, const V* from, const V factor, int pairs) {
  int i = 0;
  for (; i + Unroll <= pairs; i += Unroll) {
    for (int j = 0; j < Unroll; ++j) to[i + j] += factor * from[i + j];
  }
  for (; i < pairs; ++i) to[i] += factor * from[i];
}

template <class V, int Unroll>
void multiplyOf(V* to, const V* a, const V* b, int pairs) {
  const V* end = a + pairs;
  for (; Unroll > 1 && end - a >= Unroll; to += Unroll, a += Unroll, b += Unroll) {
    for (int j = 0; j < Unroll; ++j) to[j] = a[j] * b[j];
  }
  while (a < end) *to++ = *a++ * *b++;
}

}  // namespace

Buffer::Buffer(std::size_t rows, std::size_t columns, bool zeroed) {
  // The count of bytes must not wrap around.
  if (static_cast<double>(rows) * static_cast<double>(columns) > 0x1p-4 * SIZE_MAX) raiseOutOfMemory();
  storage_.reset(new double[rows * columns + 1]);
  start_ = storage_.get() + reinterpret_cast<std::uintptr_t>(storage_.get()) % 16 / sizeof(double);
  if (zeroed) std::fill_n(start_, rows * columns, 0.0);
}

// Independent chains hide the latency of an addition.
double dot(const Pair* a, const Pair* b, int pairs) {
  Pair sums[4] = {};
  const Pair* end = a + pairs;
  for (; end - a >= 4; a += 4, b += 4) {
    for (int chain = 0; chain < 4; ++chain) sums[chain] += a[chain] * b[chain];
  }
  for (; a < end; ++a, ++b) sums[0] += *a * *b;
  return total((sums[0] + sums[1]) + (sums[2] + sums[3]));
}

Dd dot(const WidePair* a, const WidePair* b, int pairs) {
  WidePair sum;
  for (const WidePair* end = a + pairs; a < end; ++a, ++b) sum.addProduct(*a, *b);
  return total(sum.settled());
}

void addMultiple(Pair* to, const Pair* from, double factor, int pairs) {
  addMultipleOf<Pair, 4>(to, from, splat(factor), pairs);
}
void addMultiple(WidePair* to, const WidePair* from, const Dd& factor, int pairs) {
  addMultipleOf<WidePair, 1>(to, from, splat(factor), pairs);
}

void multiply(Pair* to, const Pair* a, const Pair* b, int pairs) { multiplyOf<Pair, 4>(to, a, b, pairs); }
void multiply(WidePair* to, const WidePair* a, const WidePair* b, int pairs) {
  multiplyOf<WidePair, 1>(to, a, b, pairs);
}

}  // namespace polyreg
