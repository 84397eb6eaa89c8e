#include "fit/degree_scores.hpp"

#include "model/statistics.hpp"
#include "solver/householder.hpp"
#include "solver/leave_one_out.hpp"
#include "solver/ridge.hpp"
#include "solver/summary.hpp"

namespace polyreg {
namespace {

// Scores the degrees from one attempt at factorising the rows, or finds that the attempt is too coarse.
class Scorer {
 public:
  Scorer(Rows& rows, const Ladder& ladder, const Attempt& attempt)
      : rows_(rows), ladder_(ladder), attempt_(attempt), census_(rows.census()), sizes_(ladder.sizes) {
    const bool countedDistinct = attempt.method != Method::moments && ladder.terms.inputs() == 1;
    const auto distinct = std::ssize(attempt.landmarks);
    while (countedDistinct && sizes_.size() > 1 && sizes_.back() > distinct && (ladder.ridge == 0 || distinct < 2)) {
      sizes_.pop_back();
    }
  }

  bool score(Criterion criterion, const Folds* folds, std::vector<DegreeScore>& scores) {
    Factor all = attempt_.factors[0];
    for (std::size_t fold = 1; fold < attempt_.factors.size(); ++fold) absorb(all, attempt_.factors[fold]);
    if (!resolvesResiduals(all)) return false;
    const Factor solvable = prepared(all);
    if (tooCoarse_) return false;
    std::vector<Candidate> candidates;
    for (const int size : sizes_) {
      const bool needed = ladder_.ridge > 0 || criterion == Criterion::leaveOneOut;
      candidates.push_back({&solvable, solution(solvable, needed ? size : 0)});
      const double squares =
          ladder_.ridge > 0 ? residualSquares(all, candidates.back().coefficients) : solvable.squaresFrom(size);
      scores.push_back({static_cast<int>(scores.size()), rmseOf(squares), notANumber, notANumber});
    }
    if (criterion == Criterion::crossValidation) {
      crossValidate(*folds, scores);
    } else if (criterion == Criterion::leaveOneOut) {
      const LeaveOneOut errors = leaveOneOut(rows_, attempt_.frame, candidates, solvable.precise() && isLast());
      tooCoarse_ = errors.leastGap < 1e-4 && !isLast();
      for (DegreeScore& entry : scores) entry.score = rmseOf(errors.squares[entry.degree]);
    } else {
      for (DegreeScore& entry : scores) entry.score = information(criterion, entry, solvable);
    }
    return !tooCoarse_;
  }

 private:
  bool isLast() const { return attempt_.method == Method::wideQr; }

  double rmseOf(double squares) const {
    return std::sqrt(squares) / constantNorm(attempt_.frame, census_) / attempt_.frame.yScale;
  }

  // Scores are differences of the fit from y, which a close fit leaves few digits.
  bool resolvesResiduals(const Factor& all) const {
    const double share = all.squaresFrom(sizes_.back()) / all.squaresFrom(0);
    const double unit = roundoffOf(attempt_.method, census_.used);
    return isLast() || !(share * 1e-9 < (attempt_.method == Method::moments ? 8 * unit : 1e10 * unit * unit));
  }

  // Applies the penalty or drops aliased terms, and gives up the degrees that the factor cannot bear.
  Factor prepared(Factor factor) {
    const bool several = ladder_.terms.inputs() > 1;
    if (ladder_.ridge > 0) return penalised(attempt_.frame, factor, census_.x, ladder_.ridge);
    if (several && attempt_.method != Method::moments) {
      dropAliased(factor, aliasTolerance, constantNorm(attempt_.frame, census_));
    }
    const auto bears = [&](int size) {
      return (several || factor.rank(size) == size) &&
             conditioningOf(factor, size).number() <= conditionLimit(attempt_.method, census_.used);
    };
    while (sizes_.size() > 1 && !bears(sizes_.back())) {
      tooCoarse_ = !isLast();
      if (tooCoarse_) break;
      sizes_.pop_back();
    }
    return factor;
  }

  double information(Criterion criterion, const DegreeScore& entry, const Factor& factor) const {
    const double rmse = std::max(entry.trainingRmse, tieLevel(census_));
    const double fit = deviance(census_.used, std::log(rmse) + std::log(census_.rootNorm), census_.logRootSum);
    const int parameters = factor.rank(sizes_[entry.degree]);
    return criterion == Criterion::aic ? akaike(fit, parameters) : schwarz(fit, parameters, census_.used);
  }

  // Halving shares the merges: k log k of them give all k training sets.
  void holdOut(int first, int last, const Factor& outside, Eigen::MatrixXd& squares) {
    if (last - first == 1) {
      const Factor training = prepared(outside);
      for (int degree = 0; !tooCoarse_ && degree < std::ssize(sizes_); ++degree) {
        squares(first, degree) = residualSquares(attempt_.factors[first], solution(training, sizes_[degree]));
      }
      return;
    }
    const int middle = (first + last) / 2;
    for (const bool upper : {false, true}) {
      if (tooCoarse_) return;
      Factor wider = outside;
      for (int fold = upper ? first : middle; fold < (upper ? middle : last); ++fold)
        absorb(wider, attempt_.factors[fold]);
      holdOut(upper ? middle : first, upper ? last : middle, wider, squares);
    }
  }

  void crossValidate(const Folds& folds, std::vector<DegreeScore>& scores) {
    const int count = folds.count();
    Eigen::MatrixXd squares(count, sizes_.size());
    holdOut(0, count, Factor(ladder_.terms.size(), isLast()), squares);
    if (tooCoarse_) return;
    scores.resize(sizes_.size());
    for (DegreeScore& entry : scores) {
      double pooled = 0;
      double mean = 0;
      double spread = 0;
      for (int fold = 0; fold < count; ++fold) {
        pooled += squares(fold, entry.degree);
        mean += squares(fold, entry.degree) / folds.weights[fold] / count;
      }
      for (int fold = 0; fold < count; ++fold) {
        const double gap = squares(fold, entry.degree) / folds.weights[fold] - mean;
        spread += gap * gap / (count - 1) / count;
      }
      entry.score = rmseOf(pooled);
      // The delta method carries the standard error of the folds' mean squared error to its root.
      const double yScale = attempt_.frame.yScale;
      entry.standardError = pooled > 0 ? std::sqrt(spread) / (2 * entry.score * yScale) / yScale : 0;
    }
  }

  Rows& rows_;
  const Ladder& ladder_;
  const Attempt& attempt_;
  const Census& census_;
  std::vector<int> sizes_;
  bool tooCoarse_ = false;
};

}  // namespace

std::vector<DegreeScore> scoreDegrees(Rows& rows, const Ladder& ladder, Criterion criterion, Folds* folds) {
  std::vector<DegreeScore> scores;
  escalate(rows, ladder.terms, ladder.fixedIntercept, folds, [&](const Attempt& attempt) {
    scores.clear();
    // Each fold's own factor must be as accurate as the training sets'.
    for (const Factor& factor : attempt.factors) {
      const bool mayFail = attempt.method == Method::moments;
      if (mayFail && conditioningOf(factor, factor.size()).number() > conditionLimit(attempt.method, 0)) return false;
    }
    return Scorer(rows, ladder, attempt).score(criterion, folds, scores);
  });
  const auto failed = [](const DegreeScore& entry) { return entry.degree > 0 && !(entry.score < infinity); };
  scores.erase(std::ranges::find_if(scores, failed), scores.end());
  return scores;
}

}  // namespace polyreg
