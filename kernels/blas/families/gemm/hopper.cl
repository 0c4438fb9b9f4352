// Hopper's transaction barriers and tensor copy engine.
//
// NVIDIA's OpenCL compiler targets sm_90, which lacks some of these instructions. They are written as PTX
// comments, which the host uncovers in the program's binary before loading it for sm_90a.
#define HOPPER "//sm_90a "

#define MAP_BYTES 128
// The engine copies boxes of 64 contiguous halves: the 128 bytes over which it swizzles.
#define BOX 64

INLINE void barrier_init(uint at, int arrivals) {
  asm volatile(HOPPER "mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(at), "r"(arrivals) : "memory");
}

INLINE void barrier_arrive(uint at) {
  asm volatile(HOPPER "mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(at) : "memory");
}

INLINE void barrier_expect(uint at, int bytes) {
  asm volatile(HOPPER "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(at), "r"(bytes)
               : "memory");
}

INLINE void barrier_wait(uint at, uint phase) {
  asm volatile(HOPPER "{ .reg .pred done; again: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1; "
                      "@!done bra again; }" ::"r"(at), "r"(phase)
               : "memory");
}

// A driver that mishandles the uncovered code gets a failed launch rather than a frozen GPU. Only a warp
// without wgmma may use this: a trap on its path makes the assembler run those one at a time.
INLINE void barrier_wait_or_trap(uint at, uint phase) {
  asm volatile(HOPPER "{ .reg .pred done; .reg .u32 tries; mov.u32 tries, 0; "
                      "again: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1; @done bra ready; "
                      "add.u32 tries, tries, 1; setp.lt.u32 done, tries, 0x400000; @done bra again; trap; "
                      "ready: }" ::"r"(at), "r"(phase)
               : "memory");
}

#define SET_FIELD(field, type, operands, ...)                                                         \
  asm volatile(HOPPER "tensormap.replace.tile." field ".shared::cta.b1024." type " [%0], " operands ";" \
               :                                                                                      \
               : __VA_ARGS__                                                                          \
               : "memory")

// OpenCL has no call that makes a tensor map, so a whole warp builds one in `draft` and publishes it.
// Elements outside `length` x `lines` arrive as zeros.
INLINE void make_map(global uchar* map, local uint* draft, const global stored* matrix, long ld, int length,
                     int lines, int box_lines) {
  const uint at = shared_address(draft);
  draft[lane_id()] = 0;
  sync_warp();
  if (lane_id() == 0) {
    SET_FIELD("global_address", "b64", "%1", "r"(at), "l"(matrix));
    SET_FIELD("rank", "b32", "1", "r"(at));  // Counted from zero.
    SET_FIELD("box_dim", "b32", "0, %1", "r"(at), "r"(BOX));
    SET_FIELD("box_dim", "b32", "1, %1", "r"(at), "r"(box_lines));
    SET_FIELD("global_dim", "b32", "0, %1", "r"(at), "r"(length));
    SET_FIELD("global_dim", "b32", "1, %1", "r"(at), "r"(lines));
    SET_FIELD("global_stride", "b64", "0, %1", "r"(at), "l"(ld * (long)sizeof(stored)));
    SET_FIELD("element_stride", "b32", "0, %1", "r"(at), "r"(1));
    SET_FIELD("element_stride", "b32", "1, %1", "r"(at), "r"(1));
    SET_FIELD("elemtype", "b32", "6", "r"(at));      // f16
    SET_FIELD("swizzle_mode", "b32", "3", "r"(at));  // 128 bytes
    SET_FIELD("interleave_layout", "b32", "0", "r"(at));
    SET_FIELD("fill_mode", "b32", "0", "r"(at));
  }
  sync_warp();
  asm volatile(HOPPER
               "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned "
               "[%0], [%1], 128;" ::"l"(map),
               "r"(at)
               : "memory");
  asm volatile(HOPPER "cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;" ::: "memory");
}

// Lets this work-item's copies use a map that its work-group has published.
INLINE void acquire_map(const global uchar* map) {
  asm volatile(HOPPER "fence.proxy.tensormap::generic.acquire.gpu [%0], 128; "
                      "cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;" ::"l"(map)
               : "memory");
}

INLINE void copy_box(uint to, const global uchar* map, int element, int line, uint done) {
  asm volatile(HOPPER
               "cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes "
               "[%0], [%1, {%2, %3}], [%4];" ::"r"(to),
               "l"(map), "r"(element), "r"(line), "r"(done)
               : "memory");
}
