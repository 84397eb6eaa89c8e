#pragma once

#include <memory>
#include <span>
#include <vector>

#include "polyreg/fit.hpp"

namespace polyreg {

struct StreamState;

// A fit over rows that arrive in blocks, in constant memory and with no declared range.
// Each block is summarised on its own domain, then joined in double-double, so error does not build up.
// A push costs O(terms³) beyond its rows: gather single rows into blocks.
class Stream {
 public:
  // With a positive `halfLife`, a row's weight halves for each that many later rows.
  Stream(int inputs, const FitOptions& options, double halfLife = 0);

  static Stream load(std::span<const double> saved);
  std::vector<double> save() const;

  // A rejected push or merge changes nothing.
  RowCount push(const Table& table);
  void merge(const Stream& other);

  double rowCount() const;
  Model model() const;

 private:
  explicit Stream(StreamState state);

  std::shared_ptr<const StreamState> state_;
};

}  // namespace polyreg
