#include "tuner_core/opencl/objects.hpp"

#include "tuner_core/opencl/query.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/records/measurement.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {

OwnedProgram build_program(const Session& session, const std::string& source, const std::string& options) {
  const char* text = source.c_str();
  cl_int status = CL_SUCCESS;
  OwnedProgram program(clCreateProgramWithSource(session.context, 1, &text, nullptr, &status));
  check(status, "clCreateProgramWithSource");
  status = clBuildProgram(program.get(), 1, &session.device_id, options.c_str(), nullptr, nullptr);
  if (status == CL_SUCCESS) return program;
  const std::string log =
      query_text(clGetProgramBuildInfo, program.get(), session.device_id, CL_PROGRAM_BUILD_LOG);
  throw CandidateFailure(Outcome::kBuildFailed,
                         "clBuildProgram: " + status_name(status) + ": " + first_error(log),
                         is_out_of_memory(status));
}

OwnedKernel create_kernel(cl_program program, const std::string& name) {
  cl_int status = CL_SUCCESS;
  OwnedKernel kernel(clCreateKernel(program, name.c_str(), &status));
  if (status == CL_SUCCESS) return kernel;
  throw CandidateFailure(Outcome::kBuildFailed, "clCreateKernel(" + name + "): " + status_name(status),
                         is_out_of_memory(status));
}

OwnedBuffer create_buffer(const Session& session, std::size_t bytes) {
  cl_int status = CL_SUCCESS;
  OwnedBuffer buffer(clCreateBuffer(session.context, CL_MEM_READ_WRITE, bytes, nullptr, &status));
  check(status, "clCreateBuffer");
  return buffer;
}

std::string first_error(std::string_view log) {
  constexpr std::size_t kLongest = 400;
  const auto lines = split(trimmed(log), '\n');
  for (const std::string_view line : lines) {
    if (lower_case(line).find("error") != std::string::npos)
      return std::string(trimmed(line).substr(0, kLongest));
  }
  return std::string(trimmed(lines.front()).substr(0, kLongest));
}

}  // namespace ocltune
