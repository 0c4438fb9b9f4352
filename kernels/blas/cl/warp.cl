// NVIDIA's warps, as the tensor-core instructions see them: eight quads of four work-items.

INLINE int warp_id(void) { return (uint)get_local_id(0) / 32; }
INLINE int lane_id(void) { return (uint)get_local_id(0) % 32; }
INLINE int quad(void) { return (uint)get_local_id(0) / 4 % 8; }
INLINE int in_quad(void) { return (uint)get_local_id(0) % 4; }
INLINE uint shared_address(const local void* p) { return (uint)(size_t)p; }

// In chunks: B's tile follows A's within a stage.
#define B_START (MWG * KWG / VW)
