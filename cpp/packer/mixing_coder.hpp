#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

// A binary arithmetic coder that predicts each bit by logistic mixing. Each of several contexts remembers how often the
// bit was 1. A weighted sum of their log-odds gives its probability, and the weights descend the gradient of the code's
// length.
//
// Packing and unpacking are the same code, so they cannot disagree. An object must start as zeros.

namespace polyreg::packer {

inline constexpr int contextCount = 6;
using Contexts = std::array<std::uint32_t, contextCount>;

class MixingCoder {
 public:
  static constexpr int weightSets = 256;

  // `size` is that of the unpacked bytes.
  void start(std::uint8_t* packed, bool packs, int size) {
    next_ = packed;
    packs_ = packs;
    high_ = UINT32_MAX;
    for (int i = 0; i < 4 && !packs; ++i) code_ = code_ << 8 | *next_++;
    // A small piece uses part of the table, since memory that is never touched costs no time.
    for (slotShift_ = 32 - mostSlotBits; slotShift_ < 24 && (1 << (32 - slotShift_)) > 2 * size;) ++slotShift_;

    // Log-odds are in steps of 1/200, and these are e to the power of minus one step, and of the most.
    constexpr double oddsRatio = 0.9950124791926823;
    double against = 27861.473;
    for (int logOdds = -mostLogOdds, share = 0; logOdds <= mostLogOdds; ++logOdds, against *= oddsRatio) {
      const int probability = static_cast<int>(certain / (1 + against));
      probabilityOf_[mostLogOdds + logOdds] = static_cast<std::int16_t>(probability);
      while (share <= probability * shares / certain) logOddsOf_[share++] = static_cast<std::int16_t>(logOdds);
    }
    // A running mean, whose first step goes nearly all the way.
    for (int count = 0; count <= mostCount; ++count) rates_[count] = 4096 * 20 / (23 + 16 * count);
  }

  // Returns the end of the packed bytes.
  std::uint8_t* finish() {
    for (int i = 0; i < 4; ++i, low_ <<= 8) *next_++ = low_ >> 24;
    return next_;
  }

  // Packs four bits, or else unpacks them. `part` tells apart those of one symbol.
  [[gnu::noinline]] int code(int nibble, const Contexts& contexts, std::uint32_t part, int weightSet) {
    std::int16_t* slots[contextCount];
    int* weights = weights_[weightSet][findSlots(contexts, part, slots)];

    int node = 1;
    for (int shift = 3; shift >= 0; --shift) {
      int inputs[contextCount];
      int sum = 0;
#pragma GCC unroll 6
      for (int i = 0; i < contextCount; ++i) {
        inputs[i] = logOddsOf_[shares / 2 + (slots[i][node] >> countBits)];
        sum += (firstWeight + weights[i]) * inputs[i];
      }
      const int probability = probabilityOf_[mostLogOdds + std::clamp(sum >> 16, -mostLogOdds, mostLogOdds)];
      const int bit = codeBit(nibble >> shift & 1, probability);
      const int error = bit * certain - probability;
      if (static_cast<unsigned>(error + negligibleError) > 2 * negligibleError) {
#pragma GCC unroll 6
        for (int i = 0; i < contextCount; ++i) {
          weights[i] += (error * inputs[i] + (1 << 13)) >> 14;
          learn(slots[i][node], bit);
        }
      }
      node = 2 * node + bit;
    }
    return node - 16;
  }

 private:
  // A probability is out of `certain`, a context's own is out of `shares`, and a weight is out of 2¹⁶.
  static constexpr int certain = 1 << 15;
  static constexpr int shares = 1 << 12;
  static constexpr int firstWeight = 1 << 14;
  static constexpr int mostLogOdds = 2047;
  static constexpr int negligibleError = certain / 100;
  static constexpr int countBits = 4;
  static constexpr int mostCount = (1 << countBits) - 1;
  static constexpr int mostSlotBits = 17;

  // A slot is a tag, then the 15 nodes of a binary tree. A node is its share less a half, then its count. A new context
  // takes the less used of two neighbours. There is no branch, which would wait for memory and then be mispredicted.
  // Returns how many had been met before.
  [[gnu::always_inline]] int findSlots(const Contexts& contexts, std::uint32_t part, std::int16_t** slots) {
    std::int16_t tags[contextCount];
    int found[contextCount];
#pragma GCC unroll 6
    for (int i = 0; i < contextCount; ++i) {
      const std::uint32_t hash = (contexts[i] + (part * contextCount + i) * 0x3779B1) * 0x85EBCA6B;
      const std::uint32_t place = hash >> slotShift_;
      const std::int16_t* first = slots_[place];
      const std::int16_t* second = slots_[place ^ 1];
      tags[i] = static_cast<std::int16_t>(hash);
      const int isFirst = static_cast<int>(first[0] == tags[i]);
      const int isSecond = static_cast<int>(second[0] == tags[i]);
      const int isLessUsed = static_cast<int>((second[1] & mostCount) < (first[1] & mostCount));
      slots[i] = slots_[place ^ (isSecond | (isLessUsed & ~isFirst))];
      found[i] = isFirst | isSecond;
    }
    // Only after all the loads, which would otherwise wait for these stores.
    using Half = int __attribute__((vector_size(16), may_alias));
    int known = 0;
#pragma GCC unroll 6
    for (int i = 0; i < contextCount; ++i) {
      reinterpret_cast<Half*>(slots[i])[0] &= -found[i];
      reinterpret_cast<Half*>(slots[i])[1] &= -found[i];
      slots[i][0] = tags[i];
      known += found[i];
    }
    return known;
  }

  [[gnu::always_inline]] void learn(std::int16_t& node, int bit) const {
    const int count = node & mostCount;
    const int step = (bit * (shares - 1) - shares / 2 - (node >> countBits)) * rates_[count] >> 12;
    node = static_cast<std::int16_t>(node + step * (1 << countBits) + (count < mostCount ? 1 : 0));
  }

  // The bit narrows a range in proportion to its probability. Leading bytes leave once both ends agree on them.
  [[gnu::always_inline]] int codeBit(int bit, int probability) {
    const auto middle = low_ + static_cast<std::uint32_t>(std::uint64_t{high_ - low_} * probability / certain);
    if (!packs_) bit = code_ <= middle ? 1 : 0;
    const std::uint32_t mask = -bit;
    high_ ^= (high_ ^ middle) & mask;
    low_ ^= (low_ ^ (middle + 1)) & ~mask;
    for (; (low_ ^ high_) >> 24 == 0; low_ <<= 8, high_ = high_ << 8 | 0xff) {
      if (packs_) *next_ = low_ >> 24;
      code_ = code_ << 8 | *next_++;
    }
    return bit;
  }

  std::uint8_t* next_;
  bool packs_;
  std::uint32_t low_;
  std::uint32_t high_;
  std::uint32_t code_;
  int slotShift_;
  int rates_[mostCount + 1];
  std::int16_t probabilityOf_[2 * mostLogOdds + 1];
  std::int16_t logOddsOf_[shares];
  // Less `firstWeight`, for each count of contexts that have been met before.
  int weights_[weightSets][contextCount + 1][contextCount];
  alignas(64) std::int16_t slots_[1 << mostSlotBits][16];
};

}  // namespace polyreg::packer
