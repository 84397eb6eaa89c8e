#pragma once

// C++ exceptions would add to the download, so the module has none. An error is thrown by JavaScript, straight through
// the C++, whose destructors are skipped and whose memory is abandoned. JavaScript owns all state, so after such a call
// it puts the module's static data back as they were at the start. That empties the heap, since the allocator's own
// state is among them.

namespace polyreg::bindings {

// Whether anything has been thrown since the heap was last emptied.
bool memoryIsAbandoned();

}  // namespace polyreg::bindings
