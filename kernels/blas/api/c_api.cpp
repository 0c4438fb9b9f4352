#include "kernels/blas/api/c_api.hpp"

#include <array>
#include <climits>
#include <span>
#include <string_view>

namespace ocltune::blas {
namespace {

static_assert(int{OCLTUNE_INVALID_ARGUMENT} == kInvalidArgument && int{OCLTUNE_DEVICE_LIMIT} == kDeviceLimit);

// A thread's std::string would be destroyed before atexit handlers run, and they may call us.
using ThreadText = std::array<char, 4096>;
thread_local ThreadText last_error;
thread_local ThreadText last_choice;

void keep(ThreadText& place, std::string_view text) {
  place[text.copy(place.data(), place.size() - 1)] = '\0';
}

template <typename Action>
int status_of(const Action& action) {
  try {
    action();
    return OCLTUNE_SUCCESS;
  } catch (const Error& error) {
    keep(last_error, error.what());
    return error.status();
  } catch (const std::exception& error) {
    keep(last_error, error.what());
    return CL_OUT_OF_HOST_MEMORY;
  }
}

}  // namespace

Layout to_layout(ocltune_layout layout) {
  if (layout == OCLTUNE_COL_MAJOR) return Layout::kColumnMajor;
  if (layout == OCLTUNE_ROW_MAJOR) return Layout::kRowMajor;
  throw Error(kInvalidArgument, "the layout must be OCLTUNE_COL_MAJOR or OCLTUNE_ROW_MAJOR");
}

Transpose to_transpose(ocltune_transpose trans) {
  if (trans == OCLTUNE_NO_TRANS) return Transpose::kNo;
  if (trans == OCLTUNE_TRANS) return Transpose::kYes;
  if (trans == OCLTUNE_CONJ_TRANS) return Transpose::kConjugate;
  throw Error(kInvalidArgument, "a transpose must be OCLTUNE_NO_TRANS, OCLTUNE_TRANS or OCLTUNE_CONJ_TRANS");
}

Side to_side(ocltune_side side) {
  if (side == OCLTUNE_LEFT) return Side::kLeft;
  if (side == OCLTUNE_RIGHT) return Side::kRight;
  throw Error(kInvalidArgument, "side must be OCLTUNE_LEFT or OCLTUNE_RIGHT");
}

Triangle to_uplo(ocltune_uplo uplo) {
  if (uplo == OCLTUNE_LOWER) return Triangle::kLower;
  if (uplo == OCLTUNE_UPPER) return Triangle::kUpper;
  throw Error(kInvalidArgument, "uplo must be OCLTUNE_LOWER or OCLTUNE_UPPER");
}

Diagonal to_diag(ocltune_diag diag) {
  if (diag == OCLTUNE_NON_UNIT) return Diagonal::kNonUnit;
  if (diag == OCLTUNE_UNIT) return Diagonal::kUnit;
  throw Error(kInvalidArgument, "diag must be OCLTUNE_NON_UNIT or OCLTUNE_UNIT");
}

Window to_window(const ocltune_window* window) {
  if (window == nullptr) throw Error(kInvalidArgument, "window is null");
  return {window->height,   window->width,      window->pad_h,      window->pad_w,       window->stride_h,
          window->stride_w, window->dilation_h, window->dilation_w, window->flipped != 0};
}

std::vector<BatchItem> to_items(const ocltune_batch_item* items, std::size_t count) {
  if (count > INT_MAX) throw Error(kInvalidArgument, "batch is negative or above " + std::to_string(INT_MAX));
  if (items == nullptr && count > 0) throw Error(kInvalidArgument, "items is null");
  std::vector<BatchItem> all;
  all.reserve(count);
  for (const ocltune_batch_item& item : std::span(items, count)) {
    all.push_back({{item.alpha[0], item.alpha[1]},
                   {item.beta[0], item.beta[1]},
                   item.a_offset,
                   item.b_offset,
                   item.c_offset});
  }
  return all;
}

int run_for_c(cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event,
              const std::function<void(const Launch&)>& routine) {
  return status_of([&] {
    if (wait_count > 0 && wait_list == nullptr)
      throw Error(CL_INVALID_EVENT_WAIT_LIST, "wait_count is not zero but wait_list is null");
    std::string source;
    Launch launch(queue, event);
    launch.wait_for.assign(wait_list, wait_list + wait_count);
    launch.source = &source;
    routine(launch);
    keep(last_choice, source);
  });
}

extern "C" int ocltune_use_table(const char* text) {
  return status_of([&] { text != nullptr ? use_table(text) : use_shipped_table(); });
}

extern "C" int ocltune_use_table_file(const char* path) {
  return status_of([&] { path != nullptr ? use_table_file(path) : use_shipped_table(); });
}

extern "C" int ocltune_set_cache_directory(const char* path) {
  return status_of([&] { set_cache_directory(path != nullptr ? path : ""); });
}

extern "C" int ocltune_release(cl_context context) {
  return status_of([&] { release(context); });
}

extern "C" const char* ocltune_last_error() { return last_error.data(); }
extern "C" const char* ocltune_last_choice() { return last_choice.data(); }

}  // namespace ocltune::blas
