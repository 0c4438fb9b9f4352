// What the readers of all formats share.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "db/series_importer.hpp"
#include "results/json_input.hpp"
#include "tuner_core/records/libraries.hpp"

namespace ocltune::results {

// How to choose the winner of a file whose objective is not time.
enum class RankBy { kTime, kLeast, kMost };

// What the user supplies for files that do not say it themselves.
struct Hints {
  std::optional<std::string> kernel;
  std::string library = kCustomLibrary.name;
  std::optional<Precision> precision;
  std::optional<std::string> size;
  DeviceIdentity device;
  std::optional<RankBy> rank_by;
};

// From the values of kernel, library, precision, size, type, vendor, architecture, device and rank-by.
Hints read_hints(const std::function<std::optional<std::string>(const std::string& name)>& given);

struct Limits {
  std::size_t file_bytes = 384 << 20;       // Of one file, packed or unpacked.
  std::size_t unpacked_bytes = 1024 << 20;  // Of all that one archive holds.
  std::size_t archive_members = 20'000;
  int archive_depth = 3;
  std::size_t record_values = 2'000'000;
  std::size_t series_measurements = 400'000;
};

struct ReadContext {
  const Catalog& catalog;
  const Hints& hints;
  const Limits& limits;
  db::SeriesSink sink;
  // Tells the user of a choice that was made in reading the file.
  std::function<void(const std::string&)> note;
  // True for a page from a server, where one user's bad series must not cost everyone else's.
  bool leaves_out_bad_series = false;
};

// Reads one JSON format. Every reader is shown the whole document, and ignores one that is not its own.
class JsonReader {
 public:
  virtual ~JsonReader() = default;
  // An element of one of the long lists, which `document` does not keep. Its key says which.
  virtual void take(const JsonField& element, const JsonField& document) = 0;
  // False if the document was not in this format.
  virtual bool finish(const JsonField& document) = 0;
};

// These throw Error naming the field.

// From an object of name to value.
Configuration read_parameters(const JsonField& object);
// The field's key is the parameter's name.
void add_parameter(Configuration& configuration, const JsonField& field);
// For a library's kernels, whose values are all whole numbers: 4.0 becomes 4. Other values stay, and are
// flagged.
void use_whole_numbers(Configuration& configuration);
// From an array of times, without those that are not positive numbers.
std::vector<double> read_samples(const JsonField& times);
// Refuses names that are empty, too long or hold a NUL, and unknown transposes.
void check_subject(const Subject& subject);
// Refuses a count of measurements past the limit.
void require_room(std::size_t measurements, const Limits& limits);
void add_measurement(std::vector<Measurement>& measurements, Measurement measurement, const Limits& limits);
// Runs `read`, putting "array[index]: " in front of the field that an Error names.
void read_element(std::string_view array, std::size_t index, const std::function<void()>& read);
// "CPU", "GPU", "accelerator" or "default", from any case.
std::string device_type(std::string_view text);

// The subject of a file that names at most a kernel, a device and a size; hints supply the rest.
Subject hinted_subject(const ReadContext& context, const std::string& kernel, Device device,
                       std::optional<std::string> size = {});

}  // namespace ocltune::results
