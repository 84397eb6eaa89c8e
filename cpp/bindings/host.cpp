#include "host.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include <cmath>
#include <new>

// clang-format off
EM_JS(int, hostRead, (int column, std::size_t first, const std::uint32_t* rows, std::size_t count, double* out),
      { return Module['host']['read'](column, first, rows, count, out); });
EM_JS(int, hostWrite, (int column, std::size_t first, const double* values, std::size_t count),
      { return Module['host']['write'](column, first, values, count); });
// clang-format on

namespace polyreg::bindings {

HostTable table;
HostSink sink;
Reply reply;
std::vector<double> inbox;
FitOptions fitOptions;

namespace {

Error failure(ErrorCode::invalidArgument, "");

// The host keeps the error that stopped it, and throws that in place of this one.
void require(int succeeded) {
  if (succeeded == 0) throw Error(ErrorCode::invalidArgument, "");
}

void openTable(double rows, int inputs, bool hasY, int weighting, bool hasFolds, bool skipMissing) {
  table.shape = {static_cast<std::size_t>(rows),    inputs,   hasY,
                 static_cast<Weighting>(weighting), hasFolds, skipMissing};
}

void reserveInbox(double count) {
  inbox.resize(static_cast<std::size_t>(count));
  reply.add({static_cast<double>(reinterpret_cast<std::uintptr_t>(inbox.data()))});
}

// With `listed`, the inbox holds the terms' exponents.
void setFitOptions(double degree, int interactions, bool listed, double intercept, double ridge, int robust) {
  fitOptions = {.degree = saturated(degree),
                .interactions = static_cast<Interactions>(interactions),
                .ridge = std::isnan(ridge) ? 0 : ridge,
                .autoRidge = std::isnan(ridge),
                .robust = static_cast<Robust>(robust)};
  if (!std::isnan(intercept)) fitOptions.fixedIntercept = intercept;
  for (std::size_t i = 0; listed && i < inbox.size(); ++i) fitOptions.exponents.push_back(saturated(inbox[i]));
}

void checkRows() {
  const RowCount count = countRows(table);
  reply.add({static_cast<double>(count.used), static_cast<double>(count.skipped)});
}

void listRows() { listUsedRows(table, sink); }

int failureCode() { return static_cast<int>(failure.code()); }
std::string failureMessage() { return failure.what(); }

}  // namespace

void HostTable::read(int column, std::size_t first, std::span<double> out) const {
  require(hostRead(column, first, nullptr, out.size(), out.data()));
}

void HostTable::gather(int column, std::span<const std::uint32_t> rows, double* out) const {
  require(hostRead(column, 0, rows.data(), rows.size(), out));
}

// The host knows the names, and puts one in place of this mark.
std::string HostTable::name(int column) const { return "<column " + std::to_string(column) + ">"; }

void HostSink::write(int column, std::size_t first, std::span<const double> values) {
  require(hostWrite(column, first, values.data(), values.size()));
}

void Reply::clear() {
  if (numbers_.capacity() > 1 << 16) numbers_ = std::vector<double>();
  numbers_.clear();
  numbers_.reserve(1);
}

Reply& Reply::numbers(std::span<const double> numbers) {
  numbers_.insert(numbers_.end(), numbers.begin(), numbers.end());
  return *this;
}

Reply& Reply::list(std::span<const double> values) {
  numbers_.push_back(static_cast<double>(values.size()));
  return numbers(values);
}

Reply& Reply::terms(const Terms& terms) {
  add({static_cast<double>(terms.inputs()), static_cast<double>(terms.size())});
  for (int j = 0; j < terms.size(); ++j) {
    add({static_cast<double>(terms[j].size())});
    for (const Power& power : terms[j]) add({static_cast<double>(power.input), static_cast<double>(power.exponent)});
  }
  return *this;
}

std::uintptr_t guard(void (*call)(const void*), const void* arguments) {
  try {
    reply.clear();
    call(arguments);
    return reinterpret_cast<std::uintptr_t>(reply.data());
  } catch (const Error& error) {
    failure = error;
  } catch (const std::exception&) {
    failure = Error(ErrorCode::limitExceeded, "This needs more memory than WebAssembly has. Use fewer terms or rows.");
  }
  return 0;
}

EMSCRIPTEN_BINDINGS(host) {
  emscripten::function("openTable", &openTable);
  emscripten::function("reserveInbox", &Guarded<reserveInbox>::call);
  emscripten::function("setFitOptions", &Guarded<setFitOptions>::call);
  emscripten::function("checkRows", &Guarded<checkRows>::call);
  emscripten::function("listRows", &Guarded<listRows>::call);
  emscripten::function("failureCode", &failureCode);
  emscripten::function("failureMessage", &failureMessage);
}

}  // namespace polyreg::bindings
