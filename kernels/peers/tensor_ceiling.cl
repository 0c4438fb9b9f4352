// The most that NVIDIA's tensor cores can compute. All factors are 1, so a sum ends as STEPS times its depth.
// The host defines the instruction's SHAPE and ROWS, and CHAINS, the sums in flight.

#if defined(WGMMA)

// As in the library, the instructions are comments until the binary is retargeted.
kernel __attribute__((reqd_work_group_size(128, 1, 1))) void tensor(global float* out) {
  local uint ones[5 * 1024];
  for (int i = get_local_id(0); i < 5 * 1024; i += 128) ones[i] = 0x3c003c00;
  asm volatile("//sm_90a fence.proxy.async;" ::: "memory");
  barrier(CLK_LOCAL_MEM_FENCE);
  // 128 lines of 128 bytes, swizzled, in groups of eight.
  const ulong tile = upsample(64u | 1u << 30, (((uint)(size_t)ones + 1023) & 0x3fc00) / 16 | 1u << 16);
#define MULTIPLY(keep) "wgmma.mma_async.sync.aligned." SHAPE ".f32.f16.f16 " SUMS ", %1, %1, " keep ", 1, 1, 0, 0; "
  float sum;
  asm volatile("//sm_90a { .reg .f32 s<64>; .reg .u32 left; .reg .pred more; mov.u32 left, %2; "
               "wgmma.fence.sync.aligned; " MULTIPLY("0")
               "again: " MULTIPLY("1") "sub.u32 left, left, 1; setp.ne.u32 more, left, 0; @more bra.uni again; "
               "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0; mov.f32 %0, s63; }"
               : "=f"(sum)
               : "l"(tile), "n"(STEPS - 1)
               : "memory");
  out[get_global_id(0)] = sum;
}

#else

#if HALF
typedef float Sum;
#define MULTIPLY(c)                                                                                  \
  asm volatile("mma.sync.aligned." SHAPE ".row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%4,%4,%4}, " \
               "{%4,%4}, {%0,%1,%2,%3};"                                                             \
               : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])                                      \
               : "r"(0x3c003c00))
#else
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double Sum;
#if ROWS == 16
#define OPERANDS "{%0,%1,%2,%3}, {%4,%4,%4,%4}, {%4,%4}, {%0,%1,%2,%3};"
#else
#define OPERANDS "{%0,%1}, {%4}, {%4}, {%0,%1};"
#endif
#define MULTIPLY(c)                                                                 \
  asm volatile("mma.sync.aligned." SHAPE ".row.col.f64.f64.f64.f64 " OPERANDS       \
               : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])                     \
               : "d"(1.0))
#endif

kernel __attribute__((reqd_work_group_size(128, 1, 1))) void tensor(global float* out) {
  Sum sums[CHAINS][4];
  // Different starts keep the assembler from merging the chains.
#pragma unroll
  for (int i = 0; i < 4 * CHAINS; ++i) sums[i / 4][i % 4] = i / 4;
#pragma unroll 4
  for (int step = 0; step < STEPS; ++step) {
#pragma unroll
    for (int chain = 0; chain < CHAINS; ++chain) MULTIPLY(sums[chain]);
  }
  Sum total = 0;
#pragma unroll
  for (int chain = 0; chain < CHAINS; ++chain) total += sums[chain][0] - chain;
  out[get_global_id(0)] = total / CHAINS;
}

#endif
