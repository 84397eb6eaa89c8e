// A small fit by the general solver allocates and frees some forty small blocks, and the general allocator spends a
// tenth of the fit on splitting and joining them. So a few freed blocks of each size are kept in a list, and handed out
// again as they are.

#include <emscripten/heap.h>
#include <malloc.h>

#include <cstddef>

#include "support/attempt.hpp"

namespace {

constexpr std::size_t sizeStep = 16;
constexpr std::size_t sizeClasses = 32;
// More would only keep freed memory from joining up.
constexpr int mostKept = 16;

struct Block {
  Block* next;
  int depth;
};

// List k has blocks of at least k steps.
Block* lists[sizeClasses];

// With no exceptions, neither libc++ nor Eigen could report a null.
void* allocate(std::size_t size) {
  void* memory = emscripten_builtin_malloc(size);
  if (memory == nullptr) polyreg::raiseOutOfMemory();
  return memory;
}

}  // namespace

extern "C" [[gnu::used, gnu::noinline]] void* malloc(std::size_t size) {
  if (size >= sizeStep * (sizeClasses - 1)) return allocate(size);
  const std::size_t steps = size / sizeStep + 1;
  Block* block = lists[steps];
  if (block == nullptr) return allocate(steps * sizeStep);
  lists[steps] = block->next;
  return block;
}

extern "C" [[gnu::used, gnu::noinline]] void free(void* memory) {
  const std::size_t steps = malloc_usable_size(memory) / sizeStep;
  Block* next = steps < sizeClasses ? lists[steps] : nullptr;
  const int depth = next == nullptr ? 1 : next->depth + 1;
  if (steps == 0 || steps >= sizeClasses || depth > mostKept) return emscripten_builtin_free(memory);
  lists[steps] = static_cast<Block*>(memory);
  *lists[steps] = {next, depth};
}

// libc++'s own also has code for a lack of memory.
void* operator new(std::size_t size) { return malloc(size); }
void operator delete(void* memory) noexcept { free(memory); }
