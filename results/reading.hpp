// What the readers of all formats share.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "db/intake.hpp"
#include "results/json_tree.hpp"

namespace ocltune::results {

// What the user supplies for files that do not say it themselves.
struct Hints {
  std::optional<std::string> kernel;
  std::string library = "custom";
  std::optional<Precision> precision;
  std::optional<std::string> size;
  DeviceIdentity device;
};

// From the values of kernel, library, precision, size, type, vendor, architecture and device.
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
};

// Reads one JSON format. Every reader is shown the whole document, and ignores one that is not its own.
class JsonReader {
 public:
  virtual ~JsonReader() = default;
  // An element of one of the long arrays, which `document` does not keep. Its key says which.
  virtual void take(const JsonValue& element, const JsonValue& document) = 0;
  // False if the document was not in this format.
  virtual bool finish(const JsonValue& document) = 0;
};

// These throw Error naming the field.

// From an object of name to value.
Configuration read_parameters(const JsonValue& object);
// For a library's kernels, whose values are all whole numbers: 4.0 becomes 4.
void require_whole_numbers(Configuration& configuration);
// Refuses names that are empty, too long or hold a NUL, and unknown transposes.
void check_subject(const Subject& subject);
void add_measurement(std::vector<Measurement>& measurements, Measurement measurement, const Limits& limits);
// Runs `read`, putting "array[index]: " in front of the field that an Error names.
void read_element(std::string_view array, std::size_t index, const std::function<void()>& read);
// "CPU", "GPU", "accelerator" or "default", from any case.
std::string device_type(std::string_view text);

// The subject of a file that names at most a kernel and a device; hints supply the rest.
Subject hinted_subject(const ReadContext& context, const std::string& kernel, Device device);

}  // namespace ocltune::results
