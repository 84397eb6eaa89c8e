// Compiled for speed.

#include "smooth/sweep.hpp"

#include "smooth/local_fit.hpp"
#include "smooth/running_moments.hpp"
#include "support/fail.hpp"

namespace polyreg::smooth {
namespace {

// How many levels the moments in doubles may sum afresh for each one that the windows pass, and for each target.
// Ordinary data need under half of it. Where fresh moments fail too, it bounds the waste.
constexpr double recentringAllowance = 16;
// How many levels the slower methods may read afresh: a few seconds' worth, and more for each level and target.
constexpr double slowAllowance = 4e7;
constexpr double slowAllowancePerRow = 100;
// Where fresh moments fail even in double-double, the next windows' will too. This many go straight to their rows.
constexpr int retryInterval = 16;

class Sweep {
 public:
  Sweep(const Neighbourhoods& neighbourhoods, std::span<const Level> levels, std::size_t targets)
      : neighbourhoods_(neighbourhoods),
        levels_(levels),
        plain_(levels, neighbourhoods.degree),
        wide_(levels, neighbourhoods.degree),
        recentringLeft_(4.0 * static_cast<double>(levels.size())),
        slowLeft_(slowAllowance + slowAllowancePerRow * static_cast<double>(levels.size() + targets)) {}

  double fitAt(double x) {
    moveTo(x);
    if (window_.size() <= neighbourhoods_.degree + 1) return fitDirectly();
    double value = plain_.fit(window_);
    if (std::isnan(value) && recentringLeft_ > 0) {
      recentringLeft_ -= window_.size();
      plain_.recentre(window_);
      value = plain_.fit(window_);
    }
    return std::isnan(value) ? fitPrecisely() : value;
  }

 private:
  // Both edges of the window only ever move right, since the radius changes no faster than x.
  void moveTo(double x) {
    const auto& [rows, nearest, stretch, degree] = neighbourhoods_;
    const int lastStart = static_cast<int>(rows.size()) - nearest;
    while (start_ < lastStart && rows[start_ + nearest].x - x < x - rows[start_].x) ++start_;
    const double radius = std::max(x - rows[start_].x, rows[start_ + nearest - 1].x - x) * stretch;

    const int count = static_cast<int>(levels_.size());
    Window next{x, radius, window_.first, window_.split, window_.last};
    while (next.split < count && levels_[next.split].x < x) ++next.split;
    while (next.first < next.split && x - levels_[next.first].x >= radius) ++next.first;
    while (next.last < count && levels_[next.last].x - x < radius) ++next.last;
    recentringLeft_ += recentringAllowance * (1 + next.split - window_.split);
    window_ = next;
  }

  [[clang::minsize]] double fitPrecisely() {
    double value = wide_.fit(window_);
    if (!std::isnan(value)) return value;
    chargeForWindow();
    if (--untilRetry_ >= 0) return fitDirectly();
    wide_.recentre(window_);
    value = wide_.fit(window_);
    if (!std::isnan(value)) return value;
    untilRetry_ = retryInterval;
    return fitDirectly();
  }

  [[clang::minsize]] void chargeForWindow() {
    slowLeft_ -= window_.size();
    if (slowLeft_ >= 0) return;
    fail(ErrorCode::limitExceeded,
         {"loess would take too long: many rows lie in clusters far tighter than the gaps between them, or have "
          "weights of vastly different sizes. Smooth each cluster alone, round x, or lower the degree."});
  }

  [[clang::minsize]] double fitDirectly() {
    rows_.clear();
    for (const Level& level : levels_.subspan(window_.first, window_.size())) {
      const double u = std::abs(level.x - window_.x) / window_.radius;
      const double cubic = 1 - u * u * u;
      if (cubic > 0) rows_.add(level.x, level.y, std::sqrt(level.weight) * std::sqrt(cubic) * cubic);
    }
    if (rows_.size() == 0) return nearestMean();
    return fitLocally(rows_, neighbourhoods_.degree, window_.x).at(window_.x);
  }

  // For a window with no weight in it: the fit as its radius just passes the nearest level, or the nearest two.
  double nearestMean() const {
    const Level& before = levels_[std::max(window_.split - 1, 0)];
    const Level& after = levels_[std::min<std::size_t>(window_.split, levels_.size() - 1)];
    const double lead = std::abs(after.x - window_.x) - std::abs(before.x - window_.x);
    if (lead != 0) return lead > 0 ? before.y : after.y;
    return before.y + (after.y - before.y) * (after.weight / (before.weight + after.weight));
  }

  Neighbourhoods neighbourhoods_;
  std::span<const Level> levels_;
  RunningMoments<Pair> plain_;
  RunningMoments<WidePair> wide_;
  LocalRows rows_;
  Window window_;
  // The first of the nearest rows.
  int start_ = 0;
  int untilRetry_ = 0;
  double recentringLeft_;
  double slowLeft_;
};

}  // namespace

std::vector<double> sweep(const Neighbourhoods& neighbourhoods, std::span<const Level> levels,
                          std::span<const Place> targets) {
  Sweep windows(neighbourhoods, levels, targets.size());
  std::vector<double> fits(targets.size());
  for (std::size_t i = 0; i < targets.size(); ++i) {
    fits[i] = i > 0 && targets[i].x == targets[i - 1].x ? fits[i - 1] : windows.fitAt(targets[i].x);
  }
  return fits;
}

}  // namespace polyreg::smooth
