#include "tuner_core/shapes/cost_fit.hpp"

#include <algorithm>
#include <cmath>

#include "tuner_core/records/lists.hpp"

namespace ocltune {
namespace {

// For each fitted constant, the logarithm of the factor by which it differs from its start.
using LogFactors = std::vector<double>;

constexpr double kPullToStart = 0.04;
// Errors beyond this count in proportion, not squared.
constexpr double kOrdinaryError = 0.08;
constexpr double kLargestLogFactor = 4;

// Gaussian elimination, which needs no pivoting here: the matrix is positive definite.
std::vector<double> solve_linear(std::vector<std::vector<double>> matrix, std::vector<double> right) {
  for (std::size_t pivot = 0; pivot < right.size(); ++pivot) {
    for (std::size_t row = 0; row < right.size(); ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = pivot; column < right.size(); ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t row = 0; row < right.size(); ++row) right[row] /= matrix[row][row];
  return right;
}

// Levenberg-Marquardt, on Huber's loss.
class CostFit {
 public:
  CostFit(const CostConstants& start, const std::vector<CostSample>& samples,
          const std::vector<std::string>& held)
      : start_(start), samples_(samples) {
    for (const auto& [name, value] : start) {
      if (!contains(held, name)) fitted_.push_back(name);
    }
  }

  CostConstants run() const {
    constexpr int kSteps = 14;
    LogFactors best(fitted_.size());
    double least_loss = loss(best);
    double damping = 0.1;
    for (int step = 0; step < kSteps; ++step) {
      const LogFactors next = stepped(best, damping);
      const double next_loss = loss(next);
      if (next_loss < least_loss) {
        best = next;
        least_loss = next_loss;
        damping /= 4;
      } else {
        damping *= 8;
      }
    }
    return costs_at(best);
  }

 private:
  CostConstants costs_at(const LogFactors& factors) const {
    CostConstants costs = start_;
    for (std::size_t i = 0; i < factors.size(); ++i) costs.at(fitted_[i]) *= std::exp(factors[i]);
    return costs;
  }

  std::vector<double> errors_at(const LogFactors& factors) const {
    return mapped(samples_, [costs = costs_at(factors)](const CostSample& sample) {
      const double error = std::log(sample.predict(costs) / sample.time_ms);
      return std::isfinite(error) ? error : 0;
    });
  }

  double loss(const LogFactors& factors) const {
    const std::vector<double> errors = errors_at(factors);
    double sum = 0;
    for (std::size_t i = 0; i < errors.size(); ++i) {
      const double size = std::abs(errors[i]), squared_part = std::min(size, kOrdinaryError);
      sum += samples_[i].weight * squared_part * (2 * size - squared_part);
    }
    for (const double factor : factors) sum += kPullToStart * factor * factor;
    return sum;
  }

  LogFactors stepped(LogFactors from, double damping) const {
    // Wide enough to see past the corners where one limit takes over from another.
    constexpr double kNudge = 0.05;
    const std::size_t count = from.size();
    const std::vector<double> errors = errors_at(from);
    std::vector<std::vector<double>> slopes;
    for (std::size_t j = 0; j < count; ++j) {
      LogFactors nudged = from;
      nudged[j] += kNudge;
      std::vector<double>& slope = slopes.emplace_back(errors_at(nudged));
      for (std::size_t i = 0; i < errors.size(); ++i) slope[i] = (slope[i] - errors[i]) / kNudge;
    }
    std::vector matrix(count, std::vector<double>(count));
    std::vector<double> right(count);
    for (std::size_t j = 0; j < count; ++j) {
      matrix[j][j] = kPullToStart + damping;
      right[j] = -kPullToStart * from[j];
      for (std::size_t i = 0; i < errors.size(); ++i) {
        const double weight =
            samples_[i].weight * kOrdinaryError / std::max(std::abs(errors[i]), kOrdinaryError);
        right[j] -= weight * slopes[j][i] * errors[i];
        for (std::size_t k = 0; k < count; ++k) matrix[j][k] += weight * slopes[j][i] * slopes[k][i];
      }
    }
    const std::vector<double> change = solve_linear(std::move(matrix), std::move(right));
    for (std::size_t j = 0; j < count; ++j)
      from[j] = std::clamp(from[j] + std::clamp(change[j], -1.0, 1.0), -kLargestLogFactor, kLargestLogFactor);
    return from;
  }

  const CostConstants& start_;
  const std::vector<CostSample>& samples_;
  std::vector<std::string> fitted_;
};

}  // namespace

CostConstants fit_costs(const CostConstants& start, const std::vector<CostSample>& samples,
                        const std::vector<std::string>& held) {
  return CostFit(start, samples, held).run();
}

}  // namespace ocltune
