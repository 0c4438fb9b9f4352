// Adds the sum of an array of integers to a total, in place.
//
//   ocltune tune --spec reduction.json

__kernel void reduce(const uint count, __global const uint* restrict values, __local uint* partial,
                     __global uint* total) {
  // A GPU wants neighbouring work-items to read neighbouring values; a CPU wants each to read a run of them.
  const uint own = get_local_id(0);
  const uint first = get_group_id(0) * GROUP_SIZE * PER_ITEM + (INTERLEAVED ? own : own * PER_ITEM);
  uint sum = 0;
  for (uint i = 0; i < PER_ITEM; ++i) {
    const uint index = first + (INTERLEAVED ? i * GROUP_SIZE : i);
    if (index < count) sum += values[index];
  }

  partial[own] = sum;
  for (uint active = GROUP_SIZE / 2; active > 0; active /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (own < active) partial[own] += partial[own + active];
  }
  if (own == 0) atomic_add(total, partial[0]);
}
