// The most that a device can compute, and move through its memory, in plain OpenCL C.
// Options: NUMBER and VECTOR, their types; LANES, the work-group size; CHAINS; STEPS; WORDS; RUN.

#ifdef NEEDS_FP64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#define KERNEL __kernel __attribute__((reqd_work_group_size(LANES, 1, 1))) void

// Independent chains hide the latency of each multiply-add. `one` is an argument so that none folds away.
KERNEL compute(__global VECTOR* out, float one) {
  const VECTOR factor = (VECTOR)((NUMBER)one);
  VECTOR chains[CHAINS];
#pragma unroll
  for (int chain = 0; chain < CHAINS; ++chain) chains[chain] = factor * (NUMBER)chain;
  for (int step = 0; step < STEPS; step += 16) {
#pragma unroll
    for (int i = 0; i < 16 * CHAINS; ++i) chains[i % CHAINS] = chains[i % CHAINS] * factor + factor;
  }
  VECTOR sum = 0;
#pragma unroll
  for (int chain = 0; chain < CHAINS; ++chain) sum += chains[chain];
  out[get_global_id(0)] = sum;
}

// Each work-item takes RUN vectors, as four streams, since one does not keep a CPU's memory busy.
#define EACH_VECTOR                                                       \
  data += get_group_id(0) * (size_t)(RUN * LANES) + get_local_id(0);      \
  for (int i = 0; i < RUN / 4 * LANES; i += LANES)
#define STREAM(index) data[i + index * (RUN / 4 * LANES)]

KERNEL read_all(__global WORDS* data, __global uint* out) {
  WORDS sum = 0;
  EACH_VECTOR sum += STREAM(0) + STREAM(1) + STREAM(2) + STREAM(3);
  const union {
    WORDS all;
    uint each[sizeof(WORDS) / 4];
  } words = {sum};
  uint total = 0;
  for (int word = 0; word < sizeof(WORDS) / 4; ++word) total += words.each[word];
  out[get_global_id(0)] = total;
}

KERNEL update_all(__global WORDS* data) {
  EACH_VECTOR {
    const WORDS first = STREAM(0), second = STREAM(1), third = STREAM(2), fourth = STREAM(3);
    STREAM(0) = first + 1;
    STREAM(1) = second + 1;
    STREAM(2) = third + 1;
    STREAM(3) = fourth + 1;
  }
}
