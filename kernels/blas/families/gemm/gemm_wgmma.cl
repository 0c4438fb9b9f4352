// Half-precision GEMM with Hopper's warpgroup instructions. Work-groups stay resident and walk the tiles.
// One warp has the copy engine fill a ring of STAGES buffers, running ahead into the next tile while the
// warpgroups, each with all MWG rows and NWI columns, finish this one. Operands must be aligned to 16 bytes.
// The host defines WGMMA_SUMS and WGMMA_OPERANDS, the instruction's long list of registers.

#define WARPGROUPS (NWG / NWI)
#define BOX_BYTES (BOX * KWG * 2)
#define A_BYTES (MWG * KWG * 2)
#define STAGE_BYTES ((MWG + NWG) * KWG * 2)
#define TEXT_(x) #x
#define TEXT(x) TEXT_(x)

typedef struct {
  uint tiles, barriers;
  int stage;
  uint phase;
} Ring;

INLINE uint tiles_of(Ring ring) { return ring.tiles + ring.stage * STAGE_BYTES; }
INLINE uint filled(Ring ring, int stage) { return ring.barriers + stage * 8; }
INLINE uint emptied(Ring ring, int stage) { return ring.barriers + (STAGES + stage) * 8; }

INLINE void turn(Ring* ring) {
  if (++ring->stage == STAGES) {
    ring->stage = 0;
    ring->phase ^= 1;
  }
}

INLINE void copy_operand(uint to, const global uchar* map, bool along_k, int width, int corner, int p,
                         uint done) {
  if (along_k) {
    copy_box(to, map, p, corner, done);
  } else {
    for (int i = 0; i < width / BOX; ++i) copy_box(to + i * BOX_BYTES, map, corner + i * BOX, p, done);
  }
}

INLINE void await_empty(Ring ring) { barrier_wait_or_trap(emptied(ring, ring.stage), ring.phase ^ 1); }

INLINE void produce(Ring* ring, Tile tile, const global uchar* maps) {
  for (int k_left = tile.k_count; k_left > 0; k_left -= KWG, turn(ring)) {
    const int p = tile.k_begin + (tile.k_count - k_left);
    const uint done = filled(*ring, ring->stage);
    await_empty(*ring);
    barrier_expect(done, STAGE_BYTES);
    copy_operand(tiles_of(*ring), maps, A_ALONG_K, MWG, tile.row, p, done);
    copy_operand(tiles_of(*ring) + A_BYTES, maps + MAP_BYTES, B_ALONG_K, NWG, tile.column, p, done);
  }
}

// Describes 16 depths of a tile: its address, the distance between boxes, the 1024 bytes between groups of
// eight lines, and the 128-byte swizzle. Addresses count 16 bytes.
INLINE ulong descriptor(uint tile, bool along_k, int step) {
  const uint start = (tile & 0x3ffff) / 16 + step * (along_k ? 2 : 128);
  return upsample(1024u / 16 | 1u << 30, start + ((along_k ? 1u : BOX_BYTES / 16) << 16));
}

INLINE void release(Ring ring, int stage) {
  if (lane_id() == 0) barrier_arrive(emptied(ring, stage));
}

INLINE void consume(Ring* ring, Tile tile, Output out, uint warp) {
  const int column = warp / 4 * NWI;
  float sums[NWI / 64][STRIP_SIZE];
  FOR(j, NWI / 64) FOR(e, STRIP_SIZE) sums[j][e] = 0;
  int previous = -1, k_left = tile.k_count;
#pragma unroll 1
  do {
    barrier_wait(filled(*ring, ring->stage), ring->phase);
    asm volatile(HOPPER "wgmma.fence.sync.aligned;" ::: "memory");
    FOR(step, KWG / 16) FOR(j, NWI / 64) {
      const uint b_tile = tiles_of(*ring) + A_BYTES + (column / 64 + j) * BOX_BYTES;
      const uint a_tile = tiles_of(*ring);
      asm volatile(HOPPER "wgmma.mma_async.sync.aligned.m64n" TEXT(MWG) "k16.f32.f16.f16 " WGMMA_OPERANDS
                   : WGMMA_SUMS(sums[j])
                   : "l"(descriptor(b_tile, B_ALONG_K, step)), "l"(descriptor(a_tile, A_ALONG_K, step)),
                     "n"(!B_ALONG_K), "n"(!A_ALONG_K));
    }
    // One batch stays in flight, so the stage to hand back is the one before.
    asm volatile(HOPPER "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 1;" ::: "memory");
    if (previous >= 0) release(*ring, previous);
    previous = ring->stage;
    turn(ring);
  } while ((k_left -= KWG) > 0);
  FOR(j, NWI / 64) asm volatile(HOPPER "wgmma.wait_group.sync.aligned 0;" : WGMMA_SUMS(sums[j])::"memory");
  release(*ring, previous);
  FOR(j, NWI / 64) finish_strip(out, sums[j], 0, column + j * 64 + warp % 4 * 16);
}

KERNEL(WGS) gemm(GEMM_ARGUMENTS, int tiles, global uchar* maps) {
  local uint space[(STAGES * STAGE_BYTES + 1024) / 4];
  local uint drafts[2 * MAP_BYTES / 4] __attribute__((aligned(128)));
  local ulong barriers[2 * STAGES];
  Ring ring = {(shared_address(space) + 1023) & ~1023u, shared_address(barriers), 0, 0};
  if (get_local_id(0) == 0) {
    FOR(stage, STAGES) {
      barrier_init(filled(ring, stage), 1);
      barrier_init(emptied(ring, stage), 4 * WARPGROUPS);
    }
    asm volatile(HOPPER "fence.proxy.async;" ::: "memory");
  }
  barrier(CLK_LOCAL_MEM_FENCE);

#define FOR_EACH_TILE for (uint id = get_group_id(0); id < tiles; id += get_num_groups(0))
  const uint warp = warp_id();
  if (warp == 4 * WARPGROUPS) {
    maps += get_group_id(0) * 2 * MAP_BYTES;
    make_map(maps, drafts, a + a_offset, lda, A_ALONG_K ? k : m, A_ALONG_K ? m : k, A_ALONG_K ? MWG : KWG);
    make_map(maps + MAP_BYTES, drafts + MAP_BYTES / 4, b + b_offset, ldb, B_ALONG_K ? k : n,
             B_ALONG_K ? n : k, B_ALONG_K ? NWG : KWG);
    if (lane_id() != 0) return;
    FOR_EACH_TILE produce(&ring, tile_at(id, m, n, k, slice_k), maps);
    // Stays as the watchdog until every stage has been used.
    for (int stage = 0; stage < STAGES; ++stage, turn(&ring)) await_empty(ring);
  } else {
    FOR_EACH_TILE {
      const Tile tile = tile_at(id, m, n, k, slice_k);
      consume(&ring, tile, OUTPUT_OF(tile), warp);
    }
  }
}
