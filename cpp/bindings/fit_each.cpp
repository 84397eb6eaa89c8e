#include "boundary/calls.hpp"
#include "fit/groups.hpp"
#include "polyreg/polyreg.hpp"

namespace polyreg::bindings {
namespace {

Written<std::vector<Model>> fitGroups(const Table& table, const std::vector<std::size_t>& sizes,
                                      const FitOptions& options) {
  Groups groups(table, sizes);
  Rows rows(groups);
  write(mailbox, sizes.size());
  for (const std::size_t size : sizes) {
    groups.next(size);
    rows.forget();
    writeFit(mailbox, rows, options);
  }
  return {};
}

}  // namespace

EMSCRIPTEN_BINDINGS(fitEach) { declareCall<fitGroups>("fitGroups", "table, sizes, options"); }

}  // namespace polyreg::bindings
