// NVIDIA's warps, as the tensor-core instructions see them: eight quads of four work-items.

// The shuffle tells the assembler that the whole warp has the same number.
INLINE int warp_id(void) {
  int id;
  asm volatile("shfl.sync.idx.b32 %0, %1, 0, 31, 0xffffffff;" : "=r"(id) : "r"((uint)get_local_id(0) / 32));
  return id;
}

INLINE int lane_id(void) { return (uint)get_local_id(0) % 32; }
INLINE int quad(void) { return (uint)get_local_id(0) / 4 % 8; }
INLINE int in_quad(void) { return (uint)get_local_id(0) % 4; }
INLINE uint shared_address(const local void* p) { return (uint)(size_t)p; }

// In chunks: B's tile follows A's within a stage.
#define B_START (MWG * KWG / VW)
