#pragma once

#include <memory>
#include <set>
#include <tuple>
#include <vector>

#include "tuner_core/loop/task.hpp"
#include "tuner_core/shapes/cost_model.hpp"

namespace ocltune {

class Worker;

// One kernel, in one precision, on many problems.
struct ShapesTask {
  TargetSpec spec;
  std::shared_ptr<const Target> target;
  std::shared_ptr<const CostModel> model;  // Null if the kernel has none on this device.
  std::vector<Problem> problems;

  Task on(std::size_t problem) const { return {spec, target, problems.at(problem)}; }
  Configuration program_of(const Configuration& configuration) const {
    return model ? model->program_of(configuration) : configuration;
  }

  // What one build serves: a program, in one layout and with one set of transposes.
  using Build = std::tuple<Configuration, Layout, std::string>;
  Build build_of(const Configuration& configuration, std::size_t problem) const {
    return {program_of(configuration), problems.at(problem).layout, problems.at(problem).trans};
  }
};

// Runs configurations in a worker on one problem after another, building each program only once.
class ShapeRunner {
 public:
  ShapeRunner(Worker& worker, const ShapesTask& task) : worker_(worker), task_(task) {}

  // Checks every element, then calls `time`. A failure counts only if the device still works; otherwise this
  // throws Error.
  Measurement measure(const Configuration& configuration, std::size_t problem, Method method,
                      double limit_seconds, const std::function<std::vector<double>()>& time);
  // Makes it the configuration that the worker runs. Throws as a Worker does.
  void load(const Configuration& configuration, std::size_t problem);
  bool has_built(const Configuration& configuration, std::size_t problem) const {
    return built_.contains(task_.build_of(configuration, problem));
  }

 private:
  Worker& worker_;
  const ShapesTask& task_;
  std::set<ShapesTask::Build> built_;
};

}  // namespace ocltune
