#include <emscripten/bind.h>

#include "model.hpp"

// Each call takes the stream's state from the inbox, and those that change it reply with the new one.

namespace polyreg::bindings {
namespace {

void replyWithStream(const Stream& stream) { reply.list(stream.save()).add({stream.rowCount()}); }

void createStream(int inputs, double halfLife) { replyWithStream(Stream(inputs, fitOptions, halfLife)); }

void pushToStream() {
  Stream stream = Stream::load(inbox);
  const RowCount count = stream.push(table);
  replyWithStream(stream);
  reply.add({static_cast<double>(count.skipped)});
}

void openStream() { replyWithStream(Stream::load(inbox)); }

// The inbox holds both states, the first of `length` numbers.
void mergeStreams(int length) {
  Stream stream = Stream::load(std::span(inbox).first(length));
  stream.merge(Stream::load(std::span(inbox).subspan(length)));
  replyWithStream(stream);
}

// The model of the stream together with the table's rows.
void streamModel() {
  Stream stream = Stream::load(inbox);
  stream.push(table);
  replyWithModel(stream.model());
}

}  // namespace

EMSCRIPTEN_BINDINGS(stream) {
  emscripten::function("createStream", &Guarded<createStream>::call);
  emscripten::function("openStream", &Guarded<openStream>::call);
  emscripten::function("pushToStream", &Guarded<pushToStream>::call);
  emscripten::function("mergeStreams", &Guarded<mergeStreams>::call);
  emscripten::function("streamModel", &Guarded<streamModel>::call);
}

}  // namespace polyreg::bindings
