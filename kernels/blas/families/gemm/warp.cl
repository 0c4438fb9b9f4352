// NVIDIA's warps, as the tensor-core instructions see them: eight quads of four work-items.

#define LARGER(a, b) ((a) > (b) ? (a) : (b))
// For a count that is constant only once the function is inlined, which is too late for FOR.
#define FOR_UP_TO(i, count, most) FOR(i, most) if (i < (count))

// For a number that the whole warp shares. The shuffle tells the assembler so, and hides where it came from.
INLINE uint in_whole_warp(uint number) {
  asm volatile("shfl.sync.idx.b32 %0, %0, 0, 31, 0xffffffff;" : "+r"(number));
  return number;
}

INLINE int warp_id(void) { return in_whole_warp((uint)get_local_id(0) / 32); }
INLINE int lane_id(void) { return (uint)get_local_id(0) % 32; }
INLINE int quad(void) { return (uint)get_local_id(0) / 4 % 8; }
INLINE int in_quad(void) { return (uint)get_local_id(0) % 4; }
INLINE uint shared_address(const local void* p) { return (uint)(size_t)p; }

// Also orders the warp's accesses to memory.
INLINE void sync_warp(void) { asm volatile("bar.warp.sync 0xffffffff;" ::: "memory"); }
