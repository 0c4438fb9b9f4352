#include "results/formats/workload_csv.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <tuple>

#include "io/csv.hpp"
#include "io/encoding.hpp"
#include "io/whole_numbers.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/call_flags.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

constexpr std::array<std::string_view, 17> kWorkloadColumns = {
    "routine", "precision", "layout", "trans", "transa", "transb", "batch", "m", "n", "k", "calls",
    "implementation", "side", "uplo", "diag",
    // A recording has these, which change nothing yet.
    "alignment", "beta"};
constexpr std::array<std::string_view, 3> kSizeColumns = {"m", "n", "k"};

// "Trans A", "trans_a" and "transa" are one.
std::string column_named(const std::string& heading) {
  std::string name = io::plain_heading(heading);
  std::erase(name, '_');
  return name;
}

bool is_workload_header(const std::vector<std::string>& cells) {
  const std::vector<std::string> names = mapped(cells, column_named);
  // An n alone may be a transposition flag.
  return contains(names, "m") || (contains(names, "n") && std::ranges::none_of(cells, [](const auto& cell) {
                                    return parse_real(cell).has_value();
                                  }));
}

struct NamedRoutine {
  const KernelInfo* kernel = nullptr;
  std::optional<Precision> precision;  // If the name tells it, as in dgemm.
};

std::optional<NamedRoutine> find_routine(std::string_view word, const Catalog& catalog) {
  const std::string name = lower_case(word);
  for (const std::string& spelling : {name, "x" + name}) {
    if (const KernelInfo* kernel = catalog.find(kBuiltinLibrary.name, spelling)) return NamedRoutine{kernel};
  }
  // As in dgemm, idamax and dznrm2.
  for (const std::size_t letter : {0, 1}) {
    if (name.find_first_of("hsdcz", letter) != letter || (letter == 1 && name.find_first_of("isd") != 0))
      continue;
    if (const KernelInfo* kernel = catalog.find(kBuiltinLibrary.name, "x" + name.substr(letter + 1)))
      return NamedRoutine{kernel, parse_precision(name.substr(letter, 1))};
  }
  return std::nullopt;
}

NamedRoutine routine_named(std::string_view word, const Catalog& catalog) {
  if (const auto routine = find_routine(word, catalog)) return *routine;
  throw bad_input(
      fmt::format("ocltune has no routine '{:.40}'; remove the row, or use a BLAS name such as gemm", word));
}

// BLAS names the storage in a routine's second letter, as in gbmv and tbsv.
bool is_banded(const KernelInfo& kernel) { return kernel.routine.find('b') == 1; }

// Turns the rows below a header into calls.
class WorkloadTable {
 public:
  WorkloadTable(const io::CsvReader& reader, const Catalog& catalog, const WorkloadDefaults& defaults)
      : header_(reader.header()),
        decimal_comma_(reader.delimiter() != ','),
        catalog_(catalog),
        defaults_(defaults) {
    for (std::size_t i = 0; i < header_.cells.size(); ++i) {
      const std::string name = column_named(header_.cells[i]);
      if (!contains(kWorkloadColumns, name)) {
        if (!name.empty()) workload_.ignored_columns.push_back(header_.cells[i]);
      } else if (!columns_.emplace(name, i).second) {
        throw header_.error(fmt::format("two columns are named {}; remove one", name));
      }
    }
  }

  void add(io::CsvRow row) {
    row_ = std::move(row);
    if (row_.cells.front().starts_with("# ") || row_.cells == header_.cells) return;
    try {
      require_aligned_cells();
      const std::int64_t calls = count("calls", kMaxWorkloadCalls).value_or(1);
      const std::int64_t batch = is_left_out(cell("batch")) ? 0 : count("batch", kMaxDimension).value_or(0);
      const std::string implementation = implementation_of_row();
      if (implementation == kClblastLibrary.name && !cell("routine").empty() && !is_ours()) {
        std::int64_t& sum = workload_.other_routines[lower_case(cell("routine").substr(0, 40))];
        sum = std::min(sum + calls, kMaxWorkloadCalls);
        return;
      }
      NamedRoutine routine = routine_of_row();
      if (batch > 1 && routine.kernel->batched_kernel.empty())
        throw bad_input(fmt::format("batch is {}, and {} has no batched form; empty that cell", batch,
                                    routine.kernel->name));
      const std::int64_t members =
          routine.kernel->batched_kernel.empty() ? 1 : (batch > 0 ? batch : defaults_.batch);
      if (members > 1) routine.kernel = catalog_.find(kBuiltinLibrary.name, routine.kernel->batched_kernel);
      Problem problem = problem_of_row(*routine.kernel);
      problem.batch = members;
      for (const Precision precision : precisions_of_row(routine))
        add_call({routine.kernel, precision, problem, calls, row_.line, implementation});
    } catch (const Error& error) {
      throw row_.error(error.what());
    }
  }

  Workload finish() {
    if (workload_.rows.empty() && workload_.other_routines.empty())
      throw header_.error("no row follows the header; add one for each call");
    return std::move(workload_);
  }

 private:
  // Empty if there is no such column.
  std::string_view cell(std::string_view name) const {
    const auto column = columns_.find(name);
    if (column == columns_.end() || column->second >= row_.cells.size()) return {};
    return row_.cells[column->second];
  }

  // In a column that does not apply to the routine, people also write a dash or the like.
  static bool is_left_out(std::string_view text) {
    constexpr std::array<std::string_view, 6> kMarks = {"", "-", "na", "n/a", "null", "none"};
    return contains(kMarks, lower_case(text));
  }

  std::optional<std::int64_t> count(std::string_view name, std::int64_t most, std::int64_t least = 1) const {
    if (cell(name).empty()) return std::nullopt;
    try {
      const std::int64_t number = io::parse_whole_number(cell(name), decimal_comma_);
      if (number >= least && number <= most) return number;
      throw bad_input(fmt::format("{} is not from {} to {}", number, least, most));
    } catch (const Error& error) {
      throw bad_input(fmt::format("in column {}, {}", name, error.what()));
    }
  }

  // An unquoted 1,024 moves every later cell one column on.
  void require_aligned_cells() {
    const bool has_grown = row_.fields > std::max(header_.fields, usual_fields_.value_or(row_.fields));
    usual_fields_ = usual_fields_.value_or(row_.fields);
    const auto is_thousands = [&](const auto& column) {
      const std::string_view text = cell(column.first);
      return text.size() == 3 && text.starts_with('0') && parse_integer(text) && column.second > 0 &&
             row_.cells[column.second - 1].size() <= 3 && parse_integer(row_.cells[column.second - 1]);
    };
    const char* fix = "write a number such as 1,024 without its comma";
    if (row_.cells.size() > header_.fields || (has_grown && !decimal_comma_)) {
      throw bad_input(fmt::format("it has {} cells and the header {}; {}", row_.fields, header_.fields,
                                  decimal_comma_ ? "remove a cell or add its heading" : fix));
    }
    if (!decimal_comma_ && std::ranges::any_of(columns_, is_thousands))
      throw bad_input(fmt::format("a comma seems to split a number in two; {}", fix));
  }

  // What a host BLAS ran would run on our kernels if it were offloaded.
  std::string implementation_of_row() const {
    std::string name = lower_case(cell("implementation"));
    if (is_left_out(name) || name == "host") return kBuiltinLibrary.name;
    if (name == kBuiltinLibrary.name || name == kClblastLibrary.name) return name;
    throw bad_input(fmt::format("implementation '{:.40}' is unknown; use builtin, clblast or host", name));
  }

  bool is_ours() const {
    const auto routine = find_routine(cell("routine"), catalog_);
    return routine && contains(routine->kernel->precisions, precisions_of_row(*routine).front());
  }

  NamedRoutine routine_of_row() const {
    if (!cell("routine").empty()) return routine_named(cell("routine"), catalog_);
    if (!defaults_.routine.empty()) return routine_named(defaults_.routine, catalog_);
    if (!columns_.contains("routine") && columns_.contains("k")) return routine_named("gemm", catalog_);
    throw bad_input("no routine is named; give one in a routine column, or on the command line");
  }

  std::vector<Precision> precisions_of_row(const NamedRoutine& routine) const {
    std::string text(cell("precision"));
    if (text.empty()) return routine.precision ? std::vector{*routine.precision} : defaults_.precisions;
    // A spreadsheet formats 3232 as it does the sizes.
    if (text.find_first_of("0123456789") == 0) text = std::to_string(count("precision", 6464).value_or(0));
    const Precision precision = parse_precision(text.substr(0, 40));
    if (routine.precision.value_or(precision) != precision) {
      throw bad_input(fmt::format("the routine's name means precision {}, not {}; change one of them",
                                  to_string(*routine.precision), to_string(precision)));
    }
    return {precision};
  }

  Problem problem_of_row(const KernelInfo& kernel) const {
    Problem problem{.dimensions = kernel.dimensions, .trans = trans_of_row(kernel)};
    if (kernel.has_layout)
      problem.layout = cell("layout").empty() ? defaults_.layout : parse_layout(cell("layout").substr(0, 40));
    problem.call_class = call_class_of(kernel, [&](const std::string& flag) {
      if (!is_left_out(cell(flag))) return std::string(cell(flag));
      return defaults_.flags.contains(flag) ? defaults_.flags.at(flag) : "";
    });
    // What BLAS calls n, the length of a vector or the order of a matrix, people also call m.
    std::string names = kernel.size_names;
    if (names.starts_with('n') &&
        (is_left_out(cell("n")) || (names == "n" && !kernel.has_layout && !is_left_out(cell("m")))))
      names[0] = columns_.contains("m") ? 'm' : 'n';
    for (const std::string_view name : kSizeColumns) {
      const std::size_t place = names.find(name);
      if (place != std::string::npos) {
        // A band may have no diagonal beside the main one.
        const auto extent = count(name, kMaxDimension, name == "k" && is_banded(kernel) ? 0 : 1);
        if (!extent) throw bad_input(fmt::format("{} needs {}, which is missing", kernel.name, name));
        problem.size.at(place) = std::max<std::int64_t>(*extent, 1);
      } else if (!is_left_out(cell(name)) && count(name, kMaxDimension, 0) > 1 &&
                 !(name == "m" && contains(kernel.flags, "uplo") && cell("m") == cell("n"))) {
        throw bad_input(
            fmt::format("{} has no size {}; empty that cell, or name another routine", kernel.name, name));
      }
    }
    return problem;
  }

  std::string trans_of_row(const KernelInfo& kernel) const {
    const auto letters = static_cast<std::size_t>(kernel.transposable_operands);
    std::string given(cell("trans"));
    for (const std::string_view flag : {cell("transa"), cell("transb")}) {
      if (is_left_out(flag)) continue;
      if (!cell("trans").empty()) throw bad_input("both trans and transa or transb are given; keep one kind");
      given += flag;
    }
    if (letters == 0 && (is_left_out(given) || given.find_first_not_of("nN") == std::string::npos)) return "";
    if (given.empty()) given = defaults_.trans.empty() ? std::string(letters, 'N') : defaults_.trans;
    std::string trans = lower_case(given);
    if (trans.size() != letters || trans.find_first_not_of("ntc") != std::string::npos) {
      constexpr std::array kAdvice = {"empty that cell", "use N, T or C", "use two of N, T and C, as in NT"};
      throw bad_input(
          fmt::format("trans '{:.40}' does not suit {}; {}", given, kernel.name, kAdvice.at(letters)));
    }
    for (char& letter : trans) letter -= 'a' - 'A';
    return trans;
  }

  void add_call(const WorkloadRow& call) {
    if (!contains(call.kernel->precisions, call.precision)) {
      throw bad_input(
          fmt::format("{} has no precision {}; use another", call.kernel->name, to_string(call.precision)));
    }
    const auto [place, is_new] = places_.try_emplace(
        {call.kernel->name, call.precision, call.problem, call.implementation}, workload_.rows.size());
    if (is_new) {
      workload_.rows.push_back(call);
    } else if ((workload_.rows[place->second].calls += call.calls) > kMaxWorkloadCalls) {
      throw bad_input(fmt::format("this call's rows add up to more than {} calls", kMaxWorkloadCalls));
    }
  }

  io::CsvRow header_;
  bool decimal_comma_;
  const Catalog& catalog_;
  const WorkloadDefaults& defaults_;
  std::map<std::string, std::size_t, std::less<>> columns_;
  io::CsvRow row_;                           // The one being read.
  std::optional<std::size_t> usual_fields_;  // The first row's.
  std::map<std::tuple<std::string, Precision, Problem, std::string>, std::size_t> places_;
  Workload workload_;
};

}  // namespace

Workload parse_workload(std::string csv, const Catalog& catalog, const WorkloadDefaults& defaults) {
  csv = io::to_utf8(std::move(csv));
  // Counted first, so that a file past the limit is refused at once.
  constexpr auto kMostLines = static_cast<std::ptrdiff_t>(kMaxWorkloadRows + io::kMaxCsvTitleRows + 1);
  if (std::max(std::ranges::count(csv, '\n'), std::ranges::count(csv, '\r')) > kMostLines)
    throw bad_input(fmt::format("more than the limit of {} rows; keep those that matter", kMaxWorkloadRows));
  auto reader = io::CsvReader::after_header(csv, is_workload_header);
  if (!reader) {
    throw bad_input(
        "no header names a column m or n; a workload is CSV that starts like routine,m,n,k,calls");
  }
  WorkloadTable table(*reader, catalog, defaults);
  while (auto row = reader->next()) table.add(std::move(*row));
  return table.finish();
}

Workload read_workload(const std::filesystem::path& path, const Catalog& catalog,
                       const WorkloadDefaults& defaults) {
  std::string content = read_file(path, kMaxWorkloadBytes);
  try {
    return parse_workload(std::move(content), catalog, defaults);
  } catch (const Error& error) {
    throw Error(error.kind(), path.string() + ": " + error.what());
  }
}

}  // namespace ocltune::results
