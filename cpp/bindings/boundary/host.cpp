#include "boundary/host.hpp"

#include <emscripten/em_js.h>

#include "support/fail.hpp"

// clang-format off
EM_JS(void, hostRead, (int loan, int column, std::size_t first, const std::uint32_t* rows, std::size_t count, double* out),
      { Module['host']['read'](loan, column, first, rows, count, out); });
EM_JS(void, hostWrite, (int loan, int column, std::size_t first, const double* values, std::size_t count),
      { Module['host']['write'](loan, column, first, values, count); });
EM_JS(void, hostFetch, (int loan, double* out), { Module['host']['fetch'](loan, out); });
// clang-format on

namespace polyreg::bindings {

void HostTable::read(int column, std::size_t first, std::span<double> out) const {
  hostRead(loan.index, column, first, nullptr, out.size(), out.data());
}

void HostTable::gather(int column, std::span<const std::uint32_t> rows, double* out) const {
  hostRead(loan.index, column, 0, rows.data(), rows.size(), out);
}

// The host knows the names, and puts one in place of this mark.
std::string HostTable::name(int column) const { return messageOf({"<column ", column, ">"}); }

void HostSink::write(int column, std::size_t first, std::span<const double> values) {
  hostWrite(loan.index, column, first, values.data(), values.size());
}

Mailbox fetch(Loan loan, std::size_t count) {
  Mailbox copy;
  copy.reserve(count);
  hostFetch(loan.index, copy.data());
  return copy;
}

}  // namespace polyreg::bindings
