#include <Eigen/QR>
#include <array>

#include "basis/clenshaw.hpp"
#include "solver/escalate.hpp"
#include "support.hpp"

namespace polyreg::test {
namespace {

// The slow, plain way: Eigen's QR on the whole weighted design matrix of plain powers.
double referenceRss(const std::vector<Values>& x, const Values& y, const Values& weights, const Terms& terms) {
  Eigen::MatrixXd design(y.size(), terms.size() + 1);
  for (Eigen::Index row = 0; row < design.rows(); ++row) {
    for (int j = 0; j <= terms.size(); ++j) {
      design(row, j) = std::sqrt(weights[row]) * (j == terms.size() ? y[row] : 1);
      for (const Power& power : j < terms.size() ? terms[j] : Term())
        design(row, j) *= std::pow(x[power.input][row], power.exponent);
    }
  }
  return std::pow(design.householderQr().matrixQR()(terms.size(), terms.size()), 2);
}

Method methodFor(const Values& x, int degree) {
  const Columns table(x, x);
  Rows rows(table);
  const auto isSolvable = [&](const Attempt& attempt) {
    return conditioningOf(attempt.factors[0], degree + 1).number() <=
           conditionLimit(attempt.method, rows.census().used);
  };
  return escalate(rows, {Terms::upTo(1, degree, Interactions::all, termLimit)}, nullptr, isSolvable).method;
}

}  // namespace

TEST_CASE("every method gives the plain reference's RSS, across strip and block edges") {
  Random random(2);
  for (const int inputs : {1, 3}) {
    for (const int count : {257, 512, 4097}) {
      for (int degree = 0; degree <= (inputs == 1 ? 6 : 2); ++degree) {
        std::vector<Values> x(inputs);
        for (Values& column : x) column = generate(count, [&](int) { return 2 * random.uniform() - 1; });
        const Values y = generate(count, [&](int row) { return std::sin(3 * x[0][row]) + random.uniform(); });
        const bool weighted = degree % 2 != 0;
        const Values weights = generate(count, [&](int) { return weighted ? 0.1 + random.uniform() : 1; });
        Columns table({x.begin(), x.end()}, y);
        if (weighted) table.weights(weights);
        const Terms terms = Terms::upTo(inputs, degree, Interactions::all, termLimit);
        const double expected = referenceRss(x, y, weights, terms);
        Rows rows(table);
        int tried = 0;
        escalate(rows, {terms}, nullptr, [&](const Attempt& attempt) {
          const double unit = attempt.frame.yScale * attempt.frame.sqrtWeightScale;
          checkClose({attempt.factors[0].squaresFrom(terms.size()) / unit / unit}, {expected}, 1e-11);
          tried |= 1 << static_cast<int>(attempt.method);
          return false;
        });
        CHECK(tried == 0b111);
      }
    }
  }
}

TEST_CASE("the method follows the conditioning and the row count") {
  const auto withFar = [](int count, double far) {
    return generate(count, [&](int i) { return i == 7 ? far : i / 1.0 / count; });
  };
  CHECK(methodFor(withFar(5000, 0.5), 10) == Method::moments);
  CHECK(methodFor(withFar(5000, 1e3), 5) == Method::qr);
  CHECK(methodFor(withFar(257, 1e3), 5) == Method::qr);
  CHECK(methodFor(withFar(256, 1e3), 5) == Method::wideQr);
}

TEST_CASE("a polynomial with exact values comes back, on both sides of the small-table threshold") {
  for (const int count : {21, 256, 257, 9000}) {
    const Values x = generate(count, [](int i) { return 1000 + i % 21; });
    const Values y = generate(count, [&](int i) { return 7 - 3 * x[i] + 2 * x[i] * x[i] * x[i]; });
    checkClose(fit(Columns(x, y), {.degree = 3}).coefficients(), {7, -3, 0, 2}, 1e-9, 1e-11);
  }
}

TEST_CASE("a split Horner rule errs by a few roundings of its rests, against double-double") {
  Random random(5);
  for (int trial = 0; trial < 600; ++trial) {
    const int degree = 1 + trial % 12;
    const double from = std::array{0.0, -3.0, 1990.0, 1.7e12}[random.below(4)];
    const double tolerance = std::pow(2.0, -2 - random.below(18));
    const Terms terms = Terms::upTo(1, degree, Interactions::all, termLimit);
    const std::array<Range, 1> domain{{{from, from + 0.1 + 50 * random.uniform()}}};
    const Frame frame{designOf({terms, chebyshevAxes(terms, domain)}),
                      std::array{0.0, 0.7, 900.1, 3e9}[random.below(4)]};
    std::vector<Dd> curve(1 + random.below(degree + 1));
    for (double size = 1; Dd& coefficient : curve) coefficient = (size /= 1 + trial % 4) * (random.uniform() - 0.5);

    // Up to where the Chebyshev functions reach the most that is allowed.
    const double growth = std::pow(SplitHorner::mostGrowth, 1.0 / degree);
    const double reach = halfWidthOf(domain[0]) * (growth + 1 / growth) / 2;
    constexpr int count = 50;
    Values cells = generate(2 * count, [&](int) { return middleOf(domain[0]) + reach * (2 * random.uniform() - 1); });
    const RowBlock block{.data = cells.data(), .stride = count, .count = count};
    WidePair values[count / 2];
    sumSeries(frame.basis().axes[0], curve, block.column(0), block.pairs(), values);
    for (int row = 0; row < count; ++row) block.y()[row] = frame.yShift + values[row / 2].hi[row % 2];
    subtractFromY(frame, block, values, values);

    const SplitHorner horner(frame, curve, tolerance);
    Pair residuals[count / 2 + SplitHorner::chains];
    horner.residuals(block, residuals);
    INFO("trial ", trial);
    for (int row = 0; row < count; ++row) {
      const double exact = values[row / 2].hi[row % 2];
      REQUIRE(std::abs(residuals[row / 2][row % 2] - exact) <= 4 * roundoff * (horner.restSize() + std::abs(exact)));
    }
  }
}

}  // namespace polyreg::test
