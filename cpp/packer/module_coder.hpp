#pragma once

#include <utility>

#include "mixing_coder.hpp"

// Gives each byte of a WebAssembly module the contexts that predict it, by following its instructions. Bytes that it
// misreads only cost more, since both directions misread them alike. An object must start as zeros.

namespace polyreg::packer {

class ModuleCoder {
 public:
  // Packs `bytes`, or else fills them. Returns the end of the packed bytes.
  std::uint8_t* code(std::uint8_t* bytes, int size, std::uint8_t* packed, bool packs) {
    coder_.start(packed, packs, size);
    for (int local = 0; local < 256; ++local) recentLocals_[local] = local;
    for (const auto& [first, last, count] : operandRanges)
      std::fill(operandCounts_ + first, operandCounts_ + last + 1, count);
    constexpr int preambleLength = 8;
    sectionLeft_ = preambleLength;
    for (int i = 0; i < size; ++i) {
      const bool isCode = section_ == codeSection && sectionLeft_ > 0 && lengthShift_ == 0;
      bytes[i] = isCode ? codeInstructionByte(bytes[i], packs) : codeText(bytes[i]);
      followSections(bytes[i]);
    }
    return coder_.finish();
  }

 private:
  static constexpr int codeSection = 10;
  static constexpr int localGet = 0x20;
  static constexpr int localTee = 0x22;
  static constexpr int firstAccess = 0x28;
  static constexpr int lastAccess = 0x3e;
  static constexpr int floatConstant = 0x44;
  static constexpr int simdPrefix = 0xfd;
  static constexpr int opcodeWeights = 0xfe;
  static constexpr int textWeights = 0xff;

  // How many LEB128 numbers follow the opcodes from one to another.
  static constexpr std::uint8_t operandRanges[][3] = {
      {0x02, 0x04, 1},                    // block, loop, if
      {0x0c, 0x0d, 1},                    // branches
      {0x10, 0x10, 1},                    // call
      {0x11, 0x11, 2},                    // call_indirect
      {localGet, 0x24, 1},                // locals and globals
      {firstAccess, lastAccess, 2},       // loads and stores: the alignment and the offset
      {0x41, 0x42, 1},                    // integer constants
      {floatConstant, floatConstant, 8},  // whose operands are plain bytes
      {0xfc, simdPrefix, 1},              // prefixes
  };
  // By falling frequency. The first 15 take one nibble, and these others two.
  static constexpr int rankedCount = 30;
  static constexpr std::uint8_t commonOpcodes[rankedCount] = {
      0x20, 0x41, 0x22, 0x6a, 0x28, 0x21, 0x0b, 0x10, 0xfd, 0x36, 0x04, 0x2b, 0x6b, 0x0d, 0x00,
      0x74, 0x44, 0x02, 0x03, 0x42, 0x0c, 0xa2, 0x1b, 0x37, 0x01, 0x39, 0xa0, 0x47, 0x1a, 0x46};

  static std::uint32_t mixed(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t hash = (a + b + 1) * 0x9E3779B1;
    return hash ^ hash >> 15;
  }

  // A section is its number, its length in LEB128, and its contents.
  void followSections(int byte) {
    if (lengthShift_ > 0) {
      sectionLeft_ |= (byte & 0x7fU) << ((lengthShift_ - 1) % 32);
      lengthShift_ = byte < 0x80 ? 0 : lengthShift_ + 7;
    } else if (sectionLeft_ == 0) {
      section_ = byte;
      lengthShift_ = 1;
    } else {
      --sectionLeft_;
    }
  }

  // A rank below `ranked` is sent in place of the byte, in nibbles of which 15 means more. Returns the rank, or else
  // the byte plus `ranked`.
  [[gnu::noinline]] int codeSymbol(int rank, int byte, int ranked, int weightSet) {
    for (int passed = 0; passed < ranked; passed += 15) {
      const int nibble = coder_.code(std::min(rank - passed, 15), contexts_, 17 + passed, weightSet);
      if (nibble < 15) return passed + nibble;
    }
    const int high = coder_.code(byte >> 4, contexts_, 16, weightSet);
    return ranked + 16 * high + coder_.code(byte & 15, contexts_, high, weightSet);
  }

  int codeText(int byte) {
    std::uint32_t context = 0;
    for (int order = 0; order < contextCount; ++order) {
      contexts_[order] = context;
      context = mixed(context + textWeights, history_ >> 8 * order & 0xff);
    }
    byte = codeSymbol(0, byte, 0, textWeights);
    history_ = history_ << 8 | byte;
    return byte;
  }

  int codeInstructionByte(int byte, bool packs) {
    const auto lastFour = static_cast<std::uint32_t>(history_);
    contexts_[0] = instruction_;
    contexts_[1] = mixed(instruction_, lastFour & 0xff);
    contexts_[2] = mixed(instruction_, lastFour);
    contexts_[3] = mixed(contexts_[2], history_ >> 32);
    contexts_[4] = mixed(mixed(instruction_, lastShape_), shapeBefore_);
    contexts_[5] = operands_ > 0 ? mixed(instruction_, lastOfOpcode_[opcode_])
                                 : mixed(shapeStoredIn_[recentLocals_[0]], lastFour & 0xff);
    if (operands_ == 0) {
      const auto rank = packs ? static_cast<int>(std::ranges::find(commonOpcodes, byte) - commonOpcodes) : 0;
      const int symbol = codeSymbol(rank, byte, rankedCount, opcodeWeights);
      byte = label_ = opcode_ = symbol < rankedCount ? commonOpcodes[symbol] : symbol - rankedCount;
      operands_ = operandCounts_[byte];
      shape_ = instruction_ = mixed(0, byte);
    } else {
      byte = opcode_ >= localGet && opcode_ <= localTee ? codeLocal(byte, packs) : codeOperand(byte);
      countOperand(byte);
    }
    if (operands_ > 0) return byte;
    history_ = history_ << 8 | label_;
    shapeBefore_ = std::exchange(lastShape_, shape_);
    lastOfOpcode_[opcode_] = std::exchange(instruction_, 0);
    return byte;
  }

  int codeNumber(int number, bool isSmall) {
    const int ranked = isSmall ? rankedCount : 0;
    const int symbol = codeSymbol(number, number, ranked, opcode_);
    number = symbol < ranked ? symbol : symbol - ranked;
    instruction_ = mixed(instruction_, number);
    return number;
  }

  // Code that repeats seldom repeats with the same locals, so each is sent as how many others have been used since.
  int codeLocal(int local, bool packs) {
    const int age =
        codeNumber(packs ? static_cast<int>(std::ranges::find(recentLocals_, local) - recentLocals_) : 0, true);
    local = recentLocals_[age];
    for (int place = 0, moved = local; place <= age; ++place) std::swap(moved, recentLocals_[place]);
    if (opcode_ != localGet) shapeStoredIn_[local] = lastShape_;
    return local;
  }

  int codeOperand(int byte) {
    const bool isAlignment = opcode_ >= firstAccess && opcode_ <= lastAccess && operands_ == 2;
    byte = codeNumber(byte, isAlignment || opcode_ < 0x10);
    shape_ = instruction_;
    return byte;
  }

  void countOperand(int byte) {
    if (opcode_ == simdPrefix) {
      // Past the prefix come loads and stores, constants and shuffles of 16 bytes, and two-byte opcodes.
      label_ = byte ^ 0x80;
      opcode_ = byte == 12 || byte == 13 ? floatConstant : firstAccess;
      operands_ = byte < 12 ? 2 : byte < 14 ? 16 : byte >> 7;
    } else if (byte < 0x80 || opcode_ == floatConstant) {
      --operands_;
    }
  }

  int section_;
  std::uint32_t sectionLeft_;
  // One more than the place of the next bits of a section's length, or 0 once that is read.
  int lengthShift_;

  // The instruction so far: what its operands are like, how many are left, what it is called in the history, a hash of
  // its bytes, and its shape, which is that hash without any local.
  int opcode_;
  int operands_;
  int label_;
  std::uint32_t instruction_;
  std::uint32_t shape_;

  // The last eight labels, or bytes of text.
  std::uint64_t history_;
  std::uint32_t lastShape_;
  std::uint32_t shapeBefore_;
  std::uint32_t lastOfOpcode_[256];
  std::uint32_t shapeStoredIn_[256];
  int recentLocals_[256];
  std::uint8_t operandCounts_[256];
  Contexts contexts_;
  MixingCoder coder_;
};

}  // namespace polyreg::packer
