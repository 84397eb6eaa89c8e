#include <algorithm>

#include "numeric/bisect.hpp"
#include "numeric/distributions.hpp"
#include "numeric/lanes.hpp"
#include "numeric/median.hpp"
#include "support.hpp"

namespace polyreg::test {

TEST_CASE("double-double keeps what a double rounds away") {
  const Dd square = Dd::product(0x1p30 + 1, 0x1p30 + 1);  // 2⁶⁰ + 2³¹ + 1
  CHECK(square.hi == 0x1p60 + 0x1p31);
  CHECK(square.lo == 1);
  CHECK((Dd(1e20) + 1 - 1e20).hi == 1);
  CHECK(std::abs((Dd(1) / 3 * 3 - 1).hi) < 1e-31);
  // √2 = 1.41421356237309504880168872420969808, less its nearest double.
  CHECK(std::abs(squareRoot(Dd(2)).lo - -9.667293313452913e-17) < 1e-31);
}

TEST_CASE("both lanes of a wide pair agree with the scalar") {
  const WidePair product = WidePair(Pair{0.1, 1e10}) * WidePair(Pair{0.7, 1.0 / 3});
  CHECK(product.lo[0] == (Dd(0.1) * 0.7).lo);
  CHECK(product.lo[1] == (Dd(1e10) * (1.0 / 3)).lo);
}

TEST_CASE("tails and critical values match R's pt, qt, qnorm and pf") {
  checkClose({studentCritical(0.95, 1), studentCritical(0.95, 47), studentCritical(0.99, infinity)},
             {12.706204736174698, 2.0117405137297655, 2.5758293035488999}, 1e-11);
  // With one degree of freedom t is Cauchy; with two in the numerator, F's tail is (1 + 2f/ν)^(−ν/2).
  checkClose({studentTail(1, 1), fisherTail(5, 2, 10), fisherTail(0.5, 2, 4)}, {0.5, 1.0 / 32, 0.64}, 1e-12);
  CHECK(std::isnan(studentCritical(0.95, 0)));
  CHECK(failureOf([] { studentCritical(1, 5); }) == ErrorCode::invalidArgument);
}

TEST_CASE("bisection ends on the last double that holds, at any scale") {
  for (const double edge : {-1e300, -3.5, 0.0, 1e-300, 7.25e10}) {
    CHECK(bisect(-1e308, 1e308, [&](double x) { return x <= edge; }) == edge);
    CHECK(bisect(1e308, -1e308, [&](double x) { return x >= edge; }) == edge);
  }
}

TEST_CASE("the median is the same whether the guess is good, bad or absent") {
  Random random(1);
  for (const int count : {1, 2, 101, 1000}) {
    const Values values = generate(count, [&](int) { return random.uniform() - 0.5; });
    Values sizes = generate(count, [&](int i) { return std::abs(values[i]); });
    std::ranges::sort(sizes);
    const double expected = (sizes[(count - 1) / 2] + sizes[count / 2]) / 2;
    CHECK(medianMagnitude(values, 0, infinity) == expected);
    CHECK(medianMagnitude(values, expected, 0.05) == expected);
    CHECK(medianMagnitude(values, 9, 0.05) == expected);
  }
}

}  // namespace polyreg::test
