// A small module of its own, which packs the pieces of the main one at the build and unpacks them on first use. They
// come to two thirds of their gzipped size. The platform's own decompression is asynchronous, where the library's calls
// are not. Each instance serves one piece.

#include <emscripten/em_macros.h>

#include "module_coder.hpp"

namespace {

constexpr int mostBytes = 1 << 20;

polyreg::packer::ModuleCoder coder;
std::uint8_t unpackedBytes[mostBytes];
// Random bytes grow a little.
std::uint8_t packedBytes[2 * mostBytes];

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE std::uint8_t* unpacked() { return unpackedBytes; }
extern "C" EMSCRIPTEN_KEEPALIVE std::uint8_t* packed() { return packedBytes; }

// Fills one of those from the other. Returns the end of the packed bytes.
extern "C" EMSCRIPTEN_KEEPALIVE std::uint8_t* run(int size, bool packs) {
  if (size > mostBytes) __builtin_trap();
  return coder.code(unpackedBytes, size, packedBytes, packs);
}
