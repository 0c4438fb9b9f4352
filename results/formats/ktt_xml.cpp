#include <expat.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <exception>

#include "results/formats/ktt.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::results {
namespace {

// Gives each <KernelResult> to the reader of KTT's JSON, as that format would hold it.
class KttXmlParser {
 public:
  explicit KttXmlParser(const ReadContext& context) : limits_(context.limits), reader_(ktt_reader(context)) {
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* name, const char** attributes) {
          guarded(self, [&](KttXmlParser& parser) { parser.open(name, attributes); });
        },
        [](void* self, const char* name) {
          guarded(self, [&](KttXmlParser& parser) { parser.close(name); });
        });
    XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* self, const char*, const char*, const char*, int) {
      guarded(self, [](KttXmlParser&) { throw bad_input("KTT's XML has no DOCTYPE; remove it"); });
    });
  }

  void parse(std::string_view text) {
    const XML_Status status = XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), XML_TRUE);
    if (failure_) std::rethrow_exception(failure_);
    if (status != XML_STATUS_OK) {
      throw bad_input(fmt::format("not valid XML: line {}: {}", XML_GetCurrentLineNumber(parser_.get()),
                                  XML_ErrorString(XML_GetErrorCode(parser_.get()))));
    }
    reader_->finish(JsonField(document_));
  }

 private:
  // An exception must not pass through Expat, which is C.
  static void guarded(void* self, const std::function<void(KttXmlParser&)>& step) {
    auto& parser = *static_cast<KttXmlParser*>(self);
    try {
      if (!parser.failure_) step(parser);
    } catch (...) {
      parser.failure_ = std::current_exception();
      XML_StopParser(parser.parser_.get(), XML_FALSE);
    }
  }

  nlohmann::json as_object(const char** attributes) {
    nlohmann::json object = nlohmann::json::object();
    for (; *attributes != nullptr; attributes += 2) object[attributes[0]] = attributes[1];
    values_ += object.size() + 1;
    if (values_ > limits_.record_values)
      throw bad_input(
          fmt::format("one record holds more than the limit of {} values", limits_.record_values));
    return object;
  }

  static nlohmann::json with_json_value(nlohmann::json pair) {
    const std::string type = pair.value("ValueType", ""), value = pair.value("Value", "");
    if (type == "Bool") pair["Value"] = value == "true" || value == "1";
    // KTT writes a string as "name value".
    const std::string prefix = pair.value("Name", "") + " ";
    if (type == "String" && value.starts_with(prefix)) pair["Value"] = value.substr(prefix.size());
    return pair;
  }

  void open(std::string_view name, const char** attributes) {
    if (++depth_ > kMaxJsonDepth)
      throw bad_input(fmt::format("the XML is nested deeper than the limit of {} levels", kMaxJsonDepth));
    if (depth_ == 2 && name == "Metadata") {
      document_["Metadata"] = as_object(attributes);
    } else if (depth_ == 3 && name == "KernelResult") {
      values_ = 0;
      result_ = as_object(attributes);
      result_["Configuration"] = nlohmann::json::array();
    } else if (depth_ == 5 && name == "Pair" && result_.is_object()) {
      result_["Configuration"].push_back(with_json_value(as_object(attributes)));
    }
  }

  void close(std::string_view name) {
    if (depth_-- != 3 || name != "KernelResult") return;
    reader_->take(JsonField(result_, "Results"), JsonField(document_));
    result_ = nullptr;
  }

  const Limits& limits_;
  std::unique_ptr<JsonReader> reader_;
  // The text is in UTF-8 by now, whatever it declares.
  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate("UTF-8"), XML_ParserFree};
  nlohmann::json document_ = nlohmann::json::object();
  nlohmann::json result_;
  std::size_t depth_ = 0;
  std::size_t values_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

bool is_ktt_xml(std::string_view text) {
  return text.starts_with('<') && text.substr(0, 4096).find("<TuningData") != std::string_view::npos;
}

void read_ktt_xml(std::string_view text, const ReadContext& context) { KttXmlParser(context).parse(text); }

}  // namespace ocltune::results
