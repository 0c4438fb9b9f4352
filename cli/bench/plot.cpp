#include "cli/bench/plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/output.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::cli::bench {
namespace {

constexpr double kWidth = 860;
constexpr double kHeight = 440;
constexpr double kLeft = 80;
constexpr double kRight = 690;
constexpr double kTop = 60;
constexpr double kBottom = 370;
// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr std::array kColours = {"#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"};

std::string escaped(std::string_view text) {
  std::string xml;
  for (const char letter : printable(text)) {
    xml += letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : letter == '&' ? "&amp;" : std::string(1, letter);
  }
  return xml;
}

std::string label(double x, double y, std::string_view anchor, std::string_view text,
                  std::string_view style = "") {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}' {}>{}</text>\n", x, y, anchor, style,
                     escaped(text));
}

std::string stroke(double x1, double y1, double x2, double y2, std::string_view colour,
                   std::string_view style = "") {
  return fmt::format("<line x1='{:.1f}' y1='{:.1f}' x2='{:.1f}' y2='{:.1f}' stroke='{}' {}/>\n", x1, y1, x2,
                     y2, colour, style);
}

std::string dot(double x, double y, std::string_view colour) {
  return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3.5' fill='{}'/>\n", x, y, colour);
}

template <typename Item>
std::size_t index_in(std::vector<Item>& items, const Item& item) {
  add_once(items, item);
  return std::find(items.begin(), items.end(), item) - items.begin();
}

class Panel {
 public:
  explicit Panel(const Run& run) : run_(run) {
    const Result& first = run.results.front();
    if (first.problem.dimensions == 3 && first.work.flops > 0) {
      unit_ = "GFLOP/s";
      amount_ = [](const Work& work) { return work.flops / 1e6; };
      ceiling_ = run.ceilings.gflops_is_limit ? run.ceilings.gflops : 0;
    } else if (first.work.bytes > 0) {
      unit_ = "GB/s";
      amount_ = [](const Work& work) { return work.bytes / 1e6; };
      ceiling_ = run.ceilings.gbytes_per_s;
    }
    double highest = std::max(ceiling_, 1e-9);
    for (const Result& result : run.results) {
      index_in(problems_, result.problem);
      index_in(implementations_, result.implementation);
      if (result.passed()) highest = std::max(highest, speed(result, result.quantile_ms(0)));
    }
    const double decade = std::pow(10, std::floor(std::log10(highest / 5)));
    for (const double multiple : {10, 5, 2, 1}) {
      if (multiple * decade * 6 >= highest) tick_ = multiple * decade;
    }
    ticks_ = static_cast<int>(highest / tick_) + 1;
  }

  std::string svg() const {
    const Result& first = run_.results.front();
    std::string title = first.kernel;
    if (first.precision != Precision::kNone) title += ", precision " + to_string(first.precision);
    title += to_string(first.problem).substr(size_text(first.problem).size());
    std::string picture =
        label(kLeft, 24, "start", title, "font-size='16' font-weight='bold'") +
        label(kLeft, 43, "start", run_.device.identity.name + "; median, with slowest and fastest sample",
              "fill='#555'") +
        axes();
    for (std::size_t i = 0; i < implementations_.size(); ++i) picture += series(i);
    return picture;
  }

 private:
  double speed(const Result& result, double time_ms) const { return amount_(result.work) / time_ms; }
  double x_of(std::size_t index) const {
    return kLeft +
           (kRight - kLeft) * (static_cast<double>(index) + 0.5) / static_cast<double>(problems_.size());
  }
  double y_of(double value) const { return kBottom - (kBottom - kTop) * value / (tick_ * ticks_); }

  std::string axes() const {
    std::string picture;
    for (int i = 0; i <= ticks_; ++i) {
      const double y = y_of(i * tick_);
      picture += stroke(kLeft, y, kRight, y, i == 0 ? "#333" : "#ddd") +
                 label(kLeft - 8, y + 4, "end", fmt::format("{:g}", i * tick_));
    }
    std::vector<std::string> names;
    std::size_t longest = 0;
    for (const Problem& problem : problems_) {
      const bool square = std::count(problem.size.begin(), problem.size.begin() + problem.dimensions,
                                     problem.size[0]) == problem.dimensions;
      longest = std::max(
          longest, names.emplace_back(square ? std::to_string(problem.size[0]) : size_text(problem)).size());
    }
    const auto every = static_cast<std::size_t>(
        std::ceil(static_cast<double>(names.size() * (8 * longest + 12)) / (kRight - kLeft)));
    for (std::size_t i = 0; i < names.size(); i += every) {
      picture += stroke(x_of(i), kBottom, x_of(i), kBottom + 5, "#333") +
                 label(x_of(i), kBottom + 20, "middle", names[i]);
    }
    picture += label((kLeft + kRight) / 2, kBottom + 45, "middle", "size") +
               label(-(kTop + kBottom) / 2, 20, "middle", unit_, "transform='rotate(-90)'");
    if (ceiling_ <= 0) return picture;
    return picture + stroke(kLeft, y_of(ceiling_), kRight, y_of(ceiling_), "#555", "stroke-dasharray='6 4'") +
           label(kLeft + 4, y_of(ceiling_) - 5, "start", "measured ceiling, " + rate_text(ceiling_),
                 "fill='#555'");
  }

  std::string series(std::size_t index) const {
    const char* colour = kColours.at(index % kColours.size());
    const double legend_y = kTop + 10 + 22 * static_cast<double>(index);
    std::string picture = dot(kRight + 25, legend_y, colour) +
                          label(kRight + 36, legend_y + 4, "start", implementations_[index]);
    // Side by side, so that one's whiskers do not hide another's.
    const double shift =
        3 * (static_cast<double>(index) - static_cast<double>(implementations_.size() - 1) / 2);
    std::vector<std::pair<double, double>> unbroken;
    for (std::size_t i = 0; i < problems_.size(); ++i) {
      const auto result = std::find_if(run_.results.begin(), run_.results.end(), [&](const Result& each) {
        return each.problem == problems_[i] && each.implementation == implementations_[index] &&
               each.passed();
      });
      if (result == run_.results.end()) {
        unbroken.clear();
        continue;
      }
      const double x = x_of(i) + shift;
      const double y = y_of(speed(*result, result->measurement.time_ms));
      if (!unbroken.empty())
        picture += stroke(unbroken.back().first, unbroken.back().second, x, y, colour, "stroke-width='2'");
      picture += stroke(x, y_of(speed(*result, result->quantile_ms(0))), x,
                        y_of(speed(*result, result->quantile_ms(1))), colour) +
                 dot(x, y, colour);
      unbroken.emplace_back(x, y);
    }
    return picture;
  }

  const Run& run_;
  // A user's kernel may state no work.
  std::string unit_ = "runs/s";
  double (*amount_)(const Work&) = [](const Work&) { return 1e3; };
  double ceiling_ = 0;
  double tick_ = 1;
  int ticks_ = 1;
  std::vector<Problem> problems_;
  std::vector<std::string> implementations_;
};

}  // namespace

std::string plot_svg(const std::vector<Run>& runs) {
  std::string panels;
  double height = 0;
  for (const Run& run : runs) {
    if (run.results.empty()) continue;
    panels += fmt::format("<g transform='translate(0 {})'>\n{}</g>\n", height, Panel(run).svg());
    height += kHeight;
  }
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
      "font-family='sans-serif' font-size='13'>\n<rect width='100%' height='100%' "
      "fill='white'/>\n{2}</svg>\n",
      kWidth, height, panels);
}

}  // namespace ocltune::cli::bench
