#include "boundary/calls.hpp"
#include "polyreg/polyreg.hpp"
#include "stream/state.hpp"

// A call that changes a stream gives a new one, so a refused push changes nothing.

namespace polyreg::bindings {
namespace {

struct StreamReport {
  Stream stream;
  double rowCount;
  // By this call.
  std::size_t skipped;
};

StreamReport reportOnStream(const Stream& stream, std::size_t skipped = 0) {
  return {stream, stream.rowCount(), skipped};
}

StreamReport createStream(int inputs, const FitOptions& options, double halfLife) {
  return reportOnStream(Stream(inputs, options, halfLife));
}

StreamReport pushToStream(Stream stream, const Table& table) {
  const RowCount count = stream.push(table);
  return reportOnStream(stream, count.skipped);
}

StreamReport mergeStreams(Stream stream, const Stream& other) {
  stream.merge(other);
  return reportOnStream(stream);
}

Model streamModel(Stream stream, const Table& waiting) {
  stream.push(waiting);
  return stream.model();
}

StreamReport loadStream(const SavedStream& saved) { return reportOnStream(Stream::load(saved)); }
SavedStream saveStream(const Stream& stream) { return stream.save(); }

}  // namespace

EMSCRIPTEN_BINDINGS(stream) {
  declareCall<createStream>("createStream", "inputs, options, halfLife");
  declareCall<pushToStream>("pushToStream", "stream, table");
  declareCall<mergeStreams>("mergeStreams", "stream, other");
  declareCall<streamModel>("streamModel", "stream, waiting");
  declareCall<loadStream>("loadStream", "saved");
  declareCall<saveStream>("saveStream", "stream");
}

}  // namespace polyreg::bindings
